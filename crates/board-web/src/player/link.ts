// A link is `#game=VERSION.DATA`: JSON, deflated and in base64url. Deflate's checksum shows damage.

const VERSION = 1;
const MOST_BYTES = 1 << 17;

export class NewerLink extends Error {}

export async function writeLink(page: string, kind: string, value: unknown): Promise<string> {
  const json = new Blob([JSON.stringify(value)]).stream();
  const packed = await readAll(json.pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${kind}=${VERSION}.${data}`, page).href;
}

/** Throws if the link is damaged. Line breaks and a closing full stop or bracket do no harm. */
export async function readLink(hash: string): Promise<unknown> {
  const text = decodeURIComponent(hash).replace(/\s/g, "");
  const [, version, data] = /^#\w+=(\d+)\.([\w-]*)/.exec(text) ?? [];
  if (Number(version) > VERSION) throw new NewerLink();
  if (Number(version) !== VERSION || !data) throw new Error("no data");
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))]).stream();
  const json = await readAll(packed.pipeThrough(new DecompressionStream("deflate")));
  return JSON.parse(new TextDecoder().decode(json));
}

async function readAll(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const bytes: number[] = [];
  const reader = stream.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (bytes.length + chunk.value.length > MOST_BYTES) throw new Error("too long for a game");
    for (const byte of chunk.value) bytes.push(byte);
  }
  return Uint8Array.from(bytes);
}
