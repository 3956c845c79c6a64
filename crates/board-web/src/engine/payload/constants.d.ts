// What scripts/engine.ts supplies when it builds `engine.js`.

declare const PACKED_WASM: string;
declare const WORKER_SOURCE: string;

declare module "board-wasm" {
  export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function ask(question: string, request: string): string;
}
