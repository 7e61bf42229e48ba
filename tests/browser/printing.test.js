import assert from "node:assert/strict";
import { test } from "node:test";
import { download, drawing, inked, openExport } from "./downloads.js";
import { construct, fromMenu, gridOf, open, press } from "./harness.js";

const QUESTION = "#tab=check&square=1/2,x,;,5/12,;,1/12,";

async function pagesOf(page, format = "Letter") {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

/** All the text that would be on paper. */
async function printed(page) {
  await page.emulateMedia({ media: "print" });
  await page.locator(".printed").waitFor();
  return page.locator("body").innerText();
}

const cellsOf = (scope) => scope.locator("[part=cell]").allTextContents();

test("with a dialog open, paper has the handout and nothing of the dialog", async (t) => {
  const page = await openExport(t, "#order=6");
  assert.equal(await pagesOf(page), 2);
  const text = await printed(page);
  assert.match(text, /^A magic square of order 6.*Stage 4/s);
  assert.doesNotMatch(text, /As a picture/);
  await page.emulateMedia({ media: "screen" });
  assert.ok(await page.getByRole("dialog").isVisible());
});

test("where there is nothing to print or export, both say why", async (t) => {
  assert.match(await printed(await open(t, "#order=10&seed=1")), /orders 3 to 8/);
  const page = await open(t, "#tab=check");
  await page.locator("#check-text").fill("no square");
  await fromMenu(page, "#export");
  assert.match(await page.getByRole("dialog").innerText(), /no square on screen to export/);
  assert.match(await printed(page), /no square on screen to print/);
});

test("a text typed the moment before is what gets printed", async (t) => {
  const page = await open(t, "#tab=check");
  const paper = await page.locator("#check-text").evaluate((box) => {
    box.value = "80 10 60\n30 50 70\n40 90 20";
    box.dispatchEvent(new Event("input"));
    dispatchEvent(new Event("beforeprint"));
    return document.querySelector("#printout").textContent;
  });
  assert.match(paper, /80\s*10\s*60/);
});

test("an odd order's handout is one page: the strip with its ghosts, and the finished square", async (t) => {
  for (const [order, boards] of [
    [3, 9],
    [5, 7],
  ]) {
    const page = await open(t, `#order=${order}`);
    assert.equal(await pagesOf(page), 1);
    await printed(page);
    const all = page.locator("#handout .board");
    assert.equal(await all.count(), boards);
    assert.equal(await all.nth(1).locator("text.passed").textContent(), "2");
    assert.deepEqual(await gridOf(all.last()), construct(order).rows());
  }
});

test("a worksheet's lines are ink, and each sum is far nearer its own grid than any other", async (t) => {
  const page = await open(t, "#order=4&seed=7&level=2&theme=dark");
  await printed(page);
  const figures = await page.locator("#worksheet .puzzles figure").evaluateAll((figures) =>
    figures.map((figure) => ({
      sum: figure.querySelector("figcaption").getBoundingClientRect().toJSON(),
      grid: figure.querySelector(".sheet").getBoundingClientRect().toJSON(),
      stroke: getComputedStyle(figure.querySelector(".rules")).stroke,
    })),
  );
  assert.equal(figures.length, 6);
  for (const [index, { sum, grid, stroke }] of figures.entries()) {
    assert.equal(stroke, "rgb(38, 33, 28)");
    assert.ok(Math.abs(grid.top - sum.bottom) < 6 && Math.abs(grid.left - sum.left) < 6);
    if (index > 1) assert.ok(sum.top - figures[index - 2].grid.bottom > 30);
  }
});

test("the answers give a reason for every blank, on one page even at their longest", async (t) => {
  for (const address of ["#order=4&seed=7&level=3", "#order=5&seed=7&level=3", "#order=8&seed=7&level=3"]) {
    const page = await open(t, address);
    assert.equal(await pagesOf(page), 2, address);
    await printed(page);
    const blanks = (await cellsOf(page.locator("#worksheet .puzzles"))).filter((cell) => !cell);
    assert.equal(await page.locator("#worksheet .answers li").count(), blanks.length);
  }
});

test("an exam question is printed and exported without its sum or its answer", async (t) => {
  const page = await openExport(t, "#order=3&seed=7&level=4");
  const given = (await gridOf(page.locator("#puzzle"))).flat().filter((cell) => cell !== null);
  const picture = await drawing(page);
  assert.deepEqual([picture.name, inked(picture)], ["puzzle-3-4-7.svg", given]);
  await printed(page);
  assert.equal(await page.locator("#worksheet figcaption").first().innerText(), "(1)");
  assert.match(await page.locator("#worksheet .answers figcaption").first().innerText(), /Sum -?\d+/);
});

test("a square in Check is exported as it was typed, and printed with its solution on a second page", async (t) => {
  const page = await openExport(t, QUESTION);
  await page.getByLabel("Format").selectOption("csv");
  const text = await download(page, "Download");
  assert.equal(text.name, "square_3.csv");
  assert.match(String(text.bytes), /^0 1\/2,x,\s+,0 5\/12,\s+,0 1\/12,\s*$/);
  const { texts } = await drawing(page);
  assert.deepEqual(texts.slice(0, 4), ["1/2", "x", "5/12", "1/12"]);
  assert.equal(await page.getByRole("button", { name: "GIF" }).count(), 0);

  assert.equal(await pagesOf(page), 2);
  assert.match(await printed(page), /Name: _.*Answers.*x\s=\s3\/4/s);
  const [question, solution] = await page.locator("#questions section").all();
  assert.deepEqual((await cellsOf(question)).slice(0, 3), ["1/2", "x", ""]);
  assert.deepEqual((await cellsOf(solution)).slice(0, 3), ["1/2", "3/4", "0"]);
});

test("a large square in Check is pictured through the window on screen", async (t) => {
  const page = await open(t, "#tab=check");
  const rows = construct(61).rows();
  rows[50][40] += 1;
  await page.locator("#check-text").fill(rows.map((row) => row.join(" ")).join("\n"));
  const board = page.locator("#check .board[data-windowed]");
  await board.waitFor();
  const cells = await cellsOf(board);
  await fromMenu(page, "#export");
  const { texts, words } = await drawing(page);
  assert.ok(cells.includes(String(rows[50][40])));
  assert.deepEqual(
    cells.filter((cell) => !texts.includes(cell)),
    [],
  );
  assert.match(words, /Partoforder61/);
  await press(page, "Close");
  assert.match(await printed(page), /Part of order 61/);
});

test("with Why? open, paper has the square and its two layers on one page", async (t) => {
  const page = await open(t, "#order=10&why");
  assert.match(await printed(page), /the two 井 columns.*= Group.*\+ Place/s);
  assert.equal((await cellsOf(page.locator(".printed"))).length, 300);
  assert.equal(await pagesOf(page), 1);
});

test("a fault is printed with its rows counted as the screen counts them", async (t) => {
  const page = await open(t, "#tab=program&square=0,0,1,8,15;0,5,7,14,0;4,6,13,0,0;10,12,0,0,3;11,0,0,2,9");
  await press(page, "Count from 0");
  await printed(page);
  assert.deepEqual(await page.locator(".printed th[scope=row]").allTextContents(), [..."01234"]);
});
