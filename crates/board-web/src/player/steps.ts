import { button, el, enable, setChildren, svg } from "../dom";
import type { GameRecord, View } from "../engine/types";
import { Picture } from "../view/picture";
import { say, word } from "../words";
import { row } from "./controls";
import { upTo } from "./game";
import { Note } from "./note";
import { playFrom } from "./play-from";
import { Scoreboard } from "./scoreboard";
import type { Stage, Widget } from "./stage";
import { prefersStill, Task, wait } from "./task";

/** The time that a move stays in sight, before another player's move or the same player's. */
const [TURN_MILLIS, RUN_MILLIS] = [950, 480];

const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  previous: "M10.5 3l-5 5 5 5",
  next: "M5.5 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  run: "M5 3v10l8-5z",
  pause: "M5.5 3v10m5-10v10",
};

function setIcon(control: HTMLElement, name: keyof typeof ICONS): void {
  const icon = svg("svg", { viewBox: "0 0 16 16", class: "db-icon", "aria-hidden": "true" });
  icon.append(svg("path", { d: ICONS[name] }));
  control.replaceChildren(icon);
  control.title = word(`board.steps.${name}`);
  control.setAttribute("aria-label", control.title);
}

export interface Sequence {
  record: GameRecord;
  /** How many of the record's moves come before the first step. */
  first: number;
  view: View;
  title?: string;
  /** Whether to play the moves without being asked. */
  run?: boolean;
}

/** A sequence of moves to step through: a `steps` block, a claim's proof, an exercise's answer. */
export class Steps implements Widget {
  readonly element = el("div", { class: "db-steps", role: "group", tabindex: -1 });
  private at: number;
  private running = false;
  private readonly picture = new Picture();
  private readonly scores = new Scoreboard();
  private readonly status = el("p", { class: "db-status", role: "status" });
  private readonly note = new Note();
  private readonly playing = new Task(this.note.fail);
  private readonly first = this.control("first", () => this.step(-Infinity));
  private readonly previous = this.control("previous", () => this.step(-1));
  private readonly toggle = this.control("run", () => (this.running ? this.stop() : this.run()));
  private readonly next = this.control("next", () => this.step(1));
  private readonly last = this.control("last", () => this.step(Infinity));

  constructor(
    private readonly stage: Stage,
    private readonly sequence: Sequence,
  ) {
    const { record, first, title } = sequence;
    this.at = first;
    const play = () => playFrom(stage, upTo(record, this.at));
    const controls = row(this.first, this.previous, this.toggle, this.next, this.last);
    controls.hidden = first === record.moves.length;
    this.picture.element.setAttribute("role", "img");
    this.element.setAttribute("aria-label", title ?? word("board.steps.label"));
    setChildren(
      this.element,
      title && el("p", { class: "db-heading" }, title),
      this.scores.element,
      this.picture.element,
      controls,
      this.status,
      this.note.element,
      button(word("board.play-from-here"), play, { class: "db-quiet db-offer" }),
    );
    this.element.addEventListener("keydown", (event) => this.press(event));
  }

  resume(): void {
    this.show();
    if (this.sequence.run && !prefersStill() && this.at < this.end) this.run();
  }

  stop(): void {
    this.playing.cancel();
    this.running = false;
    setIcon(this.toggle, "run");
  }

  focus(): void {
    (this.at < this.end ? this.toggle : this.element).focus({ preventScroll: true });
  }

  private get end(): number {
    return this.sequence.record.moves.length;
  }

  private control(name: keyof typeof ICONS, action: () => void): HTMLElement {
    const made = button("", action);
    setIcon(made, name);
    return made;
  }

  private press(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (by === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.step(by);
  }

  private step(by: number): void {
    this.stop();
    this.at = Math.max(this.sequence.first, Math.min(this.end, this.at + by));
    this.show();
  }

  private run(): void {
    if (this.at === this.end) this.step(-Infinity);
    this.running = true;
    setIcon(this.toggle, "pause");
    const { movers } = this.stage.engine.ask("state", { record: this.sequence.record });
    this.playing.start(async (signal) => {
      while (this.at < this.end) {
        await wait(movers[this.at] === movers[this.at - 1] ? RUN_MILLIS : TURN_MILLIS, signal);
        this.at += 1;
        this.show();
      }
      this.stop();
    });
  }

  private show(): void {
    const { record, first, view } = this.sequence;
    const state = this.stage.engine.ask("state", { record: upTo(record, this.at), view });
    const [number, count] = [this.at - first, this.end - first];
    this.picture.show(state);
    this.picture.element.setAttribute("aria-label", say(...state.description));
    this.scores.show(state);
    const opening = word(count > 0 ? "board.steps.start" : "board.steps.counted", { count });
    const position = el(
      "span",
      { class: "db-count" },
      word("board.steps.position", { number, count }),
    );
    const ending = state.turn === null && el("b", {}, say(state.status));
    if (number === 0) setChildren(this.status, opening, " ", count > 0 && say(state.status));
    else setChildren(this.status, position, " ", say(...state.told), " ", ending);
    for (const control of [this.first, this.previous]) enable(control, number > 0);
    for (const control of [this.next, this.last]) enable(control, number < count);
  }
}
