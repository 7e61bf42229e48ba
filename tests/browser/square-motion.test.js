// Phases as one motion, colors, ghost cells and figures, in the element.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  captionOf,
  construct,
  gridOf,
  marginsOf,
  openHost,
  press,
  SCRIPT,
  square,
  stepOf,
} from "./harness.js";

const host = (t, attributes, options) =>
  openHost(t, `${SCRIPT}<magic-square ${attributes}></magic-square>`, {
    viewport: { width: 800, height: 900 },
    ...options,
  });
const center = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const cellCenter = async (page, index) => center(await page.locator("[part=cell]").nth(index).boundingBox());
const leftovers = (page) => page.locator(".overlay *, .veiled, .vacant").count();

test("a band turns over about its axis, both ways, and the margins settle as it lands", async (t) => {
  const page = await host(t, 'order="8" step="64"', { frozen: true });
  const [left, right] = [await cellCenter(page, 16), await cellCenter(page, 23)];
  const seventeen = async () => center(await page.locator(".tile").getByText("17").boundingBox())[0];
  for (const [button, from, to, before, after] of [
    ["Next phase", left, right, "−28", "✓"],
    ["Previous phase", right, left, "✓", "−28"],
  ]) {
    await press(page, button);
    assert.equal(await page.locator(".leaf .tile").count(), 32);
    assert.ok(Math.abs((await seventeen()) - from[0]) < 2);
    await page.clock.runFor(900);
    assert.ok(Math.abs((await seventeen()) - (from[0] + to[0]) / 2) < 25);
    assert.match(await captionOf(page), /^Reverse the middle rows/);
    await page.clock.runFor(850);
    assert.ok(Math.abs((await seventeen()) - to[0]) < 2);
    assert.equal((await marginsOf(square(page)))["column 0"], before);
    await page.clock.runFor(150);
    assert.deepEqual([(await marginsOf(square(page)))["column 0"], await leftovers(page)], [after, 0]);
  }
});

test("a motion that is cut short leaves nothing behind, and reduced motion has none", async (t) => {
  const page = await host(t, 'order="10" step="0" pace="phase"', { frozen: true });
  for (const { end } of construct(10).phases) {
    await press(page, "Next step");
    await page.clock.runFor(100);
    assert.deepEqual(await gridOf(square(page)), construct(10).rows(end));
  }
  assert.ok((await leftovers(page)) > 0);
  await press(page, "Start");
  assert.equal(await leftovers(page), 0);

  const still = await host(t, 'order="8" step="64"', { reducedMotion: "reduce", frozen: true });
  await press(still, "Next phase");
  assert.deepEqual([await stepOf(still), await leftovers(still)], [80, 0]);
});

test("a windowed square shows the motion in its overview", async (t) => {
  const page = await host(t, 'order="1000" step="flip-rows"', { frozen: true });
  const bandEdge = () =>
    page.locator("canvas").evaluate((canvas) => {
      const [red, , blue, alpha] = canvas
        .getContext("2d")
        .getImageData(canvas.width / 10, canvas.width / 2, 1, 1).data;
      return alpha === 0 ? "gone" : red > blue ? "yellow" : "blue";
    });
  const seen = [await bandEdge()];
  await press(page, "Next phase");
  for (const time of [800, 1200]) {
    await page.clock.runFor(time);
    seen.push(await bandEdge());
  }
  assert.deepEqual(seen, ["yellow", "gone", "blue"]);
});

test("one menu holds the speed, the pace and the pauses, and the keys work on after it", async (t) => {
  const page = await host(t, 'order="8" step="0"', { frozen: true });
  await page.getByTitle("How it plays").click();
  await page.getByLabel("A phase at a time").check();
  await page.getByLabel("Speed").focus();
  await page.getByLabel("Speed").selectOption("2");
  for (const key of ["ArrowRight", "ArrowRight", "+"]) await page.keyboard.press(key);
  assert.deepEqual([await stepOf(page), await page.locator(".tempo summary").innerText()], [80, "4×"]);
  await page.keyboard.press("Escape");
  assert.ok(await page.getByLabel("Pause after each phase").isHidden());
});

test("colors follow each number's group or place, with a sign besides", async (t) => {
  const page = await host(t, 'order="6" step="44"');
  const numbers = construct(6).rows(44).flat();
  for (const [colors, levelOf] of [
    ["groups", (number) => Math.floor((number - 1) / 6)],
    ["places", (number) => (number - 1) % 6],
    ["none", () => 0],
  ]) {
    await square(page).evaluate((element, colors) => element.setAttribute("colors", colors), colors);
    const looks = await page
      .locator("[part=cell]")
      .evaluateAll((cells) =>
        cells.map((cell) => [getComputedStyle(cell).background, getComputedStyle(cell, "::before").content]),
      );
    const alike = (values) => values.map((value) => values.indexOf(value));
    for (const cue of [0, 1])
      assert.deepEqual(alike(looks.map((look) => look[cue])), alike(numbers.map(levelOf)), colors);
  }
  assert.deepEqual((await gridOf(square(page))).flat(), numbers);
});

