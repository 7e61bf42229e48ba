import assert from "node:assert/strict";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { fromMenu, open, press, setOrder, square } from "./harness.js";

/** Each leads on from the one before. */
const STATES = {
  learn: () => {},
  "a bad order": (page) => setOrder(page, "2"),
  figure: (page) => page.locator(".figure").nth(2).click(),
  why: (page) => page.locator("#why-toggle").click(),
  code: (page) => page.locator("#code-toggle").click(),
  menu: (page) => page.locator("#more summary").click(),
  share: (page) => page.locator("#share").click(),
  practice: async (page) => {
    await page.keyboard.press("Escape");
    await page.locator("#practice-tab").click();
  },
  "free play": (page) => page.locator(".modes button").nth(1).click(),
  puzzle: (page) => page.locator(".modes button").nth(2).click(),
  check: async (page) => {
    await page.locator("#check-tab").click();
    await page.locator("#gallery button").last().click();
  },
  "other numbers": (page) => fromMenu(page, "#other-numbers"),
  export: async (page) => {
    await page.keyboard.press("Escape");
    await fromMenu(page, "#export");
  },
  overview: async (page) => {
    await page.keyboard.press("Escape");
    await page.locator("#learn-tab").click();
    await setOrder(page, "1002");
  },
  presenting: async (page) => {
    await setOrder(page, "6");
    await page.locator("#present").click();
  },
};

for (const colorScheme of ["light", "dark"]) {
  for (const language of ["en", "zh"]) {
    test(`axe finds nothing in ${colorScheme} ${language}`, async (t) => {
      const page = await open(t, `#order=6&step=44&lang=${language}`, { colorScheme });
      for (const [name, enter] of Object.entries(STATES)) {
        await enter(page);
        const { violations } = await new AxeBuilder({ page }).analyze();
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" | ")}`),
          [],
          name,
        );
      }
    });
  }
}

test("every target on a whiteboard has 44 px", async (t) => {
  const page = await open(t, "#order=6&step=44", { viewport: { width: 1024, height: 768 }, hasTouch: true });
  for (const [name, enter] of Object.entries(STATES)) {
    await enter(page);
    // The margins of a large square, or of three side by side, are as small as their cells.
    if (name === "overview") continue;
    const buttons = name === "why" ? "button:not([data-line])" : "button";
    const targets = page
      .locator(`${buttons}, select, summary, #order, .switches label, [role=slider], #practice .cell`)
      .filter({ visible: true });
    assert.ok((await targets.count()) >= 8, name);
    const small = await targets.evaluateAll((all) =>
      all
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
        .map((target) => target.outerHTML),
    );
    assert.deepEqual(small, [], name);
  }
});

test("Tab reaches every control, shows where it is, and gets out again", async (t) => {
  for (const [address, wanted] of [
    [
      "#order=6&step=44",
      [
        "Learn",
        "Present",
        "中文",
        "Row 1 adds",
        "Play",
        "Timeline",
        "1× How it plays",
        "Figure of stage 4",
        "totals",
        "Copy",
        "Code",
      ],
    ],
    ["#order=4&tab=practice", ["Free play", "order", "1", "Show me"]],
  ]) {
    const page = await open(t, address);
    const visited = [];
    for (;;) {
      await page.keyboard.press("Tab");
      const focus = await page.evaluate(() => {
        const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
        return element === document.body
          ? null
          : [element.ariaLabel || element.textContent || element.id, getComputedStyle(element).outlineStyle];
      });
      if (!focus) break;
      assert.equal(focus[1], "solid", focus[0]);
      assert.ok(visited.push(focus[0]) < 60, "the focus is trapped");
    }
    assert.deepEqual(
      wanted.filter((name) => !visited.some((label) => label.startsWith(name))),
      [],
    );
  }
});

test("the tabs are one named tab stop, and answer to the arrows, Home and End", async (t) => {
  const page = await open(t, "#order=4&step=5");
  const tabs = page.getByRole("tablist", { name: "What to do" });
  await page.keyboard.press("Tab");
  for (const [key, name] of [
    ["End", "Program"],
    ["ArrowRight", "Learn"],
    ["ArrowLeft", "Program"],
    ["ArrowLeft", "Check"],
    ["ArrowLeft", "Practice"],
    ["Home", "Learn"],
  ]) {
    await page.keyboard.press(key);
    for (const mark of [":focus", "[aria-selected=true]", '[tabindex="0"]'])
      assert.deepEqual(await tabs.locator(mark).allTextContents(), [name]);
    assert.ok(await page.getByRole("tabpanel", { name }).isVisible());
  }
  assert.equal(await square(page).evaluate(({ step }) => step), 5);
});

test("a screen reader gets a table and each step, but no flood during play", async (t) => {
  const page = await open(t, "#order=4&step=17");
  const table = page.getByRole("table", { name: "Square of order 4" });
  assert.deepEqual(
    [await table.getByRole("rowheader").count(), await table.getByRole("columnheader").count()],
    [4, 4],
  );
  assert.equal(await table.getByRole("button", { name: "Row 1 adds up to 10, 24 short" }).count(), 1);
  const live = () => square(page).locator('[aria-live="polite"]').allTextContents();
  assert.deepEqual(await live(), ["Swap 5 and 8: row 2 is reversed, left to right."]);
  await press(page, "Play");
  assert.deepEqual(await live(), []);
  await press(page, "Pause");
  assert.match((await live())[0], /^Swap/);
});

test("with reduced motion nothing travels or pulses", async (t) => {
  const page = await open(t, "#order=6&step=49", { reducedMotion: "reduce", frozen: true });
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(
    [await page.locator(".token, .veiled").count(), await page.locator(".mended").count()],
    [0, 2],
  );
  assert.equal(await square(page).evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length), 0);
});
