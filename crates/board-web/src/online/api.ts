// Every address is relative to the page, so that the server works under a proxy's sub-path.

import type {
  Identity,
  Kind,
  NewGame,
  Refusal,
  Replay,
  Seated,
  Session,
  Standing,
} from "./protocol";

export class Refused extends Error {
  readonly code: string;

  constructor({ error, message }: Refusal) {
    super(message);
    this.code = error;
  }
}

const UNREACHABLE = {
  error: "unreachable",
  message: "The server cannot be reached. Check your connection and try again.",
};

async function request<T>(path: string, body?: object): Promise<T> {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response: Response, answer: unknown;
  try {
    response = await fetch(`api/${path}`, { ...post, signal: AbortSignal.timeout(20_000) });
    answer = await response.json();
  } catch {
    throw new Refused(UNREACHABLE);
  }
  if (!response.ok) throw new Refused(answer as Refusal);
  return answer as T;
}

const gamePath = (game: string, action: string) => `games/${encodeURIComponent(game)}/${action}`;

export const api = {
  create: (player: Identity, game: NewGame) => request<Seated>("games", { player, ...game }),
  join: (player: Identity, game: string) => request<Seated>(gamePath(game, "join"), { player }),
  find: (code: string) => request<{ game: string }>("find", { code }),
  replay: (game: string) => request<Replay>(gamePath(game, "replay")),
  leaderboard: (kind: Kind) => request<Standing[]>(`leaderboard/${kind}`),
  claim: (name: string, password: string) => request<Session>("claim", { name, password }),
  signIn: (name: string, password: string) => request<Session>("sign-in", { name, password }),
  signOut: (session: string) => request<object>("sign-out", { session }),
};

export const address = {
  home: "./",
  game: (game: string) => `./?game=${encodeURIComponent(game)}`,
  replay: (game: string) => `./?replay=${encodeURIComponent(game)}`,
  download: (game: string) => `api/${gamePath(game, "download")}`,
  leaderboard: (kind: Kind) => `./?leaderboard=${kind}`,
  /** `game` is where to go afterwards. */
  account: (game = "") => `./?account=${encodeURIComponent(game)}`,
};
