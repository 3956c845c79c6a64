import { placeOf, recall, remember } from "./storage";
import { word } from "./words";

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

/** Gives the class `solved` to each solved exercise on the page, and to each link to one. */
export function showProgress(): void {
  for (const figure of document.querySelectorAll<HTMLElement>('.board[data-mode="exercise"]')) {
    figure.classList.toggle("solved", isSolved(figure));
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-exercise]")) {
    const solved = recall("solved", placeOf(decodeURIComponent(link.hash.slice(1)), link.href));
    link.classList.toggle("solved", solved !== undefined);
    if (solved) link.setAttribute("aria-description", word("board.exercise.solved"));
    else link.removeAttribute("aria-description");
  }
}
