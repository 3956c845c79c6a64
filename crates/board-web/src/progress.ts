import { el } from "./dom";
import { placeOf, recall, remember } from "./storage";
import { word } from "./words";

const EXERCISES = '.board[data-mode="exercise"][data-record]';

/** Stored with the tick, so that an exercise which its author has changed is unsolved again. */
function task({ dataset }: HTMLElement): string {
  return `${dataset.goal ?? ""} ${dataset.record ?? ""}`;
}

export function isSolved(figure: HTMLElement): boolean {
  return recall("solved", placeOf(figure.id)) === task(figure);
}

export function markSolved(figure: HTMLElement): void {
  remember("solved", placeOf(figure.id), task(figure));
  showProgress();
}

/** Ticks the page's solved exercises, and shows each lesson's tally in the lists of contents. */
export function showProgress(): void {
  const exercises = [...document.querySelectorAll<HTMLElement>(EXERCISES)];
  const solved = exercises.filter((figure) => figure.classList.toggle("solved", isSolved(figure)));
  const tally = solved.length > 0 ? `${solved.length}/${exercises.length}` : undefined;
  remember("tally", placeOf(""), tally);
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".sidebar a, .contents a")) {
    link.querySelector(".db-tally")?.remove();
    const [count, total] = recall("tally", placeOf("", link.href))?.split("/") ?? [];
    if (link.hash !== "" || total === undefined) continue;
    const label = word("board.exercise.tally", { count, total });
    const attributes = { class: "db-tally", role: "img", title: label, "aria-label": label };
    link.append(el("i", attributes, count === total ? "✓" : `${count ?? ""}/${total}`));
  }
}
