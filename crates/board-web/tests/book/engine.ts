// The committed engine, run in Node, for tests to plan their moves with.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { BUNDLE } from "../../scripts/paths";
import type { Payload } from "../../src/engine/payload/protocol";
import type { Quick, Slow } from "../../src/engine/types";

type Questions = Quick & Slow;

const holder: { dotbookEngine?: Payload } = {};
const source = readFileSync(join(BUNDLE, "engine.js"), "utf8");
(runInThisContext(`(window) => {${source}}`) as (window: unknown) => void)(holder);
const engine = await holder.dotbookEngine?.start();

export function ask<Q extends keyof Questions>(
  question: Q,
  request: Questions[Q][0],
  millis = 60_000,
): Questions[Q][1] {
  const reply = engine?.ask(question, JSON.stringify({ ...request, millis })) ?? "";
  const { ok } = JSON.parse(reply) as { ok?: Questions[Q][1] };
  if (ok === undefined) throw new Error(reply);
  return ok;
}
