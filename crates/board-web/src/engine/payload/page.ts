// The WebAssembly travels inside a script, because `fetch` is blocked on `file://`.

import init, { ask } from "board-wasm";
import type { Payload } from "./protocol";

async function unpack(): Promise<ArrayBuffer> {
  const binary = atob(PACKED_WASM);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

window.dotbookEngine = {
  workerSource: WORKER_SOURCE,
  async start() {
    const wasm = await unpack();
    await init({ module_or_path: wasm });
    return { ask, wasm };
  },
} satisfies Payload;
