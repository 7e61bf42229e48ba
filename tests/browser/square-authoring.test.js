// What an author's page may do to the element, and the slips that an author makes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { captionOf, construct, gridOf, home, openHost, SCRIPT, settled, square } from "./harness.js";

const FULL_SCRIPT = `<script src="${home}dist/magic-square-full.js"></script>`;
const [LIGHT, DARK] = ["rgb(246, 241, 230)", "rgb(27, 25, 23)"];
const tag = (attributes) => `<magic-square ${attributes}></magic-square>\n`;
const set = (page, options) =>
  square(page).evaluate((element, options) => void Object.assign(element, options), options);

/** The color that is painted behind each element's first cell. */
const papersOf = (page) =>
  page.locator("magic-square, magic-square-check").evaluateAll((all) =>
    all.map(({ shadowRoot }) => {
      let color = "rgba(0, 0, 0, 0)";
      for (
        let node = shadowRoot.querySelector("table");
        node && color.startsWith("rgba");
        node = node.parentElement
      )
        color = getComputedStyle(node).backgroundColor;
      return color;
    }),
  );

function keepWarnings() {
  window.warnings = [];
  console.warn = (message) => window.warnings.push(message);
}
const warningsOf = (page) => page.evaluate(() => window.warnings);

test("base counts the labels and the caption from 0", async (t) => {
  const page = await openHost(t, SCRIPT + tag('order="4" step="17" base="0"'));
  assert.deepEqual(await page.locator("th[scope=row]").allTextContents(), ["0", "1", "2", "3"]);
  assert.match(await captionOf(page), /row 1 is reversed/);
  await set(page, { base: null });
  assert.match(await captionOf(page), /row 2 is reversed/);
});

test("it keeps its paper under a reset, and follows the scheme that its page declares", async (t) => {
  const reset = "<style>*:where(:not(html, style, script)) { all: unset; display: revert }</style>";
  const elements = `${tag("")}<magic-square-check square="1"></magic-square-check>\n${tag('theme="dark"')}`;
  const page = await openHost(t, reset + FULL_SCRIPT + elements, { colorScheme: "dark" });
  const declare = (scheme) =>
    page.evaluate((scheme) => document.documentElement.style.setProperty("color-scheme", scheme), scheme);
  assert.deepEqual(await papersOf(page), [DARK, DARK, DARK]);
  await declare("only light");
  assert.deepEqual(await papersOf(page), [LIGHT, LIGHT, DARK]);
  await declare("light dark");
  assert.deepEqual(await papersOf(page), [DARK, DARK, DARK]);
  await page.emulateMedia({ colorScheme: "light" });
  await settled(page);
  assert.deepEqual(await papersOf(page), [LIGHT, LIGHT, DARK]);
  await declare("normal");
  await page.evaluate(() =>
    document.head.insertAdjacentHTML("beforeend", '<meta name="color-scheme" content="dark">'),
  );
  assert.deepEqual(await papersOf(page), [DARK, DARK, DARK]);
});

test("on a phone it leaves room for a listing, and its caption's box fits the words", async (t) => {
  const squares = [5, 6, 8, 10].flatMap((order) => [
    tag(`order="${order}"`),
    tag(`order="${order}" lang="zh"`),
  ]);
  const page = await openHost(t, SCRIPT + squares.join(""), { viewport: { width: 390, height: 844 } });
  for (const index of squares.keys()) {
    const element = page.locator("magic-square").nth(index);
    const order = Number(await element.getAttribute("order"));
    assert.deepEqual(await gridOf(element), construct(order).rows());
    assert.ok((await element.boundingBox()).height <= 530, `order ${order}`);
    const [box, words] = [
      element.locator("[part=caption]"),
      element.locator("[part=caption] p:visible").last(),
    ];
    const [outer, inner] = [await box.boundingBox(), await words.boundingBox()];
    assert.ok(outer.y + outer.height - (inner.y + inner.height) < 16);
  }
});

