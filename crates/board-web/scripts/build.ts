// `npm run build` rebuilds the bundle; `npm run build -- NAME...` only those entries, or `engine`.

import { writeFileSync } from "node:fs";
import { buildEngine } from "./engine";
import { engineIsFresh } from "./engine-hash";
import { bundleEntries, entryNames } from "./entries";

const asked = process.argv.slice(2);
const entries = asked.length > 0 ? asked.filter((name) => name !== "engine") : entryNames();

for (const file of await bundleEntries(entries)) writeFileSync(file.path, file.contents);
if (asked.length > 0 ? asked.includes("engine") : !engineIsFresh()) await buildEngine();
