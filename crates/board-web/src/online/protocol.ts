// What the server sends and takes. docs/protocol.md describes it.

export const VERSION = 1;

export type Seat = 0 | 1;
export type Pair<T> = [T, T];
export type Kind = "boxes" | "dots";

export const SEATS: Pair<Seat> = [0, 1];

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export interface Setup {
  game: Kind;
  size: string;
  grid?: string;
  start?: string;
  mustTake?: boolean;
  rules?: string;
  komi?: number;
  bonusMove?: boolean;
  traps?: boolean;
}

export interface GameRecord {
  version: number;
  setup: Setup;
  moves: string[];
}

export type Identity = { name: string } | { session: string };

export interface NewGame {
  setup: Setup;
  seat: Seat;
  clock: number | null;
  increment: number;
  linkOnly: boolean;
  showTraps: boolean;
}

export interface Seated {
  game: string;
  seat: Seat;
  token: string;
}

export interface Session {
  name: string;
  session: string;
}

export interface Player {
  name: string;
  claimed: boolean;
  rating: number;
}

export interface Standing extends Player {
  wins: number;
  draws: number;
  losses: number;
}

export interface Result {
  winner: Seat | null;
  reason: "score" | "grounding" | "resignation" | "time" | "forfeit" | "abandoned";
  score: Pair<number>;
  ended: number;
  rated?: { before: Pair<number>; after: Pair<number> };
  unrated?: "too_short" | "daily_limit" | "name_claimed" | "abandoned";
}

export interface Replay {
  players: Pair<Player>;
  result: Result;
  record: GameRecord;
}

export interface Refusal {
  error: string;
  message: string;
}

export interface Welcome {
  type: "welcome";
  version: number;
  seat: Seat | null;
  code: string | null;
  start: GameRecord;
  clock: number;
  increment: number;
  linkOnly: boolean;
  showTraps: boolean;
}

export interface State {
  type: "state";
  status: "waiting" | "playing" | "finished";
  from: number;
  moves: string[];
  turn: Seat | null;
  clocks: Pair<number>;
  players: Pair<Player | null>;
  connected: Pair<boolean>;
  grace: Pair<number | null>;
  spectators: number;
  result: Result | null;
  rematch: Pair<boolean>;
  next: string | null;
}

export type FromServer =
  Welcome | State | { type: "ack"; ply: number } | { type: "pong" } | ({ type: "error" } & Refusal);

export type ToServer =
  | { type: "hello"; game: string; token: string | undefined }
  | { type: "move"; move: string; ply: number }
  | { type: "cancel" | "rematch" | "ping" };
