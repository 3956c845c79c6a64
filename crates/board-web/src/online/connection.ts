import { VERSION } from "./protocol";
import type { FromServer, Refusal, State, ToServer, Welcome } from "./protocol";

const PING_EVERY = 5000;
const LONGEST_RETRY = 3000;
const FINAL = ["gone", "wrong_seat", "replaced"];

/** All that is known of a game. */
export interface Game {
  id: string;
  welcome: Welcome;
  state: State;
  moves: string[];
  /** When the state came, by `performance.now()`. */
  heardAt: number;
}

export interface Listener {
  changed(game: Game): void;
  refused(refusal: Refusal): void;
  /** The connection broke. `changed` follows once it is back. */
  lost(): void;
  /** There is no use in reconnecting. */
  ended(refusal: Refusal): void;
}

/** A WebSocket to one game, which comes back by itself. */
export class Connection {
  private socket: WebSocket | undefined;
  private welcome: Welcome | undefined;
  private moves: string[] = [];
  private silent = false;
  private failures = 0;
  private retry: number | undefined;
  private readonly pings = window.setInterval(() => this.ping(), PING_EVERY);
  private readonly listening = new AbortController();

  constructor(
    private readonly id: string,
    private readonly token: string | undefined,
    private readonly listener: Listener,
  ) {
    const options = { signal: this.listening.signal };
    addEventListener("online", () => this.open(), options);
    addEventListener("offline", () => this.break(), options);
    // A page kept for the Back button must not keep the seat.
    addEventListener("pagehide", () => this.break(), options);
    this.open();
  }

  send(message: ToServer): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.listening.abort();
    clearInterval(this.pings);
    this.drop();
  }

  private open(): void {
    this.drop();
    const url = new URL("ws", location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = (this.socket = new WebSocket(url));
    socket.onopen = () => this.send({ type: "hello", game: this.id, token: this.token });
    socket.onmessage = (event: MessageEvent<string>) =>
      this.hear(JSON.parse(event.data) as FromServer);
    socket.onclose = () => this.break();
  }

  private drop(): void {
    clearTimeout(this.retry);
    this.silent = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private break(): void {
    this.drop();
    const wait = Math.min(LONGEST_RETRY, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retry = window.setTimeout(() => this.open(), wait);
    this.listener.lost();
  }

  /** A network that vanishes closes nothing, so silence has to be noticed within the grace. */
  private ping(): void {
    if (this.silent) return this.break();
    this.silent = this.socket !== undefined;
    this.send({ type: "ping" });
  }

  private hear(message: FromServer): void {
    this.silent = false;
    if (message.type === "welcome") {
      this.welcome = message;
      this.failures = 0;
      if (message.version !== VERSION) {
        this.end({ error: "updated", message: "The server has been updated. Reload to go on." });
      }
    } else if (message.type === "state" && this.welcome) {
      this.moves = [...this.moves.slice(0, message.from), ...message.moves];
      const { id, welcome, moves } = this;
      this.listener.changed({ id, welcome, state: message, moves, heardAt: performance.now() });
    } else if (message.type === "error") {
      if (FINAL.includes(message.error)) this.end(message);
      else this.listener.refused(message);
    }
  }

  private end(refusal: Refusal): void {
    this.close();
    this.listener.ended(refusal);
  }
}
