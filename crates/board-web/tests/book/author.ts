// An author's side: writing a book's files, and previewing it with `dotbook serve`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { DOTBOOK, SCRATCH } from "./books";

/** Saves in one step, as editors do, so that no build sees half a file. */
export function save(folder: string, path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, ".saving"), text);
  renameSync(join(folder, ".saving"), join(folder, path));
}

/** A new folder that holds just `files`. */
export function writeBook(name: string, files: Record<string, string>): string {
  const folder = join(SCRATCH, `${name}-source`);
  rmSync(folder, { recursive: true, force: true });
  for (const [path, text] of Object.entries(files)) save(folder, path, text);
  return folder;
}

export async function preview(folder: string): Promise<{ url: string; stop: () => void }> {
  const server = spawn(DOTBOOK, ["serve", folder, "--port", "0", "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [reply] = (await once(createInterface(server.stdout), "line")) as [string];
  const { url } = JSON.parse(reply) as { url?: string };
  if (!url) throw new Error(reply);
  return { url, stop: () => void server.kill() };
}
