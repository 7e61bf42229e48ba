import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { inBrowser } from "./browser.js";
import { construct } from "./engine.js";
import { judged, quantile, report } from "./measure.js";

/** @type {[import("magic-square-wasm").Method, number][]} */
const LESSONS = [
  ["jing", 30],
  ["jing", 1002],
  ["double-flip", 1_000_000],
  ["siamese", 999_999],
  ["diagonal", 1_000_000],
  ["strachey", 999_998],
  ["lux", 999_998],
];

/** @type {[import("magic-square-wasm").Method, number, string][]} */
const MOTIONS = [
  ["jing", 30, "none"],
  ["jing", 30, "groups"],
  ["strachey", 30, "none"],
  ["double-flip", 28, "none"],
  ["diagonal", 28, "none"],
  ["jing", 1002, "none"],
];

/** @typedef {"play" | "drag" | "seek"} Work */

/** Runs in the page, and returns the time of each frame.
 * @param {import("magic-square-wasm/element").MagicSquareElement} square
 * @param {"idle" | Work} work */
async function frameTimes(square, work) {
  const FRAMES = 300;
  /** @type {() => Promise<number>} */
  const frame = () => new Promise(requestAnimationFrame);
  const times = [];
  if (work === "play") square.play();
  let dragging = true;
  square.addEventListener("pointerup", () => {
    dragging = false;
  });
  /** @type {() => boolean} */
  const going = () => (work === "play" ? square.playing : work === "drag" ? dragging : times.length < FRAMES);
  for (let last = await frame(); going(); ) {
    if (work === "seek") square.seek(Math.floor((square.stepCount * times.length) / FRAMES));
    const now = await frame();
    times.push(now - last);
    last = now;
  }
  return times;
}

/** Drags the timeline from end to end, a move each frame.
 * @param {import("playwright-core").Locator} square */
async function drag(square) {
  const box = await square.getByRole("slider").boundingBox();
  assert.ok(box);
  const { mouse } = square.page();
  const y = box.y + box.height / 2;
  await mouse.move(box.x + 1, y);
  await mouse.down();
  // Waiting for each move to be handled would leave every other frame idle.
  const moves = [];
  for (let move = 1; move <= 350; move++) {
    moves.push(mouse.move(box.x + (box.width * move) / 350, y));
    await setTimeout(14);
  }
  await Promise.all(moves);
  await mouse.up();
}

/** @param {import("playwright-core").Locator} square
 * @param {import("magic-square-wasm").Construction} expected */
async function verify(square, expected) {
  /** @param {string} scope */
  const span = async (scope) => {
    const labels = await square.locator(`th[scope=${scope}]`).allTextContents();
    return { start: Number(labels[0]) - 1, length: labels.length };
  };
  const [rows, columns] = [await span("row"), await span("col")];
  const area = { row: rows.start, column: columns.start, height: rows.length, width: columns.length };
  const at = Number(await square.getByRole("slider").getAttribute("aria-valuenow"));
  assert.ok(at > expected.stepCount * 0.99, "it stopped short");
  const cells = expected.window(area, at).flat();
  assert.deepEqual(
    await square.locator("[part=cell]").allTextContents(),
    cells.map((cell) => String(cell ?? "")),
  );
}

/** @param {number[]} times
 * @param {number} idle */
function judge(times, idle) {
  const share = times.filter((time) => time <= 1.2 * idle).length / times.length;
  return judged(`${(share * 100).toFixed(1)}%`, share >= 0.95);
}

await inBrowser(async (browser, url) => {
  const rows = [];
  for (const [method, order] of LESSONS) {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    // The fastest speed on offer plays the whole lesson in 7 s, and gives nearly every frame a new step.
    await page.goto(`${url}#order=${order}&method=${method}&speed=8`);
    const square = page.locator("magic-square");
    await square.locator("[part=cell]").first().waitFor();
    const idle = quantile(await square.evaluate(frameTimes, /** @type {const} */ ("idle")), 0.5);
    /** @param {Work} work */
    const smooth = async (work) => {
      const [times] = await Promise.all([square.evaluate(frameTimes, work), work === "drag" && drag(square)]);
      await verify(square, construct(order, { method }));
      return judge(times, idle);
    };
    rows.push({
      Method: `${method} ${order}`,
      "Idle ms": idle.toFixed(1),
      "Play (≥ 95%)": await smooth("play"),
      "Drag (≥ 95%)": await smooth("drag"),
      "seek() each frame (≥ 95%)": await smooth("seek"),
    });
    await page.close();
  }
  report(`Frames within 1.2 × an idle one, in headless Chromium ${browser.version()} at 1920 × 1080`, rows);

  // At speed 1, three frames in four are in the middle of a motion.
  const motions = [];
  for (const [method, order, colors] of MOTIONS) {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.goto(`${url}#order=${order}&method=${method}&colors=${colors}&pace=phase`);
    const square = page.locator("magic-square").first();
    await square.locator("[part=cell]").first().waitFor();
    const idle = quantile(await square.evaluate(frameTimes, /** @type {const} */ ("idle")), 0.5);
    const times = await square.evaluate(frameTimes, /** @type {const} */ ("play"));
    await verify(square, construct(order, { method }));
    motions.push({ Method: `${method} ${order}`, Colors: colors, "Play (≥ 95%)": judge(times, idle) });
    await page.close();
  }
  report("The same, a phase at a time at speed 1", motions);
});
