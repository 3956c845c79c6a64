/** Places where keys already mean something. */
const BUSY = "input, textarea, select, [contenteditable], dialog, .board, .table, .listing";

/** Whether a key press is free for the page to use. */
export function isSpare(event: KeyboardEvent): boolean {
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  const busy = event.target instanceof Element && event.target.closest(BUSY) !== null;
  return !event.defaultPrevented && !modified && !busy;
}

export function turnPagesWithArrows(): void {
  const rightToLeft = document.dir === "rtl";
  // A reader who has touched a board expects arrows to stay with it, wherever the focus has gone.
  let atBoard = false;
  const notePlace = ({ target }: Event) => {
    atBoard = target instanceof Element && target.closest(".board, .claim") !== null;
  };
  addEventListener("pointerdown", notePlace, true);
  addEventListener("focusin", notePlace, true);

  addEventListener("keydown", (event) => {
    const arrow = event.key === "ArrowLeft" || event.key === "ArrowRight";
    if (!arrow || atBoard || event.shiftKey || event.repeat || !isSpare(event)) return;
    const forward = (event.key === "ArrowRight") !== rightToLeft;
    document.querySelector<HTMLElement>(`a[rel=${forward ? "next" : "prev"}]`)?.click();
  });
}
