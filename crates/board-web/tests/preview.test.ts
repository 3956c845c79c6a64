// `dotbook serve` with a page open.

import assert from "node:assert/strict";
import { test } from "node:test";
import { preview, save, writeBook } from "./book/author";
import { closeBrowserAfterTests, reader, violations } from "./book/reader";

closeBrowserAfterTests();

const lesson = (ending: string) => `# Long\n\n${"A paragraph.\n\n".repeat(200)}${ending}\n`;

test("a page follows edits in place, shows errors and recovers", async (t) => {
  const folder = writeBook("preview", {
    "book.toml": '[book]\ntitle = "Preview"\n[output.html]\nsite-url = "/club/"',
    "content/long.md": lesson("First ending"),
  });
  const page = await reader(t);
  const { url, stop } = await preview(folder);
  t.after(stop);
  await page.goto(`${url}long.html`);
  await page.evaluate(() => scrollTo({ top: 1500, behavior: "instant" }));

  save(folder, "content/long.md", lesson("Second ending"));
  await page.getByText("Second ending").waitFor();
  await page.waitForFunction(() => scrollY === 1500);

  save(folder, "content/long.md", lesson("[`<img src=x>`](nowhere.md)"));
  const alert = page.getByRole("alert");
  assert.match(await alert.innerText(), /content\/long\.md:403[^]*<img src=x>/);
  assert.equal(await page.getByText("Second ending").count(), 1);
  assert.deepEqual(await violations(page), []);

  save(folder, "content/long.md", lesson("Third ending"));
  await page.getByText("Third ending").waitFor();
  assert.equal(await alert.count(), 0);
  await page.waitForFunction(() => scrollY === 1500);
});
