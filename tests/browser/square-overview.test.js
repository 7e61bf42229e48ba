import assert from "node:assert/strict";
import { test } from "node:test";
import {
  construct,
  marginsOf,
  open,
  openHost,
  press,
  SCRIPT,
  seek,
  settled,
  square,
  stepOf,
  windowOf,
} from "./harness.js";

const picture = (page) => square(page).getByRole("img", { name: "The whole square" });
const field = (page, name) => square(page).getByRole("textbox", { name, exact: true });

/** The color at shares of the picture's height and width. */
function colorAt(page, down, across) {
  return picture(page)
    .locator("canvas")
    .evaluate(
      (canvas, [y, x]) => {
        const [red, green, blue, alpha] = canvas
          .getContext("2d")
          .getImageData(x * canvas.width, y * canvas.width, 1, 1).data;
        return { light: red + green + blue, blueness: blue - red, alpha };
      },
      [down, across],
    );
}

/** The middle of a box, in shares of the picture's height and width. */
async function placeOf(page, box) {
  const [whole, { x, y, width, height }] = [await picture(page).boundingBox(), await box.boundingBox()];
  return [(y + height / 2 - whole.y) / whole.height, (x + width / 2 - whole.x) / whole.width];
}

const assertNear = (found, wanted) =>
  assert.ok(
    wanted.every((share, index) => Math.abs(share - found[index]) < 0.01),
    `${found} is not ${wanted}`,
  );

/** Also that the cells and a margin on show are the engine's. */
async function assertExact(page, engine) {
  const [{ cells, area }, at] = [await windowOf(page), await stepOf(page)];
  assert.deepEqual(cells, engine.window(area, at));
  const margins = await marginsOf(square(page));
  assert.equal(Number.parseInt(margins[`row ${area.row}`], 10), Number(engine.rowSum(area.row, at)));
  return area;
}

test("only a square that does not fit has an overview, in an embed too", async (t) => {
  const page = await openHost(t, `${SCRIPT}<magic-square order="6"></magic-square>`);
  assert.ok(await picture(page).isHidden());
  await square(page).evaluate((element) => element.setAttribute("order", "1000"));
  assert.equal((await colorAt(page, 0.5, 0.5)).alpha, 255);
});

test("the picture shows the counting, and then each flipped band", async (t) => {
  const page = await open(t, "#order=1000000");
  const [counted, rowsFlipped, finished] = construct(1_000_000).phases.map(({ end }) => end);
  const turnsBlue = async (row) =>
    (await colorAt(page, row, 0.9)).blueness > (await colorAt(page, row, 0.1)).blueness;
  const darkens = async (column) =>
    (await colorAt(page, 0.9, column)).light < (await colorAt(page, 0.1, column)).light;
  const bands = async () => [
    await turnsBlue(0.1),
    await turnsBlue(0.4),
    await darkens(0.1),
    await darkens(0.4),
  ];

  await seek(page, counted / 2);
  assert.deepEqual(
    [(await colorAt(page, 0.49, 0.5)).alpha, (await colorAt(page, 0.51, 0.5)).alpha],
    [255, 0],
  );
  await seek(page, counted);
  assert.deepEqual(await bands(), [true, true, true, true]);
  await seek(page, rowsFlipped);
  assert.deepEqual(await bands(), [true, false, true, true]);
  await seek(page, finished);
  assert.deepEqual(await bands(), [true, false, true, false]);
});

test("the picture marks the 井, the two cells in motion and the window", async (t) => {
  const engine = construct(1002);
  const at = engine.phases[2].start + 50_000;
  const page = await open(t, `#order=1002&step=${at}`);
  assert.equal(await picture(page).locator(".mark-box").count(), 4);
  assertNear(await placeOf(page, picture(page).locator(".mark-box").first()), [0.25, 0.5]);
  const moving = engine.step(at - 1).cells.map((cell) => cell.map((line) => line / 1002));
  for (const [index, place] of moving.entries())
    assertNear(await placeOf(page, picture(page).locator(".active-box").nth(index)), place);
  assertNear(await placeOf(page, picture(page).locator(".window-box")), moving[0]);
});

