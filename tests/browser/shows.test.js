// The Luoshu, the eight squares, why 5, and the birthday square.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { download, drawing, openExport } from "./downloads.js";
import { check, open, PHONE, press } from "./harness.js";

const LAST_STEPS = { luoshu: 10, eight: 3, five: 7 };
const CLASSROOM = { viewport: { width: 1024, height: 768 } };

const said = (page) => page.locator("#prompt").innerText();
const texts = (page, selector = "text") =>
  page
    .locator(`.stage ${selector}`)
    .evaluateAll((all) =>
      all.filter((text) => !text.closest('[opacity="0"]')).map((text) => text.textContent),
    );
const rowsOf = (cells, order) =>
  Array.from({ length: order }, (_, row) => cells.slice(row * order, (row + 1) * order));

async function typeDate(page, day, month, year) {
  for (const [name, value] of Object.entries({ Day: day, Month: month, Year: year }))
    await page.getByRole("textbox", { name, exact: true }).fill(value);
}

test("the Luoshu has its dots, then its digits, then a line at a press", async (t) => {
  const page = await open(t, "#show=luoshu");
  const threads = await page
    .locator(".dots")
    .evaluateAll((all) =>
      all.map((dots) => [".ink-white", ".ink-black"].map((ink) => dots.querySelectorAll(ink).length)),
    );
  assert.deepEqual(
    threads,
    [4, 9, 2, 3, 5, 7, 8, 1, 6].map((count) => (count % 2 ? [count, 0] : [0, count])),
  );
  assert.deepEqual(await texts(page), []);
  await page.locator(".stage").click();
  assert.equal((await texts(page)).join(""), "492357816");
  assert.doesNotMatch(await said(page), /15/);
  for (const [index, line] of ["492", "357", "816", "438", "951", "276", "456", "258"].entries()) {
    await press(page, "Next");
    assert.ok((await said(page)).startsWith(`${[...line].join(" + ")} = 15`));
    assert.deepEqual(await texts(page, ".sum"), Array(index + 1).fill("15"));
  }
  await page.waitForURL(/#show=luoshu&step=9/);
  await page.keyboard.press("Home");
  assert.match(await said(page), /turtle/);
});

test("the eight squares are all different and all magic, with the even numbers black", async (t) => {
  const page = await open(t, "#show=eight");
  const squares = rowsOf((await texts(page)).map(Number), 9).slice(0, 8);
  assert.equal(new Set(squares.map(String)).size, 8);
  for (const cells of squares) assert.equal(check(rowsOf(cells, 3)).verdict, "normal");
  assert.deepEqual([...new Set(await texts(page, ".ink-on-black"))].sort(), ["2", "4", "6", "8"]);
  assert.doesNotMatch(await said(page), /corner|middle/);
});

test("why 5 draws a line at a press, and names 5 last", async (t) => {
  const page = await open(t, "#show=five");
  for (let step = 0; step < LAST_STEPS.five; step++) {
    assert.equal(await page.locator(".stage .band").count(), step <= 4 ? step : 7);
    assert.doesNotMatch(`${await said(page)} ${await texts(page)}`, /\b5\b/);
    await page.keyboard.press("PageDown");
  }
  assert.deepEqual(
    (await texts(page)).filter((text) => text.includes("×")),
    ["4 × 15", "3 × 15", "3 × 5"],
  );
});

for (const [place, options] of Object.entries({ "in Present": CLASSROOM, "on a phone": PHONE }))
  test(`${place} a clicker walks every step, all in view, and the button stays put`, async (t) => {
    const page = await open(t, "", options);
    if (options === CLASSROOM) await press(page, "Present");
    for (const lang of ["en", "zh"])
      for (const [show, last] of Object.entries(LAST_STEPS)) {
        await page.evaluate((hash) => location.assign(hash), `#show=${show}&lang=${lang}`);
        await page.waitForSelector(`.show.${show}`);
        const [sentences, places] = [new Set(), new Set()];
        for (let step = 0; step <= last; step++) {
          sentences.add(await said(page));
          const { x, y, width, height } = await page.locator(".paging button").last().boundingBox();
          assert.ok(
            y + height <= options.viewport.height && x + width <= options.viewport.width,
            `${show} ${step}`,
          );
          places.add(Math.round(y));
          await page.keyboard.press("PageDown");
        }
        assert.deepEqual([sentences.size, places.size], [last + 1, 1], `${show} ${lang}`);
        await page.keyboard.press("PageUp");
        assert.equal(await said(page), [...sentences][last - 1]);
      }
  });

test("Export and Print have the drawing, with nothing of a later step; Share says what a snippet lacks", async (t) => {
  const page = await openExport(t, "#show=luoshu");
  const { source, words } = await drawing(page);
  assert.equal(source.match(/r="10.5"/g).length, 45);
  assert.doesNotMatch(words, /\d/);
  await page.keyboard.press("Escape");
  await press(page, "Share");
  assert.match(await page.locator("dialog").innerText(), /shows only its square/);
  assert.match(
    await page.getByLabel("Embed it in a web page").inputValue(),
    /<magic-square square="4,9,2;3,5,7;8,1,6"/,
  );
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await page.locator("#printout .dot").count(), 45);
});

test("a birthday asks for a date, and gives a picture of a magic square under it", async (t) => {
  const page = await open(t, "#tab=check", PHONE);
  await press(page, "A birthday");
  assert.ok(await page.getByRole("button", { name: "Save the picture" }).isDisabled());
  for (const [day, month, year, top] of [
    ["1", "1", "2000", [1, 1, 20, 0]],
    ["31", "12", "1999", [31, 12, 19, 99]],
    ["２９", "02", "2012", [29, 2, 20, 12]],
  ]) {
    await typeDate(page, day, month, year);
    const rows = rowsOf(
      (await texts(page)).slice(2, 18).map((text) => Number(text.replace("−", "-"))),
      4,
    );
    assert.deepEqual(rows[0], top);
    assert.equal(check(rows).verdict, "magic");
    assert.match(await said(page), new RegExp(`adds up to ${top.reduce((a, b) => a + b)}\\.`));
  }
  await page.waitForURL(/#show=birthday&date=2012-02-29/);
  const { name, bytes } = await download(page, "Save the picture");
  assert.deepEqual([name, String(bytes.subarray(1, 4))], ["birthday-2012-02-29.png", "PNG"]);
});

test("what is no date is named, and stays as typed", async (t) => {
  const page = await open(t, "#show=birthday&date=2013-02-29");
  assert.match(await said(page), /no such day/);
  assert.equal(await page.locator("[aria-invalid]").inputValue(), "29");
  await typeDate(page, "1", "13", "2013");
  assert.match(await said(page), /1 to 12/);
  await typeDate(page, "1", "12", "13");
  assert.match(await said(page), /four digits/);
});

test("axe finds nothing in them, or in the number pad", async (t) => {
  const page = await open(t, "", PHONE);
  for (const [hash, mark] of [
    ["show=luoshu&step=3", ".luoshu"],
    ["show=eight&theme=dark&lang=zh", ".eight"],
    ["show=five&step=7", ".five"],
    ["show=birthday&theme=dark&lang=en", ".birthday"],
    ["tab=check", ".pad"],
  ]) {
    await page.evaluate((hash) => location.assign(`#${hash}`), hash);
    await page.waitForSelector(mark);
    const { violations } = await new AxeBuilder({ page }).analyze();
    assert.deepEqual(
      violations.map(({ id, nodes }) => [hash, id, nodes[0].html]),
      [],
    );
  }
});
