import { recall, remember } from "../storage";
import { checkedGame, type Game } from "./game";
import type { Stage } from "./stage";

/** The figure's own game, or one that is visiting it. */
export type Slot = "game" | "visit";

export function saveGame(stage: Stage, slot: Slot, game: Game): void {
  remember(slot, stage.place, JSON.stringify({ origin: stage.record, game }));
}

/** Nothing, if the stored game is damaged or the author has since changed the figure. */
export function savedGame(stage: Stage, slot: Slot): Game | undefined {
  try {
    const text = recall(slot, stage.place) ?? "{}";
    const { origin, game } = JSON.parse(text) as { origin?: unknown; game?: unknown };
    const sameFigure = JSON.stringify(origin) === JSON.stringify(stage.record);
    return sameFigure ? checkedGame(stage.engine, game) : undefined;
  } catch {
    return undefined;
  }
}
