// The JSON that crates/board-wasm reads and writes.

import type { Phrase } from "../words";

export interface Setup {
  game: string;
  [option: string]: string | number | boolean | undefined;
}

export interface GameRecord {
  version: number;
  setup: Setup;
  moves: string[];
}

export interface View {
  coordinates?: boolean;
  hideLast?: boolean;
  marks?: string[];
  labels?: Record<string, string>;
  chains?: boolean;
  coins?: boolean;
  /** Whether the author asked for the value of each line. */
  values?: boolean;
}

export type Level = "easy" | "normal" | "hard";
export type Direction = "left" | "right" | "up" | "down";

export interface State {
  svg: string;
  width: number;
  height: number;
  /** The distance between neighbouring targets, in the picture's units. */
  pitch: number;
  description: Phrase[];
  names: Phrase[];
  scores: number[];
  score: Phrase;
  turn: number | null;
  outcome: { winners: number[]; reason: string } | null;
  status: Phrase;
  /** Who made each move. */
  movers: number[];
  /** What the last move did. */
  told: Phrase[];
  /** Which of `pass`, `ground` and `resign` the mover may play. */
  actions: string[];
  counter: { lines: Phrase[]; verdict: Phrase | null; favours: number | null } | null;
}

export interface Aim {
  name: string;
  at: { x: number; y: number };
  free: boolean;
  preview: string;
  cursor: string;
  description: Phrase;
}

export interface Reason {
  phrase: Phrase;
  /** The key in the words whose text is the lesson's page. */
  lesson: string | null;
}

export interface Question {
  prompt: Phrase;
  choices: { answer: string; label: Phrase }[];
}

export interface Verdict {
  status: "continue" | "solved" | "wrong";
  reply: string[];
  cost: number | null;
  reasons: Reason[];
}

export interface Hint {
  reason: Reason;
  marks: string[];
  chains: boolean;
}

export interface Solution {
  answer: string | null;
  moves: string[];
  sound: string[];
  reasons: Reason[];
}

export interface Review {
  /** The first player's final margin under best play, at the start and after each move. */
  values: (number | null)[];
  turning: { index: number; move: string; better: string | null; reasons: Reason[] } | null;
  summary: Phrase;
}

export interface OfGame {
  record: GameRecord;
}

export interface OfPicture extends OfGame {
  view?: View;
  editing?: boolean;
}

export interface OfExercise extends OfGame {
  goal: string;
}

export interface AimRequest {
  spot?: [number, number];
  move?: string;
  direction?: Direction;
  seat?: number;
}

/** Each question that is answered at once, with its request and its answer. */
export interface Quick {
  state: [OfPicture, State];
  play: [OfGame & { move: string }, { move: string; told: Phrase[] }];
  aim: [OfPicture & AimRequest, Aim | null];
  edit: [OfGame & { move?: string }, GameRecord];
  import: [{ bytes: number[] }, { record: GameRecord; warnings: string[] }];
  export: [
    OfPicture & { format: "game" | "picture" | "block" },
    { extension: string; text: string },
  ];
  question: [OfExercise, Question];
}

/** Each question that takes time. `null` means that the engine cannot say. */
export interface Slow {
  bot: [OfGame & { level: Level; seed: number }, string | null];
  advise: [OfGame, { move: string; exact: boolean; reasons: Reason[] } | null];
  values: [OfGame, Record<string, number> | null];
  explain: [OfGame & { move: string }, { cost: number | null; reasons: Reason[] } | null];
  review: [OfGame, Review | null];
  judge: [OfExercise & { played: string[]; move: string }, Verdict];
  hints: [OfExercise & { played: string[] }, Hint[]];
  solution: [OfExercise, Solution];
}
