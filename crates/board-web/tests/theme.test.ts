// What the theme's own script and styles do, around the boards.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { fixtureBook } from "./book/books";
import { closeBrowserAfterTests, reader } from "./book/reader";

const book = fixtureBook();
closeBrowserAfterTests();

const [LIGHT, DARK] = ["rgb(251, 247, 238)", "rgb(29, 27, 24)"];
const paper = (page: Page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test("the theme switch outlasts the page, gives way to the system, and never prints", async (t) => {
  const [page, root] = [await reader(t, { colorScheme: "light" }), await book.serve(t)];
  const flip = () => page.getByRole("button", { name: "Dark theme" }).click();
  await page.goto(root);
  assert.equal(await paper(page), LIGHT);
  await flip();
  await page.goto(`${root}steps.html`);
  assert.equal(await paper(page), DARK);
  await page.emulateMedia({ media: "print" });
  assert.equal(await paper(page), "rgb(255, 255, 255)");
  await page.emulateMedia({ media: "screen" });
  await flip();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  assert.equal(await paper(page), DARK);
});

test("the arrows turn the page", async (t) => {
  const page = await reader(t);
  await page.goto(book.file("index.html"));
  await page.getByRole("link", { name: "Start reading" }).click();
  await page.waitForLoadState();
  const first = page.url();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL((url) => url.href !== first);
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(first);
});

test("without scripts, steps are a strip and an answer unfolds", async (t) => {
  const page = await reader(t, { javaScriptEnabled: false });
  await page.goto(book.file("steps.html"));
  assert.ok((await page.locator(".strip svg:visible").count()) > 1);
  assert.equal(await page.getByRole("button").count(), 0);
  await page.goto(book.file("exercises.html"));
  const answer = page.locator("#decline .board-answer p");
  assert.equal(await answer.isVisible(), false);
  await page.locator("#decline summary").click();
  assert.match(await answer.innerText(), /d1-d2/);
});

test("the page for a wrong address is styled and leads home from any depth", async (t) => {
  const [page, root] = [await reader(t), await book.serve(t)];
  const body = readFileSync(new URL(book.file("404.html")));
  await page.route("**/no/such/page", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${root}no/such/page`);
  assert.equal(await paper(page), LIGHT);
  const home = await page.locator(".begin a").evaluate((link: HTMLAnchorElement) => link.pathname);
  assert.equal(home, "/index.html");
});