test("a click, a drag and the arrow keys move the window, and not the step", async (t) => {
  const page = await open(t, "#order=100000&step=7000000000&sums=total");
  const engine = construct(100_000);
  const place = async () => {
    const { row, column } = await assertExact(page, engine);
    return [row / 100_000, column / 100_000];
  };
  const { x, y, width } = await picture(page).boundingBox();
  await page.mouse.move(x + 0.75 * width, y + 0.25 * width);
  await page.mouse.down();
  assertNear(await place(), [0.25, 0.75]);
  await page.mouse.move(x - 50, y + 0.5 * width);
  await page.mouse.up();
  assertNear(await place(), [0.5, 0]);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  assertNear(await place(), [0.475, 0.05]);
  assert.equal(await stepOf(page), 7_000_000_000);

  const frame = await picture(page).locator(".window-box").boundingBox();
  await page.mouse.move(frame.x + 1, frame.y + frame.height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.6 * width, y + 0.8 * width, { steps: 3 });
  assertNear(await place(), [0.8, 0.6]);
});

test("a large figure opens on the cells that its stage moves, and the picture boxes them", async (t) => {
  const page = await open(t, "#order=1002&method=strachey&stage=6");
  const { area } = await windowOf(page);
  assert.ok(area.column <= 753 && 753 < area.column + area.width);
  assertNear(await placeOf(page, picture(page).locator(".bold-box").first()), [0.25, 0.875]);
});

test("a typed row and column come into the window, and a wrong one is explained and kept", async (t) => {
  const page = await open(t, "#order=1000000");
  await field(page, "Row").fill("１２３４５６");
  await field(page, "Column").fill("1,000,000");
  await page.keyboard.press("Enter");
  const found = await windowOf(page);
  assert.ok(found.cells.flat().includes(construct(1_000_000).cell(123_455, 999_999)));
  for (const typed of ["0", "1000001", "1.5", "<b>"]) {
    await field(page, "Row").fill(typed);
    await page.keyboard.press("Enter");
    assert.equal(await square(page).locator(".note").innerText(), "Type a whole number from 1 to 1000000.");
    assert.equal(await field(page, "Row").inputValue(), typed);
    assert.deepEqual(await windowOf(page), found);
  }
});

test("the picture has a pixel for each of the screen's when the pixel ratio changes", async (t) => {
  const page = await openHost(t, `${SCRIPT}<magic-square order="1002"></magic-square>`);
  const { width } = await picture(page).boundingBox();
  const screen = await page.context().newCDPSession(page);
  // An emulated ratio reaches media queries only with a new viewport. The element keeps its size.
  for (const [deviceScaleFactor, height] of [
    [2, 801],
    [1.25, 802],
  ]) {
    await screen.send("Emulation.setDeviceMetricsOverride", {
      width: 1280,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    await picture(page)
      .locator(`canvas[width="${Math.round(width * deviceScaleFactor)}"]`)
      .waitFor();
    assert.equal((await colorAt(page, 0.99, 0.99)).alpha, 255);
  }
});

test("the numbers catch up when play pauses or a drag rests, and single steps work", async (t) => {
  const page = await open(t, "#order=10002&sums=total", { frozen: true });
  const engine = construct(10_002);
  await press(page, "Play");
  await page.clock.runFor(2540);
  await press(page, "Pause");
  await assertExact(page, engine);
  const paused = await stepOf(page);
  await press(page, "Next step");
  await page.clock.runFor(1500);
  assert.equal(await stepOf(page), paused + 1);
  await assertExact(page, engine);

  const { x, y, width } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.3, y + 5, { steps: 3 });
  await settled(page);
  await page.clock.runFor(150);
  await assertExact(page, engine);
  await page.mouse.move(x + width * 0.05, y + 5);
  await page.mouse.up();
  await assertExact(page, engine);
});
