// The seven activity elements: their attributes, parts and scripts.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ALL,
  allReady,
  BEGIN,
  captionIn,
  element,
  FULL_SCRIPT,
  heard,
  NAMES,
  openElements,
  SQUARE,
  setAttributes,
  tag,
  type,
  workOf,
} from "./elements.js";
import { construct, gridOf, openHost, press, SCRIPT, seek } from "./harness.js";

const countOf = (scope, part) => scope.locator(`[part~=${part}]:visible`).count();
const litLines = (scope) => scope.locator("[aria-current=step]").allTextContents();

test("each is ready with its parts, in place of its children, and has nothing to tell", async (t) => {
  const page = await openElements(
    t,
    SQUARE + NAMES.map((name) => tag(name, undefined, "<b>Fallback</b>")).join(""),
  );
  const parts = {};
  for (const name of NAMES) {
    const scope = element(page, name);
    assert.equal(await scope.evaluate((element) => element.ready), undefined);
    parts[name] = await Promise.all(["cell", "tile", "caption"].map((part) => countOf(scope, part)));
  }
  assert.deepEqual(parts, {
    code: [0, 0, 0],
    layers: [72, 0, 1],
    practice: [9, 0, 1],
    tiles: [9, 9, 1],
    puzzle: [9, 0, 1],
    check: [9, 0, 1],
    program: [0, 0, 1],
  });
  assert.equal(await page.locator("b:visible", { hasText: "Fallback" }).count(), 0);
  assert.deepEqual(await heard(page), []);
});

test("one that a script makes is drawn as soon as it is ready", async (t) => {
  const page = await openElements(t, SQUARE);
  for (const name of NAMES) {
    const caption = await page.evaluate(async (name) => {
      const made = Object.assign(document.createElement(`magic-square-${name}`), { for: "square" });
      await document.body.appendChild(made).ready;
      return made.shadowRoot.querySelector("[part=caption], [part=variables]").textContent;
    }, name);
    assert.match(caption, /\w/, name);
  }
});

test("two of a kind are independent, and one that is moved keeps its work", async (t) => {
  const page = await openElements(
    t,
    Object.keys(BEGIN)
      .map((name) => tag(name).repeat(2))
      .join(""),
  );
  for (const [name, begin] of Object.entries(BEGIN)) {
    const [first, second] = [element(page, name), element(page, name, 1)];
    const untouched = [await workOf(second), await gridOf(second)];
    await begin(first);
    const begun = [await workOf(first), await gridOf(first)];
    assert.notDeepEqual(begun, untouched, name);
    assert.deepEqual([await workOf(second), await gridOf(second)], untouched, name);
    await first.evaluate((element) => document.body.append(element));
    await allReady(page);
    assert.deepEqual([await workOf(second), await gridOf(second)], begun, name);
  }
});

test("attributes are live, and those changed together apply together", async (t) => {
  const page = await openElements(t, `${ALL}<magic-square id="other" order="3"></magic-square>`);
  const changed = async (name, attributes) => {
    await setAttributes(element(page, name), attributes);
    return element(page, name);
  };
  const drill = await changed("practice", { method: "diagonal", order: 4, first: 0, increment: 2 });
  assert.deepEqual(await gridOf(drill), construct(4, { first: 0, increment: 2 }).rows(16));
  assert.equal(await countOf(await changed("tiles", { order: 4 }), "tile"), 16);
  const tiles = await changed("tiles", { numbers: "2,4,6,8,10,12,14,16,18" });
  assert.equal(await tiles.locator("[part=tile]").last().textContent(), "18");
  assert.match(await captionIn(await changed("puzzle", { square: ",4,;2,,;,,-1", sum: 33 })), /33/);
  const sheet = await changed("puzzle", { square: null, sum: null, order: 4, level: 2, seed: 7 });
  assert.equal(await countOf(sheet, "cell"), 16);
  assert.deepEqual(
    await gridOf(await changed("check", { square: "8,1,6;3,5,7;4,9,2" })),
    construct(3).rows(),
  );
  assert.match(await (await changed("code", { language: "python" })).locator("#listing").innerText(), /def /);
  assert.equal(await countOf(await changed("layers", { for: "other" }), "cell"), 18);
  assert.deepEqual(await heard(page), []);

  const program = element(page, "program");
  await program.locator("textarea").fill(construct(4).toText("text"));
  await program.locator("[part=cell]").first().waitFor();
  await changed("program", { method: "diagonal" });
  assert.equal(await program.locator("select").inputValue(), "diagonal");
});

