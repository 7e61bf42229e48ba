import assert from "node:assert/strict";
import { test } from "node:test";
import { construct, gridOf, open, PHONE, PROJECTOR, setOrder, square, windowOf } from "./harness.js";

/** The smallest font in the cells, and how many numbers or margins run into a neighbour. */
function legibility(page) {
  return square(page).evaluate(({ shadowRoot }) => {
    const textBox = (element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return range.getBoundingClientRect();
    };
    const cells = [...shadowRoot.querySelectorAll("[part=cell]")];
    const margins = [...shadowRoot.querySelectorAll(".below button")].map(textBox);
    return {
      measured: [...cells.map(textBox), ...margins].some(({ width }) => width > 0) && margins.length > 0,
      font: Number.parseFloat(getComputedStyle(cells[0]).fontSize),
      crowded:
        cells.filter((cell) => textBox(cell).width > cell.offsetWidth).length +
        margins.filter(
          (box, index) =>
            index > 0 &&
            box.left < margins[index - 1].right &&
            Math.abs(box.top - margins[index - 1].top) < 5,
        ).length,
    };
  });
}

// The second height is what a browser's own bars leave of that screen.
for (const height of [1080, 940]) {
  test(`every order to 30 is whole and legible at 1920 × ${height}`, async (t) => {
    const page = await open(t, "", { viewport: { width: 1920, height } });
    for (let order = 3; order <= 30; order++) {
      await setOrder(page, String(order));
      assert.deepEqual(await gridOf(square(page)), construct(order).rows());
      await square(page).evaluate((element) => element.seek(element.order));
      const { measured, font, crowded } = await legibility(page);
      assert.ok(measured && font >= 11 && crowded === 0, `order ${order}: ${font} px, ${crowded} crowded`);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
  });
}

test("on a phone the square and its field or its question are on the first screen", async (t) => {
  for (const address of ["#order=4", "#order=10&lang=zh", "#order=1000000", "#order=6&tab=practice"]) {
    const page = await open(t, address, PHONE);
    const practice = address.includes("practice");
    for (const selector of practice ? ["#prompt", "#exercise table"] : ["#order", "#learn table"]) {
      // What is hidden has no box, and fails here.
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      assert.ok(x >= 0 && x + width <= 360 && y + height <= 640, `${address}: ${selector}`);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

for (const [name, order, device] of [
  ["a projector", 1002, PROJECTOR],
  ["a phone", 22, PHONE],
]) {
  test(`on ${name}, order ${order} gets a window that follows the action and can be moved`, async (t) => {
    const page = await open(t, `#order=${order}`, device);
    const expected = construct(order);
    let at;
    for (const phase of expected.phases.slice(2, 6)) {
      at = phase.end;
      await square(page).evaluate((element, at) => element.seek(at), at);
      const { cells, area } = await windowOf(page);
      assert.deepEqual(cells, expected.window(area, at));
      assert.ok(cells.flat().includes(expected.step(at - 1).values[1]), phase.id);
    }
    const { measured, crowded } = await legibility(page);
    assert.deepEqual([measured, crowded], [true, 0]);

    const before = (await windowOf(page)).area;
    const { x, y, width, height } = await square(page)
      .locator("[part=cell]")
      .nth(before.width * 4 + 3)
      .boundingBox();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + 5 - 2 * width, y + 5 - 3 * height, { steps: 4 });
    await page.mouse.up();
    const dragged = await windowOf(page);
    assert.deepEqual(dragged.area, { ...before, row: before.row + 3, column: before.column + 2 });
    assert.deepEqual(dragged.cells, expected.window(dragged.area, at));

    await page.locator("#about button").last().focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowUp");
    assert.equal((await windowOf(page)).area.row, before.row + 2);
  });
}
