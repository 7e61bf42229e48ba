import assert from "node:assert/strict";
import { test } from "node:test";
import { check, gridOf, marginsOf, open, PHONE, press } from "./harness.js";

const linkTo = (square, more = "") => `#tab=check&square=${encodeURIComponent(square)}${more}`;
const cellsOf = (page) => page.locator("#check [part=cell]").allTextContents();
const caption = (page) => page.locator("#check .caption").innerText();
const count = (page, shape) => page.locator(`#check svg .${shape}`).count();

async function paste(page, text) {
  await page.locator("#check-text").fill(text);
  await page.locator("#solve").waitFor();
}

test("Check offers nothing until there is something to solve", async (t) => {
  const page = await open(t, "#tab=check");
  await page.locator("#gallery").waitFor();
  assert.equal(await page.locator("#solve").count(), 0);
  await press(page, "Dürer");
  await page.locator("#solve").waitFor();
  assert.deepEqual(await page.locator("#solve button, #solve input").allInnerTexts(), ["Your words"]);
  await page.locator("#check [part=cell]").first().click();
  await page.keyboard.press("Backspace");
  await press(page, "Solution");
  await page.keyboard.press("End");
  assert.equal((await cellsOf(page))[0], "16");
});

test("a hint gives the next cell's rule, without its number, and its proof is a press away", async (t) => {
  const page = await open(t, "#tab=check");
  await paste(page, "x 1 _\n_ _ 7\n_ _ 2");
  await press(page, "Hint");
  assert.match(await page.locator("#verdict").innerText(), /Look at row 3, column 1\. Twice a corner\D*$/);
  assert.deepEqual([await count(page, "lit"), await count(page, "active")], [2, 1]);
  assert.doesNotMatch(await page.locator("#check .board").innerText(), /15/);
  await press(page, "Why the corner rule?");
  assert.equal(await page.locator("dialog figure").count(), 4);
  await press(page, "Close");

  await page.locator("#check [part=cell]").nth(6).click();
  await page.keyboard.type("4");
  assert.doesNotMatch(await page.locator("#verdict").innerText(), /Look at/);
});

test("the solution is a lesson: a cell a step, both ways, by buttons, keys and a clicker", async (t) => {
  const page = await open(t, linkTo("x,1,;,,7;,,2"), { reducedMotion: "reduce" });
  await press(page, "Solution");
  assert.deepEqual(await cellsOf(page), ["x", "1", "", "", "", "7", "", "", "2"]);
  await page.keyboard.press("ArrowRight");
  assert.match(await caption(page), /\(1\s\+\s7\)\s÷\s2\s=\s4/);
  assert.deepEqual([(await cellsOf(page))[6], await count(page, "lit")], ["4", 2]);
  await page.keyboard.press("End");
  assert.match(await caption(page), /^x\s=\s8/);
  assert.equal(await page.locator("#check [data-note=x]").innerText(), "8");
  await page.locator("#check").getByRole("button", { name: "Previous step" }).click();
  await page.reload();
  await page.locator("#check .controls").waitFor();
  assert.deepEqual(await cellsOf(page), ["8", "1", "", "3", "5", "7", "4", "9", "2"]);

  await press(page, "Present");
  await page.keyboard.press("ArrowUp");
  assert.equal((await cellsOf(page))[0], "x");
  await page.keyboard.press("Escape");
  await press(page, "Back to the square");
  assert.equal(await page.locator("#check-text").inputValue(), "x 1 _\n_ _ 7\n_ _ 2");
});

test("fractions stay as typed, in the cells, the margins and the answer", async (t) => {
  const page = await open(t, linkTo("2/3,1/6,-1/12;,,;,,"));
  assert.equal((await marginsOf(page.locator("#check")))["row 0"], "3/4✓");
  await press(page, "Solution");
  await page.keyboard.press("End");
  assert.deepEqual((await cellsOf(page)).slice(3, 6), ["-1/2", "1/4", "1"]);
});

