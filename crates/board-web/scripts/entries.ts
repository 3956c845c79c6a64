// Each `src/NAME/main.ts` becomes `bundle/NAME.js`, and the styles it imports `bundle/NAME.css`.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildOptions, type OutputFile } from "esbuild";
import { BUNDLE, CRATE } from "./paths";

/** Classic scripts, because browsers block modules on `file://`. */
export const CLASSIC_SCRIPT = {
  absWorkingDir: CRATE,
  bundle: true,
  format: "iife",
  minify: true,
  target: ["chrome111", "firefox115", "safari16.4"],
  write: false,
} satisfies BuildOptions;

export function entryNames(): string[] {
  const source = join(CRATE, "src");
  return readdirSync(source).filter((name) => existsSync(join(source, name, "main.ts")));
}

export async function bundleEntries(names: string[]): Promise<OutputFile[]> {
  const entryPoints = names.map((name) => ({ in: `src/${name}/main.ts`, out: name }));
  return (await build({ ...CLASSIC_SCRIPT, entryPoints, outdir: BUNDLE })).outputFiles;
}
