/** Takes a request as JSON and gives JSON back: `{"ok": ...}` or `{"refused": ...}`. */
export type Ask = (question: string, request: string) => string;

/** What `engine.js` leaves on the window. */
export interface Payload {
  start(): Promise<{ ask: Ask; wasm: ArrayBuffer }>;
  workerSource: string;
}

/** A worker is sent the WebAssembly first, and then jobs, each answered by one `JobResult`. */
export interface Job {
  question: string;
  request: string;
}

export type JobResult = { reply: string } | { crash: string };

declare global {
  interface Window {
    dotbookEngine?: Payload;
  }
}
