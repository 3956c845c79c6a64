/** What `player.js` does for the small first script. */
export interface Player {
  /** Brings every steps, exercise, play and sandbox figure to life, and reopens saved games. */
  wake(): void;
  playFrom(figure: HTMLElement): void;
  prove(claim: HTMLAnchorElement): Promise<void>;
  /** Opens the game or proof in the page's address. */
  followLink(): Promise<void>;
}

/** How the address of a shared game or a proof begins. */
export const LINK = /^#(game|proof)=/;

export const FIGURES = "figure.board[data-record]";

declare global {
  interface Window {
    dotbookPlayer?: () => Promise<Player>;
  }
}
