// What the book remembers in this browser. Where storage is refused, it lasts as long as the page.

import { bookAddress } from "./assets";

/** Part of every key, so that a later format neither reads nor overwrites this one. */
const VERSION = 1;

export type Kind = "solved" | "game" | "visit";

const unstored = new Map<string, string | undefined>();
const root = new URL(bookAddress("./")).pathname;

/** A board's name in the whole book, such as `boxes/loops.html#first`. */
export function placeOf(id: string, page: string = location.href): string {
  const path = new URL(page).pathname.replace(/\/$/, "/index.html");
  return `${path.slice(root.length)}#${id}`;
}

/** Books on one host share a store, so the key names the book's folder. */
function keyOf(kind: Kind, place: string): string {
  return `dotbook:${VERSION}:${root}:${kind}:${place}`;
}

export function recall(kind: Kind, place: string): string | undefined {
  const key = keyOf(kind, place);
  if (unstored.has(key)) return unstored.get(key);
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value or, given none, forgets it. */
export function remember(kind: Kind, place: string, value?: string): void {
  const key = keyOf(kind, place);
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
