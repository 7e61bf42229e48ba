// The longest moment in which the page cannot answer, with the processor slowed four times as on a school machine.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inBrowser } from "./browser.js";
import { construct } from "./engine.js";
import { judged, quantile, report } from "./measure.js";

const TARGET = 200;
const folder = mkdtempSync(join(tmpdir(), "magic-square-"));

/** @type {(name: string, order: number) => string} */
function fileOf(name, order) {
  writeFileSync(join(folder, name), construct(order).toText("csv"));
  return join(folder, name);
}

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, selector: string, text: RegExp) => Promise<unknown>} */
const says = (page, selector, text) =>
  page.waitForFunction(
    ([selector, source]) =>
      new RegExp(source ?? "").test(document.querySelector(selector ?? "")?.textContent ?? ""),
    [selector, text.source],
    { polling: 100 },
  );

const [large, middle] = [fileOf("large.csv", 1000), fileOf("middle.csv", 200)];
const many = Array.from({ length: 1000 }, (_, index) => fileOf(`${index}.csv`, 10));
const numbers = Array.from({ length: 64 }, (_, index) => index + 1);
const question = construct(8)
  .rows()
  .map((cells, row) => cells.map((cell, column) => ((5 * row + 3 * column + row * column) % 3 ? "" : cell)))
  .join(";");

/** Each has its address, what it does, and what must be done before that.
 * @type {Record<string, [string, (page: Page) => Promise<unknown>, ((page: Page) => Promise<unknown>)?]>} */
const ACTIONS = {
  "a file of order 1,000": [
    "tab=check",
    (page) => page.setInputFiles("#check-file", large).then(() => says(page, "#verdict", /A normal magic/)),
  ],
  "1,000 files of order 10": [
    "tab=program",
    (page) => page.setInputFiles("#program-file", many).then(() => says(page, "#class-status", /1000 exact/)),
  ],
  "those, into an input that nothing reads": [
    "tab=program",
    (page) => page.setInputFiles("#bare", many),
    (page) =>
      page.evaluate(() =>
        document.body.insertAdjacentHTML("beforeend", "<input id=bare type=file multiple>"),
      ),
  ],
  "Solution at order 8": [
    `square=${question}&numbers=${numbers}`,
    (page) =>
      page.click("#solve .chip:nth-of-type(2)").then(() => says(page, ".solution .caption", /answer/)),
  ],
  "Why? at order 30": [
    "order=30",
    (page) => page.click("#why-toggle").then(() => page.waitForSelector("#layers .cell")),
  ],
  "entering order 30": [
    "order=3&step=0",
    (page) => page.keyboard.press("Enter").then(() => says(page, "#why", /900/)),
    (page) => page.fill("#order", "30"),
  ],
  "typing in order 200": [
    "tab=check",
    (page) =>
      page.keyboard.type("123", { delay: 200 }).then(() => says(page, "#verdict", /the 123 in row 1/)),
    async (page) => {
      await page.setInputFiles("#check-file", middle);
      await says(page, "#verdict", /A normal magic/);
      await page.locator("#check .cell").first().click();
    },
  ],
};

/** Runs in the page. A timer that is due at once waits exactly as long as a key would. */
function watchGaps() {
  let last = performance.now();
  Reflect.set(window, "longestGap", 0);
  setInterval(() => {
    const now = performance.now();
    Reflect.set(window, "longestGap", Math.max(now - last, Reflect.get(window, "longestGap")));
    last = now;
  });
}

await inBrowser(async (browser, url) => {
  const rows = [];
  for (const [name, [address, act, prepare]] of Object.entries(ACTIONS)) {
    const gaps = [];
    for (let round = 0; round < 3; round++) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(`${url}#${address}&lang=en`);
      await page.waitForFunction(() => customElements.get("magic-square-program"));
      await prepare?.(page);
      await page.waitForTimeout(500);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.evaluate(watchGaps);
      await act(page);
      await page.waitForTimeout(500);
      gaps.push(await page.evaluate(() => Reflect.get(window, "longestGap")));
      await page.close();
    }
    const gap = quantile(gaps, 0.5);
    rows.push({ Action: name, [`Longest freeze, ms (≤ ${TARGET})`]: judged(gap.toFixed(0), gap <= TARGET) });
  }
  report("With the processor slowed four times", rows);
});
rmSync(folder, { recursive: true });
