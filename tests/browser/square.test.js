// The element's public interface.

import assert from "node:assert/strict";
import { test } from "node:test";
import { captionOf, construct, gridOf, openHost, SCRIPT, square, stepOf } from "./harness.js";

const host = (t, attributes, options) =>
  openHost(t, `${SCRIPT}<magic-square ${attributes}></magic-square>`, options);
const visibleParts = (page) =>
  square(page)
    .locator("[part]:not([part=cell]):visible")
    .evaluateAll((parts) => parts.map((part) => part.part.value));

function record(page) {
  return page.evaluate(() => {
    window.heard = [];
    for (const name of ["step", "phase", "end", "error"]) {
      document.addEventListener(
        `magic-${name}`,
        ({ detail, composed }) => composed && window.heard.push({ name, ...detail }),
      );
    }
  });
}
const heard = (page) => page.evaluate(() => window.heard.splice(0));

test("a bare tag shows order 3, and its properties read the defaults", async (t) => {
  const page = await host(t, "");
  const defaults = {
    order: 3,
    method: "siamese",
    first: 1,
    increment: 1,
    step: 9,
    stepCount: 9,
    stage: null,
    from: null,
    to: null,
    autoplay: false,
    loop: false,
    path: false,
    playing: false,
    speed: 1,
    pace: "step",
    colors: "none",
    square: null,
    base: 1,
    row: null,
    column: null,
    intro: false,
    pauses: false,
    caption: "full",
    controls: "full",
    sums: "difference",
    theme: "auto",
  };
  assert.deepEqual(
    await square(page).evaluate(
      (element, names) => Object.fromEntries(names.map((name) => [name, element[name]])),
      Object.keys(defaults),
    ),
    defaults,
  );
  assert.deepEqual(await gridOf(square(page)), construct(3).rows());
  assert.deepEqual(await visibleParts(page), ["grid", "controls", "caption"]);
  assert.deepEqual(await page.evaluate(() => Object.keys(window.MagicSquare)), [
    "init",
    "construct",
    "MagicSquareError",
  ]);
});

test("changes in one task apply together, and setters take attribute text", async (t) => {
  const page = await host(t, 'order="3" method="siamese"');
  await record(page);
  await square(page).evaluate(
    (element) =>
      Object.assign(element, {
        step: "row-sides",
        method: "jing",
        order: "6",
        first: "0",
        loop: "",
        controls: "minimal",
        sums: "none",
      }) && null,
  );
  assert.deepEqual(await gridOf(square(page)), construct(6, { first: 0 }).rows(41));
  assert.deepEqual(await square(page).evaluate(({ order, step, loop }) => [order, step, loop]), [
    6,
    41,
    true,
  ]);
  assert.deepEqual(
    await square(page)
      .locator("button:visible")
      .evaluateAll((all) => all.map((button) => button.title)),
    ["Previous step", "Play", "Next step"],
  );
  assert.deepEqual(
    (await heard(page)).filter(({ name }) => name === "error"),
    [],
  );

  const steps = await square(page).evaluate((element) => {
    element.next();
    element.theme = "dark";
    const afterRestyling = element.step;
    element.step = "row-sides";
    return [afterRestyling, element.step];
  });
  assert.deepEqual(steps, [42, 41]);
});

test("properties set before the upgrade and calls before ready are honored", async (t) => {
  const page = await openHost(
    t,
    `<magic-square id="a"></magic-square><script>Object.assign(a, { order: 4, step: 17 })</script>
    ${SCRIPT}<script>a.next(); a.next(); a.previous()</script>`,
  );
  assert.deepEqual(await gridOf(square(page)), construct(4).rows(18));
});

test("from and to bound the play, the events tell of it, and no attribute is written", async (t) => {
  const page = await host(t, 'order="6" from="row-centers" to="left-column" step="44" speed="4"', {
    frozen: true,
  });
  const markup = () => square(page).evaluate((element) => element.outerHTML);
  const before = await markup();
  await record(page);
  await square(page).evaluate((element) => element.play());
  await page.clock.runFor(2000);
  assert.deepEqual(
    (await heard(page)).map(({ name, step, stepCount, phase }) => `${name} ${step}/${stepCount} ${phase}`),
    [
      "step 45/51 row-centers",
      "step 46/51 row-centers",
      "step 47/51 left-column",
      "phase 47/51 left-column",
      "step 48/51 left-column",
      "end 48/51 left-column",
    ],
  );
  assert.equal(await markup(), before);

  await square(page).evaluate((element) => {
    for (let count = 0; count < 9; count++) element.previous();
  });
  await page.clock.runFor(50);
  assert.deepEqual(
    (await heard(page)).map(({ name, step }) => `${name} ${step}`),
    ["step 44", "phase 44"],
  );
});