test("Check keeps its other attributes when one changes, and the reader's cells when only a clue does", async (t) => {
  const check = element(await openElements(t, tag("check", `square="1,2,3;4,5" zeros="number"`)), "check");
  await setAttributes(check, { sum: 12 });
  assert.equal(await countOf(check, "error"), 1);
  await setAttributes(check, { square: "0,0,5;0,4,6;3,8,1" });
  assert.deepEqual((await gridOf(check))[0], [0, 0, 5]);
  await type(check, 0, "7");
  await setAttributes(check, { sum: 15 });
  assert.deepEqual((await gridOf(check))[0], [7, 0, 5]);
});

const BAD = [
  ["code", { language: "java" }, /language.*python/],
  ["code", { for: "nothing" }, /nothing/],
  ["layers", { for: null }, /for/],
  ["practice", { order: 2 }, /order 2/],
  ["practice", { order: "many" }, /order/i],
  ["practice", { method: "jing" }, /井|jing/],
  ["practice", { increment: 0 }, /increment/],
  ["tiles", { order: 9 }, /order/],
  ["tiles", { numbers: "1,2,3" }, /3/],
  ["tiles", { numbers: "1,2,3,4,five,6,7,8,9" }, /five/],
  ["puzzle", { square: "4,9,2;3,5,7;8,1,6" }, /blank/],
  ["puzzle", { square: "1,2,3;4,5;6,7,8" }, /row/i],
  ["puzzle", { sum: "much" }, /much|sum/],
  ["puzzle", { numbers: "1,2,3" }, /3/],
  ["puzzle", { square: null, level: 9 }, /level|sheet/i],
  ["puzzle", { square: null, order: 99 }, /order/i],
  ["check", { square: "1,2,3;4,5;6,7,8" }, /row/i],
  ["check", { sum: "much" }, /much|sum/],
  ["check", { numbers: "one,two" }, /one/],
  ["check", { zeros: "none" }, /zeros/],
  ["program", { method: "quick" }, /method/],
  ...NAMES.map((name) => [name, { theme: "purple" }, /theme/]),
];

test("a bad value is explained in place and told once, until it is mended", async (t) => {
  const page = await openElements(t, ALL);
  for (const [name, bad, pattern] of BAD)
    await t.test(`${name} ${JSON.stringify(bad)}`, async () => {
      const scope = element(page, name);
      const good = await scope.evaluate(
        (element, names) => names.map((name) => [name, element[name]]),
        Object.keys(bad),
      );
      const before = [await captionIn(scope), await gridOf(scope)];
      await setAttributes(scope, bad);
      const [shown, events] = [await scope.locator("[part=error]").allInnerTexts(), await heard(page)];
      await setAttributes(scope, Object.fromEntries(good));
      assert.match(shown.join(), pattern);
      assert.deepEqual(
        events.map(({ name, message, code }) => [name, message, typeof code]),
        [["error", shown[0], "string"]],
      );
      assert.deepEqual([await captionIn(scope), await gridOf(scope)], before);
      assert.equal(await countOf(scope, "error"), 0);
    });
});

test("a bad value in the markup reaches a listener further down the page", async (t) => {
  const listener = `<script>document.querySelector("magic-square-tiles").addEventListener("magic-error", () => window.told = true)</script>`;
  const page = await openElements(t, tag("tiles", `order="2"`) + listener);
  assert.equal(await page.evaluate(() => window.told), true);
});

