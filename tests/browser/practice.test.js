import assert from "node:assert/strict";
import { test } from "node:test";
import { construct, gridOf, marginsOf, open, PHONE, press } from "./harness.js";

const board = (page) => page.locator("#exercise");
const prompt = (page) => page.locator("#prompt").innerText();
const cell = (page, order, [row, column]) =>
  board(page)
    .locator(".cell")
    .nth(row * order + column);

const PICKERS = {
  mouse: (page, order, target) => cell(page, order, target).click(),
  touch: (page, order, target) => cell(page, order, target).tap(),
  async keyboard(page, order, [row, column]) {
    await board(page).locator('.cell[tabindex="0"]').focus();
    const keys = [
      ["ArrowUp", order],
      ["ArrowLeft", order],
      ["ArrowDown", row],
      ["ArrowRight", column],
      ["Enter", 1],
    ];
    for (const key of keys.flatMap(([key, count]) => Array(count).fill(key))) await page.keyboard.press(key);
  },
};

for (const [order, way, method] of [
  [5, "touch", "siamese"],
  [5, "mouse", "yanghui"],
  [4, "keyboard", "double-flip"],
  [6, "mouse", "jing"],
  [4, "mouse", "diagonal"],
  [6, "mouse", "strachey"],
  [6, "mouse", "lux"],
]) {
  test(`order ${order} is built by ${method} with the ${way}, and the end counts the first tries`, async (t) => {
    const page = await open(t, `#order=${order}&method=${method}&tab=practice`, way === "touch" ? PHONE : {});
    const square = construct(order, { method });
    const steps = Array.from({ length: square.stepCount }, (_, index) => square.step(index)).filter(
      ({ kind, rule }) => kind === "swap" || kind === "move" || rule,
    );
    await PICKERS[way](page, order, [order - 1, 1]);
    for (const step of steps) {
      assert.match(await prompt(page), new RegExp(`does ${step.value ?? step.values[0]} `));
      await PICKERS[way](page, order, step.cell ?? step.cells[1]);
    }
    assert.deepEqual(await gridOf(board(page)), square.rows());
    assert.match(
      await prompt(page),
      new RegExp(`${steps.length - 1} of ${steps.length} right at the first try`),
    );
  });
}

test("a miss gives the rule, and only a second miss or a request gives the cell", async (t) => {
  const page = await open(t, "#order=3&tab=practice");
  const revealed = async () => [
    await page.locator(".answer").count(),
    /row \d, column \d/.exec(await prompt(page))?.[0],
  ];
  await cell(page, 3, [0, 1]).dblclick();
  await cell(page, 3, [1, 1]).dblclick();
  assert.match(await prompt(page), /leave by the top/);
  assert.deepEqual(await revealed(), [0, undefined]);
  await cell(page, 3, [1, 2]).click();
  assert.deepEqual(await revealed(), [1, "row 3, column 3"]);
  await cell(page, 3, [2, 2]).click();
  await press(page, "Show me");
  assert.deepEqual(await revealed(), [1, "row 2, column 1"]);

  await press(page, "中文");
  assert.match(await prompt(page), /3 应该填在哪一格/);
  await press(page, "6");
  await cell(page, 6, [0, 0]).click();
  assert.match(await prompt(page), /对称位置/);
});

test("on a phone, no miss moves the board", async (t) => {
  const page = await open(t, "#order=6&method=lux&tab=practice", PHONE);
  const place = () => board(page).locator("table").boundingBox();
  const before = await place();
  for (const column of [0, 5]) {
    await cell(page, 6, [4, column]).tap();
    assert.match(await prompt(page), /Not that one/);
    assert.deepEqual(await place(), before);
  }
});

test("free play: tiles and cells in either order, live sums, and any magic square wins", async (t) => {
  const page = await open(t, "#tab=practice", PHONE);
  const tile = (number) => page.locator("#tiles").getByText(String(number), { exact: true });
  const place = async (order, numbers) => {
    for (const [index, number] of numbers.entries()) {
      const taps = [tile(number), board(page).locator(".cell").nth(index)];
      for (const target of index % 2 ? taps.reverse() : taps) await target.tap();
    }
    assert.deepEqual((await gridOf(board(page))).flat().slice(0, order * order), numbers);
  };
  await press(page, "Free play");
  await place(3, [7, 2, 6, 9, 5, 1, 4, 3, 8]);
  assert.match(await prompt(page), /not all the same/);
  await press(page, "What sum?");
  const margins = await marginsOf(board(page));
  assert.deepEqual([margins["row 0"], margins["column 0"]], ["15✓", "20"]);
  assert.match(await prompt(page), /3 lines are not right/);
  for (const column of [0, 1, 0]) await cell(page, 3, [0, column]).tap();
  assert.match(await prompt(page), /You made a magic square.*15/);

  await press(page, "4 × 4");
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok((await tile(16).boundingBox()).y + 44 <= PHONE.viewport.height);
  await place(4, [16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1]);
  assert.match(await prompt(page), /You made a magic square.*34/);
  await press(page, "Start again");
  assert.deepEqual((await gridOf(board(page))).flat(), Array(16).fill(null));
  await press(page, "3 × 3");
  assert.match(await prompt(page), /You made a magic square/);
});

test("a cell of the previous swap is a miss, and a double tap is not", async (t) => {
  const page = await open(t, "#order=6&tab=practice");
  await cell(page, 6, [5, 3]).dblclick();
  assert.match(await prompt(page), /1 of 14 done.*Right\./s);
  await cell(page, 6, [5, 3]).click();
  assert.match(await prompt(page), /Not that one/);
  await page.keyboard.press("ControlOrMeta+Z");
  assert.match(await prompt(page), /0 of 14 done/);
  await press(page, "Redo");
  assert.match(await prompt(page), /1 of 14 done/);
});
