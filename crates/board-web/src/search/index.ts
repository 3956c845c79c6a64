// The book's text arrives in parts, as scripts, because a page on file:// may not fetch.

import { el } from "../dom";
import { type IndexedPage, type Section, sectionsOf } from "./find";

const VERSION = 1;

export interface Part {
  version: number;
  /** How many parts the whole index has. */
  parts: number;
  pages: IndexedPage[];
}

export interface Index {
  sections: Section[];
  state: "idle" | "loading" | "ready" | "failed";
}

declare global {
  interface Window {
    dotbookSearchPart?: Part;
  }
}

/** Fills `index` from the folder `folder`, and calls `changed` after each part. */
export async function load(index: Index, folder: URL, changed: () => void): Promise<void> {
  index.state = "loading";
  index.sections = [];
  for (let number = 0; index.state === "loading"; number++) {
    const part = await loadPart(new URL(`${number}.js`, folder));
    if (part?.version === VERSION) {
      index.sections = index.sections.concat(part.pages.flatMap(sectionsOf));
      if (number + 1 >= part.parts) index.state = "ready";
    } else {
      index.state = "failed";
    }
    changed();
  }
}

function loadPart(url: URL): Promise<Part | undefined> {
  return new Promise((resolve) => {
    const script = el("script", { src: url.href });
    script.onload = script.onerror = () => {
      resolve(window.dotbookSearchPart);
      delete window.dotbookSearchPart;
      script.remove();
    };
    document.head.append(script);
  });
}
