// Dragging tiles, what Free play keeps to itself, the number pad, and a phone's one screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawing } from "./downloads.js";
import { cell, LO_SHU, layTiles, openElements } from "./elements.js";
import { fromMenu, gridOf, home, open, PHONE, press } from "./harness.js";

const tile = (page, number) => page.locator("[part=tile]").nth(number - 1);
const cells = async (page) => (await gridOf(page)).flat();
const said = (page) => page.locator("[part=caption]").innerText();

/** As the browser gets it from the hardware, so that it may choose to scroll instead. */
async function drag(page, pointerType, from, to) {
  const center = async (place) => {
    const { x, y, width, height } = await place.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [start, end] = [await center(from), await center(to)];
  const way = [{ x: start.x + 12, y: start.y - 12 }, { x: start.x + 20, y: start.y - 20 }, end];
  const session = await page.context().newCDPSession(page);
  const send = (mouse, touch, point) =>
    pointerType === "touch"
      ? session.send("Input.dispatchTouchEvent", {
          type: touch,
          touchPoints: touch === "touchEnd" ? [] : [point],
        })
      : session.send("Input.dispatchMouseEvent", {
          type: mouse,
          ...point,
          pointerType,
          button: "left",
          buttons: Number(mouse !== "mouseReleased"),
          clickCount: 1,
        });
  await send("mousePressed", "touchStart", start);
  for (const point of way) await send("mouseMoved", "touchMove", point);
  await send("mouseReleased", "touchEnd", end);
}

for (const pointer of ["touch", "pen", "mouse"])
  test(`a tile is dragged by ${pointer}: onto the board, across it and off it`, async (t) => {
    const page =
      pointer === "touch"
        ? await open(t, "#mode=free", PHONE)
        : await openElements(
            t,
            `<div style="transform: scale(0.8)"><magic-square-tiles></magic-square-tiles></div>`,
          );
    const carry = async (from, to, expected) => {
      await drag(page, pointer, from, to);
      assert.deepEqual((await cells(page)).slice(0, 3), expected);
      assert.equal(await page.locator(".carried, .lifted, [part=tile][aria-pressed=true]").count(), 0);
    };
    await carry(tile(page, 4), cell(page, 0), [4, null, null]);
    await carry(tile(page, 9), cell(page, 1), [4, 9, null]);
    await carry(cell(page, 0), cell(page, 1), [9, 4, null]);
    await carry(cell(page, 0), cell(page, 0), [9, 4, null]);
    await carry(tile(page, 7), cell(page, 0), [7, 4, null]);
    await carry(cell(page, 1), page.locator("[part=caption]"), [7, null, null]);
    await press(page, "Undo");
    await tile(page, 9).click();
    await cell(page, 2).click();
    assert.deepEqual((await cells(page)).slice(0, 3), [7, 4, 9]);
  });

test("Free play tells neither the sum nor the count until they are asked for", async (t) => {
  const page = await open(t, "#mode=free");
  const everything = async () =>
    `${await page.locator("main").innerText()} ${await page.locator("main").ariaSnapshot()}`;
  await layTiles(page, [1, 2, 3, 4, 6, 7]);
  assert.doesNotMatch(await everything(), /15|of 8|short|over|✓/);
  await press(page, "Share");
  assert.match(await page.getByLabel("Embed it in a web page").inputValue(), /has the same sum/);
  await page.keyboard.press("Escape");
  await fromMenu(page, "#export");
  assert.doesNotMatch((await drawing(page)).words, /15/);
  await page.keyboard.press("Escape");

  await press(page, "Start again");
  await layTiles(page, [4, 9, 2]);
  assert.equal(await page.locator('[data-line="row 0"]').getAttribute("aria-label"), "Row 1 adds up to 15");
  await press(page, "How many ways?");
  assert.equal(await page.locator("#tally").innerText(), "Found: 0 of 8");
  await press(page, "What sum?");
  assert.equal(await page.locator('[data-line="row 0"]').innerText(), "15✓");
  await press(page, "Undo");
  await page.reload();
  assert.match(await page.locator("#prompt").innerText(), /adds up to 15/);
});

test("asking for the sum is help, which Start again does not take back; a found square is no new answer", async (t) => {
  const page = await openElements(t, "<magic-square-tiles></magic-square-tiles>");
  await page.evaluate(() => {
    window.scores = [];
    addEventListener("magic-solved", ({ detail }) => scores.push(detail.score));
  });
  await press(page, "What sum?");
  await press(page, "Start again");
  await page.locator("magic-square-tiles").evaluate((element) => {
    const stored = JSON.stringify(element.work);
    element.work = null;
    element.work = JSON.parse(stored);
  });
  await layTiles(page, LO_SHU);
  await press(page, "Start again");
  await layTiles(page, [...LO_SHU].reverse());
  await press(page, "Start again");
  await Promise.all([page.waitForSelector(".cell.veiled"), page.locator("#found button").last().click()]);
  assert.match(await said(page), /It is your square 1, /);
  assert.deepEqual(await cells(page), [...LO_SHU].reverse());
  assert.deepEqual(await page.evaluate(() => scores), [0.5, 1]);
});

const type = async (page, ...keys) => {
  for (const key of keys) await page.locator(".pad").getByRole("button", { name: key }).tap();
};

for (const [name, start] of Object.entries({
  Check: (t) => open(t, "#square=,,;,5,;,,", PHONE),
  "a puzzle's element": (t) =>
    openElements(t, `<magic-square-puzzle square=",,;,5,;,,"></magic-square-puzzle>`, PHONE),
  "Program's element": async (t) => {
    const page = await openElements(t, `<magic-square-program></magic-square-program>`, PHONE);
    await page.locator("textarea").fill("8 1 6\n3 5 7\n4 9 2");
    return page;
  },
}))
  test(`the number pad types into ${name}, and abc brings the keyboard`, async (t) => {
    const page = await start(t);
    await cell(page, 0).tap();
    assert.equal(await cell(page, 0).getAttribute("inputmode"), "none");
    await type(
      page,
      "Minus",
      "1",
      "Fraction bar",
      "2",
      "Next cell",
      "1",
      "2",
      "Delete",
      "Decimal point",
      "5",
      "Next cell",
    );
    await type(page, "abc");
    assert.equal(await cell(page, 2).getAttribute("inputmode"), "text");
    await page.keyboard.type("7");
    assert.deepEqual((await page.locator(".cell").allTextContents()).slice(0, 3), ["-1/2", "1.5", "7"]);
  });

test("a mouse gets no pad, until the board is touched; with no cell chosen it fills the first blank", async (t) => {
  const page = await open(t, "#square=8,,;,5,;,,");
  await cell(page, 4).click();
  assert.equal(await page.locator(".pad").count(), 0);
  await cell(page, 4).dispatchEvent("pointerdown", { pointerType: "touch" });
  await cell(page, 4).dispatchEvent("click");
  assert.ok(await page.locator(".pad").isVisible());

  const phone = await open(t, "#square=8,,;,5,;,,", PHONE);
  await type(phone, "3");
  assert.deepEqual((await cells(phone)).slice(0, 2), [8, 3]);
});

test("on a phone the board, what fills it and the message share the first screen", async (t) => {
  const page = await open(t, "", PHONE);
  for (const lang of ["en", "zh"])
    for (const hash of [
      "mode=free",
      "tab=practice&order=6",
      "mode=free&numbers=1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16",
      "level=4&seed=1&order=3",
      "level=2&seed=1&order=5",
      "square=8,3,;,5,;,,",
      "square=8,3,;,5,;,,&solution=2",
      "square=8,1,6;3,5,7;4,9,2",
      "lesson=explore&scene=2",
    ]) {
      await page.goto("about:blank");
      await page.goto(`${home}#${hash}&lang=${lang}`);
      await page.waitForSelector(".workspace > .board");
      const bottom = await page
        .locator(".board, .pad, #tiles, .caption")
        .evaluateAll((all) => Math.max(...all.map((part) => part.getBoundingClientRect().bottom)));
      assert.ok(bottom <= PHONE.viewport.height, `${hash} ${lang}: ${bottom}`);
    }
});

test("on a phone a long message scrolls into view, and the board stays there", async (t) => {
  const page = await open(t, "#square=8,1,6;3,5,7;4,2,9", PHONE);
  await cell(page, 0).tap();
  await page.waitForFunction(() => scrollY > 0);
  const [board, message] = [
    await page.locator(".board").boundingBox(),
    await page.locator("#verdict").boundingBox(),
  ];
  assert.ok(board.y >= 0 && message.y + message.height <= PHONE.viewport.height + 1);
});

test("on a phone Why?'s sentence is beside its squares, whose totals stand apart", async (t) => {
  const page = await open(t, "#why=1&order=8&step=96", PHONE);
  const { y, height } = await page.locator("#insight").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
  const gaps = await page.locator("tfoot").evaluateAll((feet) =>
    feet.flatMap((foot) => {
      const boxes = [...foot.querySelectorAll("button")].map((margin) => {
        const range = new Range();
        range.selectNodeContents(margin);
        return range.getBoundingClientRect();
      });
      return boxes
        .slice(1)
        .map((box, at) => Math.max(box.left - boxes[at].right, Math.abs(box.top - boxes[at].top)));
    }),
  );
  assert.ok(gaps.length === 24 && Math.min(...gaps) >= 3, String(gaps));
});

test("with other numbers, Why? does not call them places in a run", async (t) => {
  const page = await open(t, "#why=1&order=3&first=100&increment=10&step=9");
  assert.equal(
    await page.locator("[data-layer=places] figcaption").innerText(),
    "Place: the number at its place in the first run",
  );
});
