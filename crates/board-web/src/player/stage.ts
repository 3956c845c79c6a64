import { button, el } from "../dom";
import type { Engine } from "../engine/engine";
import type { GameRecord, View } from "../engine/types";
import { placeOf, remember } from "../storage";

/** One use of a figure: its steps, its exercise, a game on it. */
export interface Widget {
  readonly element: HTMLElement;
  /** It is out of sight: no bot or timer may go on. */
  stop(): void;
  resume(): void;
  focus(): void;
}

/** A figure on the page. It shows its own widget or still picture, or for a while a visitor. */
export class Stage {
  readonly record: GameRecord;
  readonly view: View;
  readonly place: string;
  private home: Widget | undefined;
  private visitor: { widget: Widget; element: HTMLElement; opener: Element | null } | undefined;
  private readonly root = el("div", { class: "db-stage" });

  constructor(
    readonly figure: HTMLElement,
    readonly engine: Engine,
    private readonly backLabel: string,
  ) {
    this.record = JSON.parse(figure.dataset.record ?? "") as GameRecord;
    this.view = JSON.parse(figure.dataset.view ?? "{}") as View;
    this.place = placeOf(figure.id);
  }

  /** The figure's look without its marks and labels, which belong to one position. */
  get plainView(): View {
    const { coordinates, chains, coins } = this.view;
    return { coordinates, chains, coins };
  }

  settle(widget: Widget): void {
    this.home = widget;
    this.root.append(widget.element);
    this.arrange();
    widget.resume();
  }

  visit(widget: Widget): void {
    const inside = this.visitor?.element.contains(document.activeElement);
    const opener = inside ? (this.visitor?.opener ?? null) : document.activeElement;
    this.dismiss();
    this.home?.stop();
    const back = button(this.backLabel, () => this.leave(), { class: "db-quiet db-back" });
    const element = el("div", { class: "db-visitor" }, widget.element, back);
    this.visitor = { widget, element, opener };
    this.root.append(element);
    this.arrange();
    widget.resume();
  }

  leave(): void {
    if (!this.visitor) return;
    const { opener } = this.visitor;
    this.dismiss();
    remember("visit", this.place);
    this.arrange();
    this.home?.resume();
    if (opener instanceof HTMLElement && opener !== document.body) opener.focus();
    else this.figure.querySelector<HTMLElement>("button")?.focus();
  }

  /** Brings the figure into sight and gives it the keyboard. */
  present(): void {
    (this.visitor?.widget ?? this.home)?.focus();
    const tooTall = this.figure.offsetHeight > innerHeight;
    this.figure.scrollIntoView({ block: tooTall ? "start" : "nearest" });
  }

  private dismiss(): void {
    this.visitor?.widget.stop();
    this.visitor?.element.remove();
    this.visitor = undefined;
  }

  private arrange(): void {
    if (!this.root.isConnected) this.figure.querySelector(".board-still")?.after(this.root);
    if (this.home) this.home.element.hidden = this.visitor !== undefined;
    this.figure.classList.toggle("db-live", (this.visitor ?? this.home) !== undefined);
  }
}
