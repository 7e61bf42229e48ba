// A question in its author's words, with what it asks for: on the page, as an element, on paper and on the clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawing } from "./downloads.js";
import { allReady, FULL_SCRIPT } from "./elements.js";
import { fromMenu, marginsOf, open, openHost, press } from "./harness.js";
import { own } from "./lessons.js";

const WORDS = "如图，每行、每列的和都相等。\n**求** <b>c</b> 的值";
const ASKED = `square=a,b,c;8,,;,2,&ask=c&text=${encodeURIComponent(WORDS)}`;
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const cells = (page) => page.locator("[part=cell]");
const said = async (page) => (await page.locator("[part=caption]").innerText()).replace(/\u00a0/g, " ");

async function puzzle(t, attributes, options) {
  const listen = `<script>scores = []; addEventListener("magic-solved", ({ detail }) => scores.push(detail.score))</script>`;
  const page = await openHost(
    t,
    `${listen}${FULL_SCRIPT}<magic-square-puzzle ${attributes}></magic-square-puzzle>`,
    options,
  );
  await allReady(page);
  return page;
}

/** The clipboard's text, and the tables and paragraphs of its markup. */
function pasted(page) {
  return page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const [text, markup] = await Promise.all(
      ["text/plain", "text/html"].map(async (type) => (await item.getType(type)).text()),
    );
    const { body } = new DOMParser().parseFromString(markup, "text/html");
    const rowsOf = ({ rows }) =>
      [...rows].map(({ cells }) => [...cells].map((cell) => cell.textContent).join()).join(";");
    return {
      text,
      tables: [...body.querySelectorAll("table")].map(rowsOf),
      lines: [...body.querySelectorAll("p")].map((line) => line.textContent),
    };
  });
}

test("prose that is pasted with a grid becomes its words, and the solution ends on what is asked", async (t) => {
  const page = await open(t, "#tab=check");
  await page.locator("#check-text").fill(`${WORDS}\na b c\n8 _ _\n_ 2 _`);
  await press(page, "Use them as the question");
  await page.getByLabel("Ask for").fill("c");
  await page.waitForURL(/ask=c/);
  assert.equal(new URLSearchParams(new URL(page.url()).hash).get("text"), WORDS);
  assert.ok((await said(page)).startsWith(WORDS));
  await press(page, "Solution");
  await page.keyboard.press("End");
  await page.locator(".caption.finished").waitFor();
  assert.equal(await page.locator(".headline").textContent(), "c\u00a0=\u00a05");
  assert.ok((await said(page)).startsWith(WORDS));
  assert.equal((await cells(page).allTextContents()).join(), "a,b,5,8,,,,2,");
});

test("her words outlast a corrected square, and go with a question that has its own", async (t) => {
  const page = await open(t, `#${ASKED}`);
  await page.locator("#check-text").fill("a b c\n9 _ _\n_ 3 _");
  await page.waitForURL(/square=a%2Cb%2Cc%3B9.*text=/);
  await page.locator("#check-text").fill("Find the value of k.\nk 1 6\n_ _ _\n_ _ 2");
  await page.locator("#prose").waitFor();
  assert.doesNotMatch(await said(page), /如图/);
});

test("a pupil is done when the answer is right, in its field or in its cell", async (t) => {
  const page = await puzzle(t, `square="x,,;,5,;,,y" ask="x+y" text="Find <x+y>"`);
  await page.getByLabel("x + y =").fill("12");
  await page.keyboard.press("Enter");
  assert.match(await said(page), /^Find <x\+y>.*not right yet/s);
  await page.getByLabel("x + y =").fill("10");
  await page.waitForFunction(() => scores.length > 0);
  assert.deepEqual(await page.evaluate(() => scores), [0.5]);

  const other = await puzzle(t, `square="a,b,c;8,,;,2," ask="c"`);
  await cells(other).nth(2).click();
  await other.keyboard.type("5\n");
  assert.deepEqual(await other.evaluate(() => scores), [1]);
});

