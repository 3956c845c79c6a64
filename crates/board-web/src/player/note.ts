import { bookAddress } from "../assets";
import { el, setChildren } from "../dom";
import type { Reason } from "../engine/types";
import { lookUp, say, word } from "../words";

export type Tone = "plain" | "good" | "bad";
export type Part = string | Node | Reason;

export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
}

/** Sentences as one paragraph. Each lesson that they lean on is linked once. */
export function paragraph(parts: Part[]): HTMLElement {
  const linked = new Set<string>();
  const nodes = parts.flatMap((part) => {
    if (typeof part === "string" || part instanceof Node) return [part, " "];
    const page = part.lesson ? lookUp(part.lesson) : undefined;
    if (!page || linked.has(page)) return [say(part.phrase), " "];
    linked.add(page);
    const link = el("a", { href: bookAddress(page), class: "db-why" }, word("board.read-why"));
    return [say(part.phrase), " ", link, " "];
  });
  return el("p", {}, ...nodes);
}

/** The message under a board. Screen readers hear each change. */
export class Note {
  readonly element = el("div", { class: "db-note", role: "status" });

  show(tone: Tone, ...parts: Part[]): void {
    this.element.dataset.tone = tone;
    setChildren(this.element, parts.length > 0 && paragraph(parts));
  }

  clear(): void {
    this.show("plain");
  }

  readonly refuse = (error: unknown): void => {
    this.show("bad", word("board.refused", { cause: causeOf(error) }));
  };

  readonly fail = (error: unknown): void => {
    this.show("bad", word("board.failed", { cause: causeOf(error) }));
  };
}
