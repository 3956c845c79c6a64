import type { Job, JobResult } from "./payload/protocol";

const KEPT_IDLE = 2;

/** Runs each job in a worker of its own, so that a job is cancelled by ending its worker. */
export class Workers {
  private readonly idle: Worker[] = [];
  /** A blob, because a page on `file://` may not start a worker from a file. */
  private readonly address: string;

  constructor(
    source: string,
    private readonly wasm: ArrayBuffer,
  ) {
    this.address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  run(job: Job, signal: AbortSignal): Promise<string> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const worker = this.idle.pop() ?? this.start();
      const fail = (error: Error) => {
        signal.removeEventListener("abort", abort);
        worker.terminate();
        reject(error);
      };
      const abort = () => fail(signal.reason as Error);
      signal.addEventListener("abort", abort);
      worker.onerror = (event) => fail(new Error(event.message));
      worker.onmessage = ({ data }: MessageEvent<JobResult>) => {
        if ("crash" in data) {
          fail(new Error(data.crash));
          return;
        }
        signal.removeEventListener("abort", abort);
        if (this.idle.length < KEPT_IDLE) this.idle.push(worker);
        else worker.terminate();
        resolve(data.reply);
      };
      worker.postMessage(job);
    });
  }

  private start(): Worker {
    const worker = new Worker(this.address);
    worker.postMessage(this.wasm);
    return worker;
  }
}
