// Games and results in words.

import { number } from "../words";
import { other } from "./protocol";
import type { Kind, Pair, Player, Result, Seat, Setup, Welcome } from "./protocol";

/** A line may end with the dot, but never begin with it. */
export const SEPARATOR = "\u00a0· ";

export const GAME_NAMES: Record<Kind, string> = { boxes: "Dots and Boxes", dots: "Dots" };

export const STARTS: Record<Kind, Record<string, string>> = {
  boxes: { american: "Empty", swedish: "Swedish", icelandic: "Icelandic" },
  dots: {
    empty: "Empty",
    cross: "Cross",
    "double-cross": "Double cross",
    "four-crosses": "Four crosses",
  },
};

export const GRIDS: Record<string, string> = {
  square: "Squares",
  triangle: "Triangles",
  hex: "Hexagons",
};

export const UNRATED: Record<NonNullable<Result["unrated"]>, string> = {
  too_short: "Unrated: the game ended before both players had moved.",
  daily_limit: "Unrated: only five games a day between the same two names count.",
  name_claimed: "Unrated: a guest’s name was claimed during the game.",
  abandoned: "Unrated.",
};

/** Tenths appear for the last ten seconds. */
export function clockFace(milliseconds: number): string {
  const left = Math.max(0, milliseconds);
  if (left < 10_000) return `0:0${(Math.floor(left / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(left / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function boardName({ game, size }: Setup): string {
  return `${GAME_NAMES[game]}, ${size.replace("x", " × ")}`;
}

export function ruleList(setup: Setup, welcome?: Welcome): string {
  const start = STARTS[setup.game][setup.start ?? ""];
  const rules = [
    setup.grid && setup.grid !== "square" && GRIDS[setup.grid],
    setup.rules === "competitive" && "Competitive",
    start && start !== "Empty" && `${start} start`,
    setup.mustTake && "Must take",
    setup.komi && `Komi ${number(setup.komi)}`,
    setup.bonusMove && "Bonus move",
    setup.traps && (welcome?.showTraps ? "Hidden traps, which spectators see" : "Hidden traps"),
    welcome && `${clockFace(welcome.clock * 1000)} each`,
    welcome?.increment && `${welcome.increment} s more a move`,
  ];
  return rules.filter(Boolean).join(SEPARATOR);
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function nameOf(player: Player | null): string {
  return `\u2068${player?.name ?? ""}\u2069`;
}

export function headline(
  { winner, reason }: Result,
  players: Pair<Player | null>,
  you: Seat | null,
): string {
  if (reason === "abandoned") return "Abandoned";
  if (winner === null) return "A draw";
  return winner === you ? "You win" : `${nameOf(players[winner])} wins`;
}

export function cause(
  result: Result,
  players: Pair<Player | null>,
  you: Seat | null,
  setup: Setup,
): string {
  const winner = result.winner ?? 0;
  const loser = other(winner) === you ? "You" : nameOf(players[other(winner)]);
  const komi = setup.komi ? `, before komi of ${number(setup.komi)}` : "";
  const score = `${number(result.score[winner])} to ${number(result.score[other(winner)])}${komi}`;
  return {
    score: `The score is ${score}.`,
    grounding: `After grounding, the score is ${score}.`,
    resignation: `${loser} resigned.`,
    time: `${loser} ran out of time.`,
    forfeit: `${loser} left the game.`,
    abandoned: "Neither player came back.",
  }[result.reason];
}