test("ghost cells stand outside the square, clear of its margins, and are no cells", async (t) => {
  for (const [attributes, ghosts] of [
    ['order="3" path sums="total"', ["2", "3", "8", "9"]],
    ['order="3" method="yanghui" step="9" sums="total"', ["1", "3", "7", "9"]],
  ]) {
    const page = await host(t, attributes);
    assert.deepEqual((await page.locator("[data-cell]").allTextContents()).sort(), ghosts);
    assert.equal(await page.locator("[part=cell]").count(), 9);
    const collisions = await square(page).evaluate(({ shadowRoot }) => {
      const boxes = (selector) =>
        [...shadowRoot.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
      const [frame] = boxes(".room");
      const meet = (a, b) =>
        a.left < b.right - 2 && b.left < a.right - 2 && a.top < b.bottom - 2 && b.top < a.bottom - 2;
      const inside = (box) =>
        box.left >= frame.left &&
        box.right <= frame.right &&
        box.top >= frame.top &&
        box.bottom <= frame.bottom;
      return boxes(".ghost").filter(
        (ghost) => !inside(ghost) || boxes(".cell, [data-line]").some((box) => meet(ghost, box)),
      ).length;
    });
    assert.equal(collisions, 0, attributes);
  }
});

test("the figure of an odd order is a strip, with each number on its cell", async (t) => {
  const page = await host(t, 'order="3" stage="1"');
  const panels = await page.locator(".panel").all();
  assert.equal(panels.length, 9);
  for (const [index, panel] of panels.entries()) {
    assert.deepEqual(await gridOf(panel), construct(3).rows(index + 1));
    const [cell, ring] = await Promise.all(
      [panel.locator("[part=cell]").getByText(`${index + 1}`), panel.locator(".active")].map(async (part) =>
        center(await part.boundingBox()),
      ),
    );
    assert.ok(Math.hypot(cell[0] - ring[0], cell[1] - ring[1]) < 2);
  }
  await square(page).evaluate((element) => element.setAttribute("order", "7"));
  assert.equal(new Set(await page.locator(".panel .note").allTextContents()).size, 6);
  await square(page).evaluate((element) => element.removeAttribute("stage"));
  assert.deepEqual(await gridOf(square(page)), construct(7).rows());
});

test("the board shows only what can be read: no difference by a blank, no key to ticks, no labels at order 3", async (t) => {
  const page = await host(t, 'step="0"');
  const shown = async () => [
    Object.values(await marginsOf(square(page))).join(""),
    await page.locator(".note").innerText(),
    await page.locator("th:visible").count(),
  ];
  assert.deepEqual(await shown(), ["", "", 0]);
  await press(page, "End");
  assert.deepEqual(await shown(), ["✓".repeat(8), "", 0]);
  await square(page).evaluate((element) => Object.assign(element, { order: 4, step: 16 }) && null);
  assert.deepEqual((await shown()).slice(1), ["Margins: how far each line's sum is from 34", 8]);
});

test("the arithmetic is folded behind the reason, and stays open from step to step", async (t) => {
  const page = await host(t, 'order="8" step="65"');
  assert.doesNotMatch(await captionOf(page), /28 short/);
  await page.getByText("After this phase, every column is right").click();
  assert.match(await captionOf(page), /Column 1 was 28 short/);
  await page.keyboard.press("ArrowRight");
  assert.match(await captionOf(page), /Column 2 was 20 short/);
});

test("a long line's margin gives its sum, and no addition with its middle left out", async (t) => {
  const page = await host(t, 'order="102"');
  await page.locator('[data-line="row 0"]').hover();
  assert.equal(await page.locator(".note").innerText(), "Row 1 adds up to 530655, just right");
});

test("on a phone no margin runs into another, and a diagonal keeps its tick on its last line", async (t) => {
  for (const attributes of [
    'order="10" sums="total"',
    'order="102" sums="total"',
    'order="999998" step="rectangles"',
    'order="999998" sums="total"',
  ]) {
    const page = await host(t, attributes, { viewport: { width: 360, height: 640 } });
    const { count, faults } = await square(page).evaluate(({ shadowRoot }) => {
      const lines = [...shadowRoot.querySelectorAll("[data-line]")].flatMap((margin) => {
        const range = document.createRange();
        range.selectNodeContents(margin);
        return [...range.getClientRects()].map((box) => ({ box, margin }));
      });
      const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
      const faults = lines.filter(
        ({ box, margin }) =>
          box.left < 0 ||
          box.right > 360 ||
          (margin.textContent.length > 3 && box.width < 14) ||
          lines.some((other) => other.margin !== margin && meet(box, other.box)),
      );
      return { count: lines.length, faults: faults.map(({ margin }) => margin.textContent) };
    });
    assert.ok(count >= 5);
    assert.deepEqual(faults, [], attributes);
  }
});

test("the square is called magic only when the last phase has landed", async (t) => {
  const page = await host(t, 'order="8" step="flip-columns"', { frozen: true });
  await press(page, "Next phase");
  await page.clock.runFor(900);
  assert.match(await captionOf(page), /^Reverse the middle columns/);
  await page.clock.runFor(1100);
  assert.match(await captionOf(page), /^A magic square/);
});

test("a step back names the pair that is in the air, and then the step before", async (t) => {
  const page = await host(t, 'order="6" step="51"', { frozen: true });
  const named = (values) => new RegExp(`^Swap ${values[0]} and ${values[1]}\\b`);
  await press(page, "Previous step");
  await page.clock.runFor(200);
  const flying = construct(6).step(50).values;
  assert.deepEqual(await page.locator(".token").allTextContents(), flying.map(String));
  assert.match(await captionOf(page), named(flying));
  await page.clock.runFor(3000);
  assert.match(await captionOf(page), named(construct(6).step(49).values));
});

test("a negative number is drawn with a minus sign, and copied with a hyphen", async (t) => {
  const page = await host(t, 'order="3" first="-4" step="1"', { frozen: true });
  const cell = page.locator("[part=cell]").nth(1);
  const drawn = await cell.evaluate(({ children: [minus, hyphen], textContent }) => [
    getComputedStyle(minus, "::before").content,
    hyphen.offsetWidth,
    textContent,
  ]);
  assert.deepEqual(drawn, ['"−"', 0, "-4"]);
  await press(page, "Next step");
  assert.deepEqual(await page.locator(".token").allTextContents(), ["−3"]);
});
