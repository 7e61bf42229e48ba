// An author's page, written against the released script.

import assert from "node:assert/strict";
import { test } from "node:test";
import { construct, openHost, SCRIPT, square } from "../browser/harness.js";
import { assertRecorded } from "./recorded.js";
import { gridsIn } from "./seen.js";

test("the element answers an author's script as it did", async (t) => {
  const page = await openHost(t, `${SCRIPT}<magic-square order="6" step="rectangles"></magic-square>`);
  const diary = await page.locator("magic-square").evaluate(async (square) => {
    const diary = [];
    for (const name of ["step", "phase", "end"])
      square.addEventListener(`magic-${name}`, ({ detail }) =>
        diary.push(`${name} ${JSON.stringify(detail)}`),
      );
    square.addEventListener("magic-error", ({ detail }) => diary.push(`error ${detail.code}`));
    const parts = (name) => [...square.shadowRoot.querySelectorAll(`[part~=${name}]`)];
    const shown = (name) => parts(name).some((part) => part.checkVisibility());
    const acts = [
      () => square.next(),
      () => square.previous(),
      () => square.seek("top-center"),
      () => square.seek(51),
      () => square.seek(52),
      () => square.seek(0),
      () => Object.assign(square, { order: "4", step: 17, first: 0, increment: 5 }),
      () => Object.assign(square, { step: null, method: "diagonal", controls: "none" }),
      () => square.setAttribute("method", "lux"),
      () => Object.assign(square, { order: 6, from: "fill", step: 5, caption: "none" }),
    ];
    for (const act of acts) {
      act();
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const cells = shown("grid") ? parts("cell").map((cell) => cell.textContent || "_") : [];
      const visible = ["grid", "controls", "caption", "error"].filter(shown);
      diary.push(`${square.stepCount} steps; ${visible.join(" ")}; ${cells.join(" ")}`);
    }
    square.removeAttribute("caption");
    square.focus();
    diary.push(`focused ${document.activeElement === square}`);
    return diary;
  });
  assertRecorded("author", "element", diary);
});

test("the global MagicSquare offers what it did", async (t) => {
  const page = await openHost(t, SCRIPT);
  const answers = await page.evaluate(async () => {
    const { init, construct, MagicSquareError } = window.MagicSquare;
    await init();
    const square = construct("六阶", { first: -3, increment: 2 });
    const calls = [
      () => [square.order, square.method, square.constant, square.stepCount, square.phases[2].id],
      () => [square.step(0), square.step(36), square.step(40)].map((step) => Object.entries(step).sort()),
      () => [square.cell(1, 2), square.cell(5, 5, 3), square.rows(8)[1]],
      () => square.window({ row: 1, column: 2, height: 2, width: 3 }, 44),
      () => [square.rowSum(0, 36), square.columnSum(1), square.diagonalSums(7)],
      () => [[...square.cells()], [...construct(3).cells(new Int32Array(9))]],
      () => ["text", "aligned", "json", "latex"].map((format) => construct(3).toText(format, 4)),
      () => construct("6.5"),
      () => construct(2),
      () => construct(1_000_001),
      () => construct(6, { method: "diagonal" }),
      () => construct(6, { increment: 0 }),
      () => square.cell(6, 0),
      () => construct(2501).rows(),
    ];
    return calls.map((call) => {
      try {
        return JSON.stringify(call(), (_, value) => (typeof value === "bigint" ? `${value}n` : value));
      } catch (error) {
        const worded = error instanceof MagicSquareError && error.message.length > 10;
        return `${error.name} ${error.code} ${worded} ${Object.entries(error.details).sort().join(" ")}`;
      }
    });
  });
  assertRecorded("author", "global", answers);
});

const CENTER = String(construct(1000).cell(499, 19));
const TAGS = [
  'square="4,9,2;3,,7;8,1,6"',
  'square="-1,4,-3;-2,0,2;3,-4,1" sums="total"',
  'square="1,2;3"',
  'order="3" method="yanghui" step="top-bottom"',
  'order="6" step="rectangles" intro',
  'order="6" step="rectangles" pace="phase" pauses',
  'order="5" step="0" pace="phase" colors="places"',
  'order="1000" row="500" column="20" colors="groups"',
];

for (const attributes of TAGS) {
  test(`<magic-square ${attributes}> shows what it did`, async (t) => {
    const page = await openHost(t, `${SCRIPT}<magic-square ${attributes}></magic-square>`);
    const parts = [];
    for (const part of ["grid", "controls", "caption", "error"])
      if (await page.locator(`[part~=${part}]`).isVisible()) parts.push(part);
    const [grid = ""] = await gridsIn(page);
    // The size of a window is no promise, but its center is.
    const shown = attributes.includes("row=") ? grid.split(" ").includes(CENTER) : grid;
    const properties = await square(page).evaluate((element) => {
      const names = ["square", "step", "stepCount", "intro", "row", "column", "pace", "pauses", "colors"];
      const before = names.map((name) => `${name}=${element[name]}`).join(" ");
      element.next();
      return `${before}; then step=${element.step}`;
    });
    assertRecorded("author", attributes, [parts.join(" "), shown, properties]);
  });
}

test("children in the two slots stand before and after the parts, and any other child gives way", async (t) => {
  const children = '<p slot="after">Last</p><p>Fallback</p><p slot="before">First</p>';
  const page = await openHost(t, `${SCRIPT}<magic-square>${children}</magic-square>`);
  const inOrder = [
    page.getByText("First", { exact: true }),
    page.locator("[part~=grid]"),
    page.locator("[part~=caption]"),
    page.getByText("Last", { exact: true }),
  ];
  const tops = await Promise.all(inOrder.map(async (part) => (await part.boundingBox()).y));
  assert.deepEqual(
    tops,
    tops.toSorted((a, b) => a - b),
  );
  assert.equal(await page.getByText("Fallback").isVisible(), false);
});
