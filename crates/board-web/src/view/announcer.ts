import { el } from "../dom";

const KEPT = 6;

/** Speaks to screen readers. Messages queue, so a bot's quick reply does not cut one off. */
export class Announcer {
  readonly element = el("div", { class: "db-unseen db-announcer", "aria-live": "polite" });

  say(text: string): void {
    if (text === "") return;
    this.element.append(el("p", {}, text));
    while (this.element.childElementCount > KEPT) this.element.firstElementChild?.remove();
  }
}
