// The element under parsers, frameworks and scripts that set its options in any order.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import {
  captionOf,
  construct,
  gridOf,
  listen,
  marginsOf,
  openHost,
  PHONE,
  press,
  SCRIPT,
  settled,
  square,
  stepOf,
  windowOf,
} from "./harness.js";

const LISTENING = `<script>heard = []; for (const name of ["step", "phase", "end", "error"])
  addEventListener("magic-" + name, ({ target, detail }) => heard.push([target.id, name, detail.code ?? detail.step].join(" ").trim()))</script>`;
const host = (t, attributes, options) =>
  openHost(t, `${SCRIPT}${LISTENING}<magic-square ${attributes}></magic-square>`, options);
const heard = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return window.heard.splice(0);
  });
const assign = (page, options) =>
  square(page).evaluate((element, options) => Object.assign(element, options) && null, options);
const errorShown = (page) => page.locator("[part=error]").isVisible();

test("elements parsed after the engine has loaded report a bad value, and nothing else", async (t) => {
  const slow = await listen(t, async (_, response) => {
    await setTimeout(1500);
    response.setHeader("Content-Type", "text/javascript").end();
  });
  const page = await openHost(
    t,
    `${SCRIPT}<magic-square></magic-square><script src="${slow}"></script>
    <magic-square id="a" order="6" step="40"></magic-square><magic-square id="b" order="6" step="99"></magic-square>${LISTENING}`,
  );
  assert.deepEqual(await heard(page), ["b error out-of-range"]);
});

test("a place left from another lesson is dropped, and a seek mends a bad step", async (t) => {
  const page = await host(t, 'order="60" step="40" row="50"');
  await assign(page, { order: 3 });
  await assign(page, { theme: "dark" });
  assert.deepEqual([await gridOf(square(page)), await errorShown(page)], [construct(3).rows(), false]);
  await assign(page, { step: 40 });
  assert.ok(await errorShown(page));
  await square(page).evaluate((element) => element.seek(2));
  assert.deepEqual([await gridOf(square(page)), await errorShown(page)], [construct(3).rows(2), false]);
});

test("a bad seek's message goes at the reader's next press", async (t) => {
  const page = await host(t, "");
  await square(page).evaluate((element) => element.seek("nowhere"));
  assert.ok(await errorShown(page));
  await press(page, "Previous step");
  assert.ok(!(await errorShown(page)));
});

test("a figure reports the step that it shows, and does not play", async (t) => {
  const page = await host(t, 'order="6" stage="2" step="3"');
  const state = await square(page).evaluate((element) => {
    element.play();
    element.next();
    return [element.step, element.playing];
  });
  assert.deepEqual([state, await heard(page)], [[41, false], []]);
  await assign(page, { stage: null });
  assert.equal(await stepOf(page), 3);
});

test("a read between two writes sees the first, and raises no error unless the value stays bad", async (t) => {
  const page = await host(t, 'order="6" method="lux"');
  const reads = await square(page).evaluate((element) => {
    element.order = 8;
    const between = element.order;
    element.method = "diagonal";
    return [between, element.stepCount];
  });
  assert.deepEqual(
    [reads, await heard(page)],
    [
      [8, 81],
      ["step 81", "phase 81"],
    ],
  );
  await square(page).evaluate((element) => {
    element.order = 5;
    return element.step;
  });
  assert.deepEqual(await heard(page), ["error wrong-method"]);
});

test("moved into another document, it keeps its styles", async (t) => {
  const page = await openHost(t, `${SCRIPT}<magic-square order="4"></magic-square><iframe></iframe>`);
  await square(page).evaluate((element) =>
    document.querySelector("iframe").contentDocument.body.append(element),
  );
  const moved = page.frameLocator("iframe").locator("magic-square");
  assert.equal(
    await moved.locator("[part=caption]").evaluate((caption) => getComputedStyle(caption).color),
    "rgb(38, 33, 28)",
  );
  assert.deepEqual(await gridOf(moved), construct(4).rows());
});

test("a change of language elsewhere does not touch it", async (t) => {
  const page = await openHost(t, `${SCRIPT}<p></p><magic-square></magic-square>`);
  await settled(page);
  const changes = await square(page).evaluate(async ({ shadowRoot }) => {
    let count = 0;
    new MutationObserver((records) => {
      count += records.length;
    }).observe(shadowRoot, { subtree: true, childList: true, attributes: true });
    document.querySelector("p").lang = "zh";
    await new Promise((resolve) => window.setTimeout(resolve));
    return count;
  });
  assert.equal(changes, 0);
});

test("a tap on the caption scrolls nothing, and gives the square the keys", async (t) => {
  const page = await openHost(
    t,
    `${SCRIPT}<magic-square step="3"></magic-square><p style="height: 900px">`,
    PHONE,
  );
  await page.evaluate(() => scrollTo(0, 200));
  await page.locator(".headline").tap();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await page.evaluate(() => scrollY), await stepOf(page)], [200, 4]);
});

test("a typed row is applied by a tap anywhere else, and that tap counts too", async (t) => {
  const page = await host(t, 'order="1000"', { hasTouch: true });
  const row = page.getByRole("textbox", { name: "Row" });
  await row.fill("五百");
  await page.touchscreen.tap(1000, 700);
  const { area } = await windowOf(page);
  assert.ok(area.row < 499 && 499 < area.row + area.height);
  await row.fill("7");
  await page.getByRole("button", { name: "Start" }).tap();
  assert.equal(await stepOf(page), 0);
});

test("row and column place the window, and intro presents a phase", async (t) => {
  const page = await host(t, 'order="1002" step="row-sides" intro row="700" column="20"');
  const { area, cells } = await windowOf(page);
  assert.equal(cells[699 - area.row][19 - area.column], construct(1002).cell(699, 19, await stepOf(page)));
  assert.match(await captionOf(page), /^Next: swap the ends of three rows/);
  await assign(page, { intro: false });
  assert.match(await captionOf(page), /^Swap \d+ and \d+ through the center/);
});

test("an author's own square is shown with its margins, and a bad one is explained in place", async (t) => {
  const page = await host(t, 'order="6" square="4,9,2;3,,7;8,-1,6"');
  assert.deepEqual(await gridOf(square(page)), [
    [4, 9, 2],
    [3, null, 7],
    [8, -1, 6],
  ]);
  const margins = await marginsOf(square(page));
  assert.deepEqual(
    [0, 1, 2].map((row) => margins[`row ${row}`]),
    ["✓", "", "−2"],
  );
  assert.deepEqual(
    await square(page).evaluate(({ order, step, stepCount }) => [order, step, stepCount]),
    [3, 0, 0],
  );
  assert.equal(await page.locator("[part=controls]:visible, [part=caption]:visible").count(), 0);

  await assign(page, { square: "1,2;3,<b>" });
  assert.match(await page.locator("[part=error]").innerText(), /whole numbers or blanks, to order 30/);
  assert.deepEqual(await heard(page), ["error invalid-option"]);
  await assign(page, { square: null });
  assert.deepEqual(await gridOf(square(page)), construct(6).rows());
});
