import type { GameRecord } from "../engine/types";
import { gameFrom, seating } from "./game";
import type { Stage } from "./stage";
import { Table } from "./table";

/** Starts a game on a figure, with the reader to move against Hard. */
export function playFrom(stage: Stage, record: GameRecord): void {
  const { turn } = stage.engine.ask("state", { record });
  const seats = seating((seat) => (seat === (turn ?? 0) ? "human" : "hard"));
  const game = gameFrom(record, seats);
  // A finished game has nothing left to play, but its moves can be taken back.
  stage.visit(new Table(stage, "visit", turn === null ? { ...game, floor: 0 } : game));
  stage.present();
}