for (const [attributes, message] of [
  [`ask="z"`, /Ask for letters of the square/],
  [`ask="a"`, /do not fix a/],
  [`text="${"字".repeat(1001)}"`, /at most 1,000 characters/],
]) {
  test(`a puzzle with ${attributes.slice(0, 8)} is refused`, async (t) => {
    const page = await puzzle(t, `square="a,b,c;8,,;,2," ${attributes}`);
    assert.match(await page.locator("[part=error]").innerText(), message);
  });
}

test("blanks are written in letters on the pad, and a square for one value is no answer", async (t) => {
  const page = await puzzle(t, `square="m+3,,m+1;,m,;,,"`, { hasTouch: true });
  const write = async (answers) => {
    for (const [place, answer] of Object.entries(answers)) {
      await cells(page).nth(Number(place)).tap();
      for (const key of answer) await page.locator(`.pad [data-key="${key}"]`).tap();
    }
  };
  await write({ 1: "m-4", 3: "m-2", 5: "2+m", 6: "m-1", 7: "m+4", 8: "2" });
  assert.match(await said(page), /only one value of m/);
  await write({ 8: "m-3" });
  await page.waitForFunction(() => scores.length > 0);
  assert.match(await said(page), /Right.*3m/);
});

test("a solution's margins come with its numbers", async (t) => {
  const page = await open(t, "#square=8,3,;,5,;,,&sum=15&solution=0", { frozen: true });
  await page.keyboard.press("ArrowRight");
  assert.match((await marginsOf(page))["row 0"], /^15/);
});

test("a lesson prints as a worksheet, and its key has the working", async (t) => {
  const page = await open(t, own(["Aims", "show=text&text=Homework"], ["Corner", ASKED]));
  await page.emulateMedia({ media: "print" });
  await page.locator("#questions").waitFor();
  const [asked, key] = await page.locator("#questions section").allInnerTexts();
  assert.match(asked, /Name: _.*Aims\s+Homework\s+Corner\s+如图.*<b>c<\/b>.*c = __/s);
  assert.match(key, /\(8\s\+\s2\)\s÷\s2\s=\s5/);
  const [cell, room] = await Promise.all(
    ["[part=cell]", ".working"].map((part) => page.locator(`.asked ${part}`).first().boundingBox()),
  );
  assert.ok(cell.height > 48 && room.width > 300, `${cell.height} ${room.width}`);
});

test("Copy puts a table beside the text, and one press copies a worksheet", async (t) => {
  const page = await open(t, `#${ASKED}`, CLIPBOARD);
  await fromMenu(page, "#export");
  await press(page, "Copy");
  assert.deepEqual(await pasted(page), {
    text: "a b c\n8 _ _\n_ 2 _\n",
    tables: ["a,b,c;8,,;,2,"],
    lines: [],
  });
  await press(page, "Copy the worksheet");
  const { tables, lines } = await pasted(page);
  assert.deepEqual([tables, lines.slice(1, 3)], [["a,b,c;8,,;,2,", "a,b,5;8,,;,2,"], WORDS.split("\n")]);

  const sheet = await open(t, "#seed=2026&level=1", CLIPBOARD);
  await press(sheet, "Copy the worksheet");
  const copied = await pasted(sheet);
  assert.deepEqual(
    [copied.tables.length, copied.tables[0], copied.tables[6]],
    [12, ",1,8;7,5,;2,,4", "6,1,8;7,5,3;2,9,4"],
  );
});

test("a picture carries her own caption, as text", async (t) => {
  const page = await open(t, "#order=3");
  await fromMenu(page, "#export");
  await page.getByLabel("Your own caption").fill("图 1 **<洛书>**");
  const { texts } = await drawing(page);
  assert.equal(texts.at(-1), "图 1 **<洛书>**");
  assert.doesNotMatch(texts.join(), /magic square/i);
});

for (const address of ["mode=puzzle", "tab=check"]) {
  test(`with ${address}, Enter passes over the expressions that are given, and the working can be seen afterwards`, async (t) => {
    const page = await open(t, `#${address}&square=m+3,,m+1;,m,;,,`);
    await cells(page).nth(1).click();
    await page.keyboard.type("m-4\nm-2\nm+2\nm-1\nm+4\nm-3\n");
    await page.locator(".caption.finished").waitFor();
    await press(page, "Solution");
    assert.match(await said(page), /in terms of m/);
  });
}
