// Real clickers, small projectors and phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { construct, gridOf, open, PHONE, press, seek, settled, square, stepOf } from "./harness.js";

async function presenting(t, address, options) {
  const page = await open(t, address, options);
  await page.locator("#present").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await settled(page);
  return page;
}

async function stepsAfter(page, ...keys) {
  const steps = [];
  for (const key of keys) {
    await page.keyboard.press(key);
    steps.push(await stepOf(page));
  }
  return steps;
}

async function assertInSight(page, locator, message) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = page.viewportSize();
  assert.ok(x >= 0 && y >= -1 && x + width <= screen.width && y + height <= screen.height + 1, message);
}

test("in Present the arrows are a clicker's, whatever was clicked last", async (t) => {
  const page = await presenting(t, "#order=4&step=0");
  for (const clicked of ["[part=caption]", '[data-line="row 0"]', "[role=slider]"]) {
    await square(page).locator(clicked).click();
    await seek(page, 0);
    assert.deepEqual(
      await stepsAfter(page, "ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"),
      [16, 17, 16, 0],
      clicked,
    );
  }
  assert.deepEqual(await stepsAfter(page, "Shift+ArrowRight", "Shift+ArrowRight"), [16, 20]);
});

test("in Present F5 does nothing, and b or . blanks the screen until the next key", async (t) => {
  const page = await presenting(t, "#order=5&step=3");
  const f5 = () =>
    page.evaluate(() =>
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: "F5", bubbles: true, cancelable: true }),
      ),
    );
  assert.equal(await f5(), false);
  for (const [blank, wake] of [
    ["b", "b"],
    [".", "PageDown"],
  ]) {
    await page.keyboard.press(blank);
    assert.equal(await page.evaluate(() => document.elementFromPoint(400, 300).id), "blank");
    assert.deepEqual([await stepsAfter(page, wake), await page.locator("#blank").isVisible()], [[3], false]);
  }
  await press(page, "Exit");
  assert.equal(await f5(), true);
});

test("in Present a board that takes input and a focused window keep their keys", async (t) => {
  const checking = await presenting(t, "#tab=check");
  await checking.locator("#check .cell").first().click();
  await checking.keyboard.type("2.5");
  await checking.keyboard.press("ArrowRight");
  await checking.keyboard.type("7");
  assert.deepEqual((await gridOf(checking.locator("#check")))[0], [2.5, 7, null]);

  const page = await presenting(t, "#order=101&step=50");
  await square(page).locator("[part=grid]").focus();
  assert.deepEqual(await stepsAfter(page, "ArrowDown", "PageDown"), [50, 51]);
  // A click on a button is no choice of the window.
  await press(page, "Next step");
  assert.deepEqual(await stepsAfter(page, "ArrowDown"), [53]);
});

for (const [width, height] of [
  [800, 600],
  [819, 614],
  [768, 1024],
  [740, 360],
]) {
  test(`Present at ${width} × ${height} has the square and all of its caption in sight`, async (t) => {
    for (const address of ["#order=5&step=6", "#order=10&step=131", "#order=6&step=44&lang=zh"]) {
      const page = await presenting(t, address, { viewport: { width, height } });
      const caption = square(page).locator("[part=caption]");
      await assertInSight(page, square(page).locator("table"), address);
      await assertInSight(page, caption, address);
      assert.ok(await caption.evaluate((box) => box.scrollHeight <= box.clientHeight + 1), address);
      assert.equal(await square(page).locator("[data-windowed]").count(), 0, address);
    }
  });
}

test("on a phone, a stage or a figure brings the square into view, whole and with its caption", async (t) => {
  for (const language of ["en", "zh"]) {
    const page = await open(t, `#order=10&lang=${language}`, PHONE);
    await page.locator(".go").nth(2).tap();
    assert.deepEqual(await gridOf(square(page)), construct(10).rows(117));
    for (const part of ["table", "[part=caption]"])
      await assertInSight(page, square(page).locator(part), part);
    await page.locator(".figure").nth(1).tap();
    await assertInSight(page, square(page).locator("table"));
  }
});

test("the lit line of code needs no scrolling", async (t) => {
  for (const [show, device] of [
    [open, PHONE],
    [open, { viewport: { width: 1024, height: 768 } }],
    [presenting, { viewport: { width: 800, height: 600 } }],
  ]) {
    const page = await show(t, "#order=10&step=110&code=c", device);
    if (show === presenting) {
      const [list, aids] = [
        await page.locator("#listing").boundingBox(),
        await page.locator("#aids").boundingBox(),
      ];
      assert.ok(list.y + list.height <= aids.y + aids.height + 1);
    }
    const [line, list] = await Promise.all(
      ["#listing [aria-current]", "#listing"].map((selector) => page.locator(selector).boundingBox()),
    );
    assert.ok(line.y >= list.y && line.y + line.height <= list.y + list.height);
    assert.ok(await page.locator("#listing").evaluate((box) => box.scrollWidth <= box.clientWidth));
  }
});

test("the screen says nothing twice, and has a key to the marks that are on it", async (t) => {
  const page = await open(t, "#order=5&step=0&code=c");
  assert.deepEqual(
    [await page.locator("#listing").isVisible(), await page.locator("#output").isVisible()],
    [true, false],
  );
  await press(page, "Code");
  assert.equal(await page.getByText("shared among 5 rows").filter({ visible: true }).count(), 1);
  assert.equal(await page.locator("#stages li").count(), 0);
  await press(page, "6");
  const key = () => page.locator("#marks li:visible").allInnerTexts();
  assert.deepEqual(await key(), ["the 井"]);
  await seek(page, 41);
  assert.deepEqual(await key(), ["the 井", "this step", "this phase", "next phase"]);
});

test("a small projector has the square, its caption and Play in sight before Present too", async (t) => {
  const page = await open(t, "#order=10&step=116", { viewport: { width: 800, height: 600 } });
  for (const part of ["table", "[part=caption]", "[part=controls]"])
    await assertInSight(page, square(page).locator(part), part);
  assert.equal(await square(page).locator("[data-windowed]").count(), 0);
});

test("a list of stages that scrolls opens at the current one", async (t) => {
  const page = await open(t, "#order=10&method=strachey&step=104", {
    viewport: { width: 1280, height: 720 },
  });
  await settled(page);
  const [list, lit] = await Promise.all(
    ["#stages", "#stages [aria-current]"].map((one) => page.locator(one).boundingBox()),
  );
  assert.ok(await page.locator("#stages").evaluate(({ scrollTop }) => scrollTop > 0));
  assert.ok(lit.y >= list.y - 1 && lit.y + lit.height <= list.y + list.height + 1);
});