test("each follows the nearest language, its theme and the author's colors", async (t) => {
  const page = await openElements(t, `<div style="--magic-ink: rgb(1, 2, 3)">${ALL}</div>`);
  await page.evaluate(() => document.querySelector("div").setAttribute("lang", "zh-CN"));
  for (const name of NAMES) {
    const scope = element(page, name);
    const frame = scope.locator("[part=frame]");
    assert.match(await frame.innerText(), /[一-龥]{2}/, name);
    await setAttributes(scope, { lang: "en", theme: "dark" });
    assert.doesNotMatch(await frame.innerText(), /[一-龥]{2}/, name);
    const { color, backgroundColor } = await frame.evaluate((frame) => ({ ...getComputedStyle(frame) }));
    assert.deepEqual([color, backgroundColor], ["rgb(1, 2, 3)", "rgb(27, 25, 23)"], name);
  }
});

test("a follower may stand before its square, and follows the one that replaces it", async (t) => {
  const page = await openElements(t, tag("code") + tag("layers") + SQUARE);
  const [code, layers] = [element(page, "code"), element(page, "layers")];
  assert.match((await litLines(code)).join(), /last - row, last - column/);
  await seek(page, 8);
  assert.match(await captionIn(code), /row = 1\s+column = 1\s+number = 8/);
  await page.evaluate(() => {
    document.querySelector("#square").outerHTML = `<magic-square id="square" order="3"></magic-square>`;
  });
  await allReady(page);
  assert.match(await captionIn(code), /n = 3/);
  const [groups, places] = await Promise.all(
    [0, 1].map((index) => gridOf(layers.locator("[part=layer]").nth(index))),
  );
  assert.deepEqual(
    groups.map((cells, row) => cells.map((group, column) => group + places[row][column])),
    construct(3).rows(),
  );
  await press(code, "Python");
  assert.equal(await code.getAttribute("language"), "python");
  assert.deepEqual(await heard(page), []);
});

test("on a phone, the square and the running line are in view together", async (t) => {
  const body = `<magic-square id="square" order="6" step="40" base="0"></magic-square>${tag("code")}`;
  const page = await openElements(t, body, { viewport: { width: 390, height: 844 } });
  const code = element(page, "code");
  const [whole, listing, line] = await Promise.all(
    [code, code.locator("#listing"), code.locator("[aria-current=step]")].map((part) => part.boundingBox()),
  );
  assert.ok(whole.height <= 230, `${whole.height} px`);
  assert.ok(line.y >= listing.y && line.y + line.height <= listing.y + listing.height);
  assert.ok(whole.y + whole.height <= 844);
});

for (const [title, scripts] of Object.entries({
  "small, then full": SCRIPT + FULL_SCRIPT,
  "full, then small": FULL_SCRIPT + SCRIPT,
  "full, twice": FULL_SCRIPT + FULL_SCRIPT,
  "small, then full deferred": SCRIPT + FULL_SCRIPT.replace("<script", "<script defer"),
})) {
  test(`the scripts work together: ${title}`, async (t) => {
    const page = await openElements(t, ALL, { scripts });
    assert.equal((await litLines(element(page, "code"))).length, 1);
    assert.equal(await page.locator("[part=cell]").count(), 36 + 72 + 4 * 9);
    const verdict = await page.evaluate(async () => {
      await MagicSquare.init();
      return MagicSquare.check(MagicSquare.construct(3).rows()).verdict;
    });
    assert.equal(verdict, "normal");
    assert.deepEqual(await heard(page), []);
  });
}

test("without scripts the children stand; in a browser that is too old, or without WebAssembly, with the reason", async (t) => {
  const body = SQUARE + NAMES.map((name) => tag(name, undefined, "<b>Fallback</b>")).join("");
  const plain = await openHost(t, FULL_SCRIPT + body, { javaScriptEnabled: false });
  assert.equal(await plain.locator("b:visible").count(), 7);
  for (const [script, reason] of [
    ["delete Element.prototype.replaceChildren", /too old/],
    ["delete window.WebAssembly", /WebAssembly/],
  ]) {
    const page = await openElements(t, body, { script });
    assert.equal(await page.locator("b:visible").count(), 7);
    for (const name of NAMES)
      assert.match(await element(page, name).locator("[part=error]").innerText(), reason);
    assert.deepEqual(
      (await heard(page)).map(({ code }) => code),
      Array(8).fill("wasm-unavailable"),
    );
  }
});
