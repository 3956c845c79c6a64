// The choices that make a setup. The engine judges whether they go together.

import { el, setChildren } from "../dom";
import type { Setup } from "../engine/types";
import { word } from "../words";
import { checkbox, select } from "./controls";

const FIRST_SETUPS: Record<string, Setup> = {
  boxes: { game: "boxes", size: "5x5" },
  dots: { game: "dots", size: "13x13", start: "cross" },
};
const TOURNAMENT = { size: "39x32", start: "cross" };
/** What describes one position, and so cannot outlive a change of board. */
const NO_POSITION = { bits: undefined, owners: undefined, picture: undefined, turn: undefined };

function range(from: number, to: number): string[] {
  return Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
}

function sizeOf({ size, picture }: Setup): string[] {
  const rows = typeof picture === "string" ? picture.replaceAll(" ", "").split("/") : undefined;
  return rows ? [String(rows[0]?.length), String(rows.length)] : String(size).split("x");
}

export class SetupForm {
  readonly element = el("div", { class: "db-fields" });
  private setup: Setup = { game: "" };

  constructor(
    private readonly onChange: (setup: Setup) => void,
    /** In the sandbox: one game, a choice of who moves, and rules that keep the position. */
    private readonly editing = false,
  ) {}

  get value(): Setup {
    return this.setup;
  }

  show(setup: Setup): void {
    const controls = () => [...this.element.querySelectorAll<HTMLElement>("select, input")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    this.setup = setup;
    const games = Object.keys(FIRST_SETUPS).map((game) => [game, word(`${game}.name`)] as const);
    const pickGame = (game: string) => this.change(FIRST_SETUPS[game] ?? setup);
    setChildren(
      this.element,
      !this.editing && this.field("game", select(games, setup.game, pickGame)),
      ...(setup.game === "dots" ? this.dotsFields() : this.boxesFields()),
    );
    controls()[focused]?.focus();
  }

  private boxesFields(): HTMLElement[] {
    const players = Number(this.setup.players ?? 2);
    const turns = ["A", "B", "C", "D"].slice(0, players);
    const names = turns.map((turn, seat) => [turn, word(`boxes.player.${seat}`)] as const);
    const turn = select(names, String(this.setup.turn ?? "A"), (turn) => this.set({ turn }));
    const counts = range(2, 4).map((count) => [count, count] as const);
    const pickPlayers = (count: string) => this.set({ players: Number(count) });
    return [
      ...this.sizeFields(["rows", "columns"], range(2, 9)),
      this.named("grid", ["square", "triangle", "hex"]),
      this.named("start", ["american", "swedish", "icelandic"]),
      this.field("players", select(counts, String(players), pickPlayers)),
      ...(this.editing ? [this.field("turn", turn)] : []),
      this.flag("mustTake"),
    ];
  }

  private dotsFields(): HTMLElement[] {
    const komi = String(Number(this.setup.komi ?? 0));
    const komis = [...new Set(["0", "0.5", "1", "1.5", "2", "2.5", komi])];
    const pickKomi = (value: string) => this.set({ komi: Number(value) });
    const komiChoices = komis.map((value) => [value, value] as const);
    return [
      ...this.sizeFields(["width", "height"], range(5, 52)),
      this.named("rules", ["casual", "competitive"]),
      this.named("start", ["empty", "cross", "double-cross", "four-crosses"]),
      this.field("komi", select(komiChoices, komi, pickKomi)),
      this.flag("bonusMove"),
    ];
  }

  private sizeFields(names: string[], offered: string[]): HTMLElement[] {
    const size = sizeOf(this.setup);
    return names.map((name, index) => {
      const now = size[index] ?? "";
      const choices = [...new Set([...offered, now])].map((value) => [value, value] as const);
      const pick = (value: string) => this.set({ size: size.with(index, value).join("x") }, true);
      return this.field(name, select(choices, now, pick));
    });
  }

  /** The first of `values` is the engine's default. */
  private named(name: string, values: string[]): HTMLElement {
    const choices = values.map((value) => [value, word(`board.setup.${value}`)] as const);
    const pick = (value: string) =>
      this.set({ [name]: value, ...(value === "competitive" && TOURNAMENT) }, true);
    return this.field(name, select(choices, String(this.setup[name] ?? values[0]), pick));
  }

  private flag(name: string): HTMLElement {
    const label = word(`board.setup.${name}`);
    return checkbox(label, this.setup[name] === true, (checked) => this.set({ [name]: checked }));
  }

  private field(name: string, control: HTMLElement): HTMLElement {
    const label = el("span", {}, word(`board.setup.${name}`));
    control.setAttribute("aria-label", label.textContent);
    return el("label", { class: `db-field db-field-${name}` }, label, control);
  }

  private set(changes: Partial<Setup>, newBoard = false): void {
    const cleared = (newBoard || !this.editing) && NO_POSITION;
    this.change({ ...this.setup, ...cleared, size: sizeOf(this.setup).join("x"), ...changes });
  }

  private change(setup: Setup): void {
    this.show(setup);
    this.onChange(setup);
  }
}
