import assert from "node:assert/strict";
import { test } from "node:test";
import { captionOf, construct, gridOf, marginsOf, open, press, square, stepOf } from "./harness.js";

const center = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const cellBox = (page, index) => page.locator("magic-square [part=cell]").nth(index).boundingBox();
const playing = (page) => square(page).evaluate((element) => element.playing);

for (const order of [5, 8, 10]) {
  test(`order ${order}: every step shows the engine's cells, sums and numbers`, async (t) => {
    const page = await open(t, `#order=${order}&step=0&sums=total`, { reducedMotion: "reduce" });
    const expected = construct(order);
    for (let at = 1; at <= expected.stepCount; at++) {
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await gridOf(square(page)), expected.rows(at));
      const margins = await marginsOf(square(page));
      const line = at % order;
      assert.deepEqual(
        [`row ${line}`, `column ${line}`, "diagonal 0", "diagonal 1"].map((name) =>
          BigInt(margins[name].replace("✓", "")),
        ),
        [expected.rowSum(line, at), expected.columnSum(line, at), ...expected.diagonalSums(at)],
      );
      const { value, values = value ? [value] : [] } = expected.step(at - 1);
      const caption = await captionOf(page);
      for (const number of values) assert.match(caption, new RegExp(`\\b${number}\\b`));
    }
  });
}

test("buttons and keys do the same", async (t) => {
  const page = await open(t, "#order=6");
  const moves = [
    ["Start", "Home", 0],
    ["Next phase", "Shift+ArrowRight", 36],
    ["Next step", "ArrowRight", 37],
    ["Next phase", "Shift+ArrowRight", 41],
    ["Previous step", "ArrowLeft", 40],
    ["Previous phase", "Shift+ArrowLeft", 37],
    ["End", "End", 51],
  ];
  for (const byKey of [true, false]) {
    for (const [name, key, step] of moves) {
      await (byKey ? page.keyboard.press(key) : press(page, name));
      assert.equal(await stepOf(page), step, byKey ? key : name);
    }
  }
});

test("play starts over, counts in two seconds, obeys the speed and stops at the end", async (t) => {
  const page = await open(t, "#order=8", { frozen: true });
  await press(page, "Play");
  await page.clock.runFor(2100);
  assert.equal(await stepOf(page), 65);
  await page.keyboard.press(" ");
  await page.clock.runFor(5000);
  assert.deepEqual([await stepOf(page), await playing(page)], [65, false]);
  await page.getByTitle("How it plays").click();
  await page.getByLabel("Speed").selectOption("4");
  await page.locator("#method").click();
  await page.keyboard.press("+");
  await page.keyboard.press(" ");
  await page.clock.runFor(6000);
  assert.deepEqual([await stepOf(page), await playing(page)], [96, false]);
});

test("order 999,998 plays through in a minute", async (t) => {
  const page = await open(t, "#order=999998&speed=8", { frozen: true });
  await press(page, "Play");
  await page.clock.runFor(60_000 / 8);
  assert.deepEqual([await stepOf(page), await playing(page)], [construct(999_998).stepCount, false]);
});

test("two numbers travel to each other's cell, and the margins change as they land", async (t) => {
  const page = await open(t, "#order=6&step=49", { frozen: true });
  const [top, bottom] = [center(await cellBox(page, 6)), center(await cellBox(page, 24))];
  const twelve = async () => center(await page.locator(".token", { hasText: "12" }).boundingBox());
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await page.locator(".token").allTextContents(), ["12", "30"]);
  assert.ok(distance(await twelve(), top) < 2);
  await page.clock.runFor(1020);
  assert.ok(distance(await twelve(), bottom) < 10);
  assert.equal((await marginsOf(square(page)))["row 1"], "−18");
  await page.clock.runFor(100);
  assert.equal((await marginsOf(square(page)))["row 1"], "✓");
  assert.equal(await page.locator(".mended").count(), 2);
  assert.equal(await page.locator(".token, .veiled").count(), 0);
});

test("a wrap steps off the edge first, and a blocked move shows the cell it wanted", async (t) => {
  const page = await open(t, "#order=3&step=1", { frozen: true });
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(500);
  assert.ok(center(await page.locator(".token").boundingBox())[1] < (await cellBox(page, 2)).y);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(500);
  assert.deepEqual(await page.locator(".taken, .token.refused").allTextContents(), ["1", "4"]);
});

test("the 井 is drawn at its step, and the cells of the phase are lit", async (t) => {
  const page = await open(t, "#order=6&step=36", { reducedMotion: "reduce" });
  const covered = (shape) =>
    square(page).evaluate(({ shadowRoot }, shape) => {
      const boxes = [...shadowRoot.querySelectorAll(shape)].map((element) => element.getBoundingClientRect());
      return [...shadowRoot.querySelectorAll("[part=cell]")].flatMap((cell, index) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        const [cx, cy] = [x + width / 2, y + height / 2];
        return boxes.some((box) => box.left < cx && cx < box.right && box.top < cy && cy < box.bottom)
          ? [index + 1]
          : [];
      });
    }, shape);
  assert.deepEqual(await covered(".mark"), []);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(
    await covered(".mark"),
    [2, 5, 7, 8, 9, 10, 11, 12, 14, 17, 20, 23, 25, 26, 27, 28, 29, 30, 32, 35],
  );
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await covered(".lit"), [3, 4, 13, 18, 19, 24, 33, 34]);
});

test("fast clicking and dragging leave nothing stale", async (t) => {
  const page = await open(t, "#order=10&step=105", { frozen: true });
  for (const key of "RRRLRRLLLRRRRRLR") {
    await page.keyboard.press(key === "R" ? "ArrowRight" : "ArrowLeft");
    await page.clock.runFor(40);
    assert.deepEqual(await gridOf(square(page)), construct(10).rows(await stepOf(page)));
    assert.equal(await page.locator(".veiled").count(), 2);
  }
  const segments = await page.locator(".segment").all();
  assert.equal(segments.length, 9);
  await segments[0].hover();
  await page.mouse.down();
  for (const [index, { start, end }] of construct(10).phases.entries()) {
    const { x, y, width } = await segments[index].boundingBox();
    assert.ok(width >= 44);
    await page.mouse.move(x + width - 1, y);
    const step = await stepOf(page);
    assert.ok(step > start && step <= end);
    assert.deepEqual(await gridOf(square(page)), construct(10).rows(step));
    assert.equal(await page.locator(".token, .veiled").count(), 0);
  }
});

test("the margins show differences, or totals, and tick only a full line", async (t) => {
  const page = await open(t, "#order=4&step=16");
  const firstColumns = async () =>
    Object.entries(await marginsOf(square(page)))
      .filter(([line]) => /column [03]|diagonal 0/.test(line))
      .map(([, text]) => text);
  assert.deepEqual(await firstColumns(), ["−6", "+6", "✓"]);
  await page.getByLabel("Show totals").check();
  assert.deepEqual(await firstColumns(), ["28", "40", "34✓"]);

  const zeroSum = await open(t, "#order=3&first=-4&step=0");
  assert.deepEqual(new Set(Object.values(await marginsOf(square(zeroSum)))), new Set([""]));
});
