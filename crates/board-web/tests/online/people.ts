import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, type TestContext } from "node:test";
import axe from "axe-core";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { Person } from "./person";

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ],
});
after(() => browser.close());

export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };

/** A person with a browser profile of their own. Any error in their pages fails the test. */
export async function person(t: TestContext, options: BrowserContextOptions = {}): Promise<Person> {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const errors: string[] = [];
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return new Person(await context.newPage(), options.hasTouch);
}

/** No accessibility fault, and nothing wider than the window. */
export async function audit(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({resultTypes: ['violations']})",
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`),
    [],
  );
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize()?.width,
  );
}
