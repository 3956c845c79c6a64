import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import { CRATE, WORKSPACE } from "../../scripts/paths";

export const TARGET = process.env.CARGO_TARGET_DIR ?? join(WORKSPACE, "target");
export const SCRATCH = join(TARGET, "browser-tests");

const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** The command that `DOTBOOK` names, or the one that `npm test` builds first. */
export const DOTBOOK = process.env.DOTBOOK ?? join(TARGET, "debug", "dotbook");

export function dotbook(args: string[], input?: string): string {
  return execFileSync(DOTBOOK, args, { input, encoding: "utf8", stdio: "pipe" });
}

export class BuiltBook {
  private readonly folder: string;

  constructor(name: string, source: string) {
    this.folder = join(SCRATCH, name);
    dotbook(["build", source, "-d", this.folder]);
  }

  pages(): string[] {
    const files = readdirSync(this.folder, { recursive: true, encoding: "utf8" });
    return files.filter((file) => file.endsWith(".html")).sort();
  }

  file(page: string): string {
    return pathToFileURL(join(this.folder, page)).href;
  }

  /** Serves the book under a sub-path, and nothing outside it, until the test ends. */
  async serve(t: TestContext): Promise<string> {
    const prefix = "/some/where/";
    const server = createServer((request, response) => {
      const { pathname } = new URL(request.url ?? "", "http://localhost");
      const path = pathname.replace(/\/$/, "/index.html");
      const missing = () => response.writeHead(404).end();
      if (!path.startsWith(prefix)) missing();
      else {
        const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream" };
        const found = (body: Buffer) => response.writeHead(200, headers).end(body);
        readFile(join(this.folder, path.slice(prefix.length))).then(found, missing);
      }
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    t.after(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`;
  }
}

export const realBook = () => new BuiltBook("book", WORKSPACE);
export const fixtureBook = () => new BuiltBook("fixture", join(CRATE, "tests", "fixture"));
