import { join } from "node:path";

export const CRATE = join(import.meta.dirname, "..");
export const WORKSPACE = join(CRATE, "..", "..");
export const BUNDLE = join(CRATE, "bundle");