test("a sum is given in the address or typed, and goes with its square", async (t) => {
  const page = await open(t, linkTo(",4,;2,,;,,", "&sum=33&solution=99"));
  assert.deepEqual((await gridOf(page.locator("#check")))[0], [19, 4, 10]);
  await press(page, "Back to the square");
  await page.locator("#solve-sum").fill("3o");
  await press(page, "Solution");
  assert.match(await page.locator("#verdict").innerText(), /must be a number/);
  await press(page, "Dürer");
  await page.locator("#check .cell").first().fill("");
  assert.equal(await page.locator("#solve-sum").inputValue(), "");
});

test("a top row gives an example, and another", async (t) => {
  const page = await open(t, "#square=22,12,18,87;,,,;,,,;,,,", PHONE);
  await press(page, "Solution");
  assert.match(await caption(page), /many answers[\s\S]*the sum 139/);
  const first = await gridOf(page.locator("#check"));
  assert.deepEqual(
    [check(first).constant, check(first).duplicates, await count(page, "upcoming")],
    ["139", [], 12],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await press(page, "Another example");
  const second = await gridOf(page.locator("#check"));
  assert.notDeepEqual(second, first);
  await press(page, "Keep this square");
  assert.deepEqual(await gridOf(page.locator("#check")), second);
  assert.match(await page.locator("#verdict").innerText(), /^A magic square/);
});

test("with no answer, the lines that contradict each other are shown", async (t) => {
  const page = await open(t, linkTo("8,1,6;,4,;,,"));
  await press(page, "Solution");
  assert.match(await caption(page), /no answer[\s\S]*6 \+ 4 \+ 2 = 12, but row 1 comes to 15/);
  const watched = await page
    .locator("#check .watched")
    .evaluateAll((all) => all.map((one) => one.dataset.line));
  assert.deepEqual(watched.sort(), ["diagonal 1", "row 0"]);
});

test("a list is arranged, or it is said why not; a partial square is held to one", async (t) => {
  const page = await open(t, "#tab=check");
  await paste(page, "4, 6, 8, -5, -3, -1, 13, 15, 17");
  await press(page, "Arrange these numbers");
  assert.match(await caption(page), /8 answers/);
  assert.equal(check(await gridOf(page.locator("#check"))).constant, "18");
  await paste(page, "1 2 3 4 6 8 9 10 11");
  await press(page, "Arrange these numbers");
  assert.match(await caption(page), /no answer[\s\S]*three runs/);

  await paste(page, "_ 7 _\n_ _ _\n8 _ _");
  await page.locator("#solve-numbers").fill("1 2 3");
  await press(page, "Hint");
  assert.match(await page.locator("#verdict").innerText(), /all 9 numbers.*It has 3/);
  await press(page, "1 … 9");
  await press(page, "Solution");
  assert.match(await caption(page), /one answer/);
});

test("a square is turned and flipped with its letters", async (t) => {
  const page = await open(t, linkTo("x,1/2,;,,7;,,2"));
  await page.locator("#turn").selectOption("quarter");
  assert.deepEqual(await cellsOf(page), ["", "", "x", "", "", "1/2", "2", "7", ""]);
  await page.locator("#turn").selectOption("left-right");
  assert.deepEqual((await cellsOf(page)).slice(0, 4), ["x", "", "", "1/2"]);
});

test("a bad square in a link is explained, and stays text", async (t) => {
  const page = await open(t, linkTo("1,2,3;4,<img src=x>,6;7,8,9"));
  assert.match(await page.locator("#verdict").innerText(), /could not be read/);
  assert.equal(await page.locator("#check img").count(), 0);
});

test("Why is 5 in the middle? is reached from order 3 in Learn", async (t) => {
  const page = await open(t, "#order=3");
  await page.locator("#why-toggle").click();
  await press(page, "Why is 5 in the middle?");
  assert.match(await page.locator("dialog").innerText(), /15 ÷ 3 = 5/);
});

async function lay(page, tiles) {
  for (const [index, tile] of tiles.entries()) {
    await page.locator("#tiles button:not([aria-disabled])").getByText(tile, { exact: true }).first().click();
    await page.locator("#exercise [part=cell]").nth(index).click();
  }
}

test("Free play deals a teacher's tiles, keeps what is found, and turns an old square into the new", async (t) => {
  const page = await open(t, "#tab=practice&mode=free&numbers=-4,-3,-2,-1,0,1,2,3,4");
  const said = () => page.locator("#prompt").innerText();
  const first = ["3", "−4", "1", "−2", "0", "2", "−1", "4", "−3"];
  await lay(page, first);
  assert.equal(await page.locator("#tally").innerText(), "Found: 1 of 8");
  await press(page, "Start again");
  await lay(
    page,
    [6, 3, 0, 7, 4, 1, 8, 5, 2].map((index) => first[index]),
  );
  assert.match(await said(), /your square 1, rotated a quarter turn clockwise/);
  assert.equal(await page.locator("#exercise .leaf .tile").count(), 9);
  await page.reload();
  await press(page, "Start again");
  await lay(page, first);
  assert.match(await said(), /already/);
  assert.equal(await page.locator("#tally").innerText(), "Found: 2 of 8");

  const field = page.getByLabel("Your own tiles");
  await field.fill("1 2 3");
  assert.match(await page.locator("#tiles-problem").innerText(), /there are 3/);
  await field.fill("1 2 3 4 5 6 7 8 10");
  assert.match(await said(), /no magic square/);
  await field.fill("1/2 1/2 1/2 1 1 1 3/2 3/2 3/2");
  await lay(page, ["1/2", "3/2", "1", "3/2", "1", "1/2", "1", "1/2", "3/2"]);
  assert.equal(await page.locator("#tally").innerText(), "Found: 1 of 4");
});

test("an exam puzzle tells no sum, has hints, and points out what is no number", async (t) => {
  const page = await open(t, "#order=7&level=4&seed=2");
  const puzzle = page.locator("#puzzle");
  const said = () => page.locator("#puzzle-prompt").innerText();
  assert.equal((await gridOf(puzzle)).flat().filter((cell) => cell !== null).length, 3);
  assert.doesNotMatch(await said(), /\d/);
  assert.doesNotMatch(await puzzle.locator("[data-line='row 0']").getAttribute("aria-label"), /short|over/);
  await press(page, "Hint");
  assert.match(await said(), /Twice a corner/);
  await puzzle.locator("[contenteditable]").first().click();
  await page.keyboard.type("3o");
  assert.match(await said(), /has “3o”, which is no number/);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("99");
  await press(page, "Hint");
  assert.match(await said(), /cannot be right/);
});

test("findings keep fractions as typed, and do not tell the one blank of an exercise", async (t) => {
  const page = await open(t, linkTo("1/2,1/12,2/3;7/12,5/12,1/4;1/6,3/4,1/4"));
  assert.match(await page.locator("#verdict").innerText(), /change the 1\/4 .*Repeated: 1\/4/s);
  await page.goto(page.url().replace(/#.*/, linkTo("16,2,12;6,x,14;8,18,4")));
  await page.locator("#verdict").filter({ hasText: "Not finished" }).waitFor();
  assert.doesNotMatch(await page.locator("#verdict").innerText(), /10/);
});

test("zeros that stand for blanks are solved, and a list is offered for arranging", async (t) => {
  const page = await open(t, linkTo("8,0,0;0,5,0;0,9,0"));
  await press(page, "Solution");
  await page.keyboard.press("End");
  assert.deepEqual(await cellsOf(page), [..."816357492"]);
  await paste(page, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16");
  await page.locator("#verdict").filter({ hasText: "A list of 16 numbers" }).waitFor();
  await press(page, "Arrange these numbers");
  await page.locator("#check .caption").filter({ hasText: "7,040 answers" }).waitFor();
});
