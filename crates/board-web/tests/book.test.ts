// The real book, page by page.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { OfExercise } from "../src/engine/types";
import { allLines, Board } from "./book/board";
import { realBook } from "./book/books";
import { ask } from "./book/engine";
import { closeBrowserAfterTests, overflow, PHONE, reader, violations, wake } from "./book/reader";

const book = realBook();
closeBrowserAfterTests();

async function playToTheEnd(board: Board): Promise<void> {
  const { record, view } = await board.given();
  const [rows = 0, columns = 0] = String(record.setup.size).split("x").map(Number);
  for (const line of allLines(rows, columns)) {
    await board.sees(/Your move|Move again|wins|tie/, ".db-status");
    await board.click(line, record.setup, view);
  }
  await board.sees(/wins|tie/, ".db-status");
  const [mine = 0, theirs = 0] = await board.scores();
  assert.equal(mine + theirs, rows * columns);
}

test("a whole game against a bot from file://", async (t) => {
  await playToTheEnd(await Board.open(await reader(t), book.file("index.html"), "first-game"));
});

test("a whole game against Hard from a sub-path, which asks for nothing outside it", async (t) => {
  const [page, root] = [await reader(t), await book.serve(t)];
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  const board = await Board.open(page, root, "first-game");
  await board.pick({ "Who plays B": "Hard" });
  await playToTheEnd(board);
  await board.sees("B wins");
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(root) && !url.startsWith("blob:")),
    [],
  );
});

/** The reader's answers that solve an exercise, whichever defence the engine chooses. */
function answers(task: OfExercise): string[] {
  const { answer, moves } = ask("solution", task);
  if (answer !== null) return [answer];
  const [played, mine]: [string[], string[]] = [[], []];
  for (;;) {
    const onTheLine = played.every((move, at) => move === moves[at]);
    const hinted = () => ask("hints", { ...task, played }).at(-1)?.marks[0];
    const move = (onTheLine ? moves[played.length] : hinted()) ?? "";
    const { status, reply } = ask("judge", { ...task, played, move });
    assert.notEqual(status, "wrong");
    mine.push(move);
    played.push(move, ...reply);
    if (status === "solved") return mine;
  }
}

async function solve(board: Board): Promise<void> {
  const { record, view, goal } = await board.given();
  const byChoice = ask("question", { record, goal }).choices.length > 0;
  const reaches = (phase: string) => board.figure.and(board.page.locator(`[data-phase=${phase}]`));
  for (const answer of answers({ record, goal })) {
    await reaches("asking").waitFor();
    if (byChoice) await board.part(`[data-answer="${answer}"]`).click();
    else await board.click(answer, record.setup, view);
  }
  await reaches("solved").waitFor();
}

/** Checks one page as a reader with a phone, and gives the number of exercises solved. */
async function visit(page: Page, address: string): Promise<number> {
  await page.goto(address);
  await wake(page);
  assert.equal(await overflow(page), 0);
  const exercises = page.locator('[data-mode="exercise"][data-record]');
  const ids = await exercises.evaluateAll((figures) => figures.map(({ id }) => id));
  for (const id of ids) await solve(new Board(page, id));
  assert.equal(await exercises.and(page.locator(".solved")).count(), ids.length);
  assert.deepEqual(await violations(page), []);
  return ids.length;
}

test(
  "every page fits 360 px and passes axe in both themes, and every exercise is solved",
  { concurrency: 2 },
  async (t) => {
    const root = await book.serve(t);
    // The whole book on one page takes longest, so it starts first.
    const waiting = [...new Set(["print.html", ...book.pages()])];
    let solved = 0;
    const work = async () => {
      const page = await reader(t, PHONE);
      for (let path = waiting.shift(); path !== undefined; path = waiting.shift()) {
        // The page for a missing address links from the site's root, which this server lacks.
        const address = path === "404.html" ? book.file(path) : root + path;
        await t.test(path, async () => {
          const count = await visit(page, address);
          solved += count;
        });
      }
    };
    await Promise.all([work(), work()]);
    t.diagnostic(`${solved} exercises solved`);
    assert.ok(solved >= 80, `only ${solved} exercises`);
  },
);