test("squares of different orders line up side by side", async (t) => {
  const squares = [3, 4, 5, 6].map((order) => tag(`order="${order}"`)).join("");
  const page = await openHost(
    t,
    `${SCRIPT}<div style="display: grid; grid: auto / repeat(4, 1fr)">${squares}</div>`,
  );
  const edges = await page.locator("magic-square").evaluateAll((all) =>
    all.map(({ shadowRoot }) => {
      const boxOf = (part, index) =>
        [...shadowRoot.querySelectorAll(`[part=${part}]`)].at(index).getBoundingClientRect();
      return [
        boxOf("cell", 0).top,
        boxOf("cell", -1).bottom,
        boxOf("controls", 0).top,
        boxOf("caption", 0).top,
      ];
    }),
  );
  assert.equal(edges.length, 4);
  for (const [edge, slack] of [1, 4, 0, 0].entries())
    assert.ok(
      edges.every((own) => Math.abs(own[edge] - edges[0][edge]) <= slack),
      JSON.stringify(edges),
    );
});

test("a misspelt attribute is named in the console, and a page's own attributes are not", async (t) => {
  const own =
    'id="a" class="b" style="margin: 0" role="figure" part="c" slot="d" title="e" data-step="1" x-ref="f"';
  const elements = `${tag(`oder="8" colours="groups" form="fill" ${own}`)}<magic-square-check sqaure="1"></magic-square-check>`;
  const page = await openHost(t, FULL_SCRIPT + elements, { script: keepWarnings });
  assert.deepEqual(
    (await warningsOf(page)).map((warning) => warning.match(/"\w+"/g).join(" ")),
    ['"oder" "order"', '"colours" "colors"', '"form" "from"', '"sqaure" "square"'],
  );
});

test("a flag that says no is off, and a true minus sign is a minus", async (t) => {
  const page = await openHost(
    t,
    SCRIPT + tag('autoplay="no" loop="Off" path="yes" first="−5"') + tag('square="−5"'),
  );
  const read = await square(page).evaluate(({ autoplay, loop, path, first, step }) => [
    autoplay,
    loop,
    path,
    first,
    step,
  ]);
  assert.deepEqual(read, [false, false, true, -5, 9]);
  assert.deepEqual(await gridOf(page.locator("magic-square").last()), [[-5]]);
});

test("an error in `square` names its cell or its row", async (t) => {
  const page = await openHost(t, SCRIPT + tag(""));
  const cases = [
    ["4,9,2;3,5s,7;8,1,6", "en", /^Row 2, column 2 has "5s"/],
    ["4，9，2；3，，7；8，1，0.5", "zh", /^第 3 行第 3 列是“0.5”/],
    ["4,9,2;3,7;8,1,6;", "en", /^Row 2 is 2 wide, but the square is 3 tall/],
  ];
  for (const [text, lang, message] of cases) {
    await set(page, { square: text, lang });
    assert.match(await page.locator("[part=error]").innerText(), message);
  }
});

test("a leftover place is left out while it does not fit, and returns when it does", async (t) => {
  const cases = [
    ['step="44"', 44],
    ['stage="3"', 48],
    ['from="row-centers" to="left-column" autoplay="no"', 48],
  ];
  for (const [attributes, step] of cases) {
    const page = await openHost(t, SCRIPT + tag(`order="6" ${attributes}`));
    const steps = [];
    for (const order of [3, 5, 6]) {
      await set(page, { order });
      steps.push(await square(page).evaluate((element) => element.step));
      assert.ok(await page.locator("[part=error]").isHidden());
    }
    assert.deepEqual(steps, [9, 25, step], attributes);
  }
});

test("a self-closed tag does not hide the rest of the article, and a real fallback still gives way", async (t) => {
  const body = `<article><magic-square order="4" />\n<p>The rest.</p>\n</article>
    <article><magic-square-check /><h2>A heading</h2></article>
    <div><magic-square><p>A question</p><table><tr><td>Plain</td></tr></table></magic-square></div>`;
  const page = await openHost(t, FULL_SCRIPT + body, { script: keepWarnings });
  const [rest, caption] = [page.getByText("The rest."), square(page).locator("[part=caption]")];
  assert.ok((await rest.boundingBox()).y > (await caption.boundingBox()).y);
  assert.deepEqual(
    [
      await page.getByText("A heading").isVisible(),
      await page.getByText("Plain", { exact: true }).isVisible(),
    ],
    [true, false],
  );
  assert.deepEqual(
    (await warningsOf(page)).map((warning) => /<\/.*>/.exec(warning)[0]),
    ["</magic-square>", "</magic-square-check>"],
  );
});