test("autoplay starts at the start, and loop goes round", async (t) => {
  const page = await host(t, 'order="4" from="flip-columns" autoplay loop speed="8"', { frozen: true });
  assert.equal(await stepOf(page), 20);
  await record(page);
  await page.clock.runFor(2000);
  assert.equal((await heard(page)).filter(({ name }) => name === "end").length, 2);
});

test("a stage is a still figure", async (t) => {
  const page = await host(t, 'order="4" stage="2" autoplay', { frozen: true });
  await page.clock.runFor(500);
  assert.deepEqual(await gridOf(square(page)), construct(4).rows(20));
  assert.deepEqual(await visibleParts(page), ["grid", "caption"]);
});

test("a bad value shows its message in place, as text, until it is mended", async (t) => {
  const page = await host(t, 'order="4"');
  await record(page);
  const markup = "<img src=x onerror=alert(1)>";
  const cases = [
    ["order", markup, "invalid-order"],
    ["order", "2", "no-such-square"],
    ["method", "jing", "wrong-method"],
    ["step", "25", "out-of-range"],
    ["step", "1.5", "out-of-range"],
    ["step", "mark", "invalid-option"],
    ["stage", "4", "out-of-range"],
    ["from", markup, "invalid-option"],
    ["speed", "0", "invalid-option"],
    ["first", "0x10", "invalid-option"],
    ["pace", "fast", "invalid-option"],
    ["colors", "red", "invalid-option"],
    ["row", "5", "out-of-range"],
    ["base", "2", "out-of-range"],
    ["theme", "blue", "invalid-option"],
  ];
  for (const [name, value, code] of cases) {
    await square(page).evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
    assert.deepEqual(await visibleParts(page), ["error"], name);
    assert.deepEqual(
      (await heard(page)).filter(({ name }) => name === "error"),
      [{ name: "error", code, message: await page.locator("[part=error]").textContent() }],
    );
    assert.equal(await page.locator("img").count(), 0);
    await square(page).evaluate(
      (element, name) => (name === "order" ? element.setAttribute(name, 4) : element.removeAttribute(name)),
      name,
    );
    assert.deepEqual(await gridOf(square(page)), construct(4).rows());
  }
  await square(page).evaluate((element) => element.seek(99));
  assert.deepEqual(
    [await stepOf(page), await visibleParts(page)],
    [24, ["grid", "controls", "caption", "error"]],
  );
});

test("the language is the nearest one, live, or else the browser's", async (t) => {
  const page = await openHost(t, `${SCRIPT}<div lang="zh-Hant"><magic-square></magic-square></div>`, {
    locale: "zh-CN",
  });
  assert.match(await captionOf(page), /幻方/);
  await page.evaluate(() => document.querySelector("div").removeAttribute("lang"));
  assert.match(await captionOf(page), /magic square/);
  await page.evaluate(() => document.documentElement.removeAttribute("lang"));
  assert.match(await captionOf(page), /幻方/);
});

test("the theme and the styling variables color it", async (t) => {
  const page = await openHost(
    t,
    `${SCRIPT}<magic-square theme="light"></magic-square><magic-square></magic-square>
    <magic-square style="--magic-paper: rgb(1, 2, 3); --magic-ink: rgb(4, 5, 6); --magic-accent: rgb(7, 8, 9); --magic-good: rgb(3, 2, 1); --magic-font: cursive"></magic-square>`,
    { colorScheme: "dark" },
  );
  const [light, dark, own] = await page.locator("magic-square").evaluateAll((all) =>
    all.map((element) => {
      const style = (selector) => getComputedStyle(element.shadowRoot.querySelector(selector));
      return [
        style(".paper").backgroundColor,
        style(".cell").color,
        style(".play").backgroundColor,
        style(".right").color,
        style(".cell").fontFamily,
      ];
    }),
  );
  assert.deepEqual([light[0], dark[0]], ["rgb(246, 241, 230)", "rgb(27, 25, 23)"]);
  assert.deepEqual(own, ["rgb(1, 2, 3)", "rgb(4, 5, 6)", "rgb(7, 8, 9)", "rgb(3, 2, 1)", "cursive"]);
});
