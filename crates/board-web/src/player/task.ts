export function prefersStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function wait(millis: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(() => (signal.aborted ? reject(signal.reason as Error) : resolve()), millis);
  });
}

/** The time for the eye to follow a move, unless the reader has asked for less motion. */
export function beat(millis: number, signal: AbortSignal): Promise<void> {
  return wait(prefersStill() ? 0 : millis, signal);
}

/** Work in the background, of which only the latest counts. */
export class Task {
  private controller = new AbortController();

  constructor(private readonly onFailure: (error: unknown) => void) {}

  start(work: (signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    work(signal).catch((error: unknown) => {
      if (!signal.aborted) this.onFailure(error);
    });
  }

  cancel(): void {
    this.controller.abort();
  }
}
