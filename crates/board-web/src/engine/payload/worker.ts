import init, { ask } from "board-wasm";
import type { Job, JobResult } from "./protocol";

let ready: Promise<unknown> | undefined;

async function run({ question, request }: Job): Promise<JobResult> {
  try {
    await ready;
    return { reply: ask(question, request) };
  } catch (error) {
    return { crash: String(error) };
  }
}

onmessage = ({ data }: MessageEvent<ArrayBuffer | Job>) => {
  if (data instanceof ArrayBuffer) ready = init({ module_or_path: data });
  else void run(data).then((result) => postMessage(result));
};
