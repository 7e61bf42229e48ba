import assert from "node:assert/strict";
import { test } from "node:test";
import { gridOf, home, marginsOf, open, openHost, press } from "./harness.js";

const QUESTION = "x+3,2,9;8,x+2,4;3,10,x+1";
const ALWAYS = "a+3,a-4,a+1;a-2,a,a+2;a-1,a+4,a-3";

const linkTo = (square) => `#tab=check&square=${encodeURIComponent(square)}`;
const cellsOf = (scope) => scope.locator("[part=cell]").allTextContents();
const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");

test("a question in letters is typed, hinted at, solved by an equation, and linked", async (t) => {
  const page = await open(t, "#tab=check", { reducedMotion: "reduce" });
  const check = page.locator("#check");
  await page.locator("#check-text").fill("x+3 2 9\n8 x+2 4\n3 10 x+1");
  await press(page, "Hint");
  assert.match(await textOf(page.locator("#verdict")), /equation for x\. Row 1 and the diagonal\D*same sum/);
  assert.deepEqual(new Set(Object.values(await marginsOf(check))), new Set(["x+14", "3x+6"]));

  await press(page, "Solution");
  await page.keyboard.press("ArrowRight");
  assert.match(await textOf(check.locator(".caption")), /x \+ 14 = 3x \+ 6, so 2x = 8, so x = 8 ÷ 2 = 4/);
  await page.keyboard.press("ArrowRight");
  assert.match(await textOf(check.locator(".caption")), /x \+ 3 = 4 \+ 3 = 7/);

  await page.waitForURL(/solution=2/);
  const other = await open(t, new URL(page.url()).hash);
  await other.locator("#solution-tools").waitFor();
  assert.equal((await cellsOf(other.locator("#check"))).join(" "), "7 2 9 8 x+2 4 3 10 x+1");
});

test("a link that was written by hand keeps its plus signs", async (t) => {
  const page = await open(t, `#tab=check&square=${QUESTION.replace("10", "9+1/2")}`);
  assert.deepEqual((await cellsOf(page.locator("#check"))).slice(-2), ["9 1/2", "x+1"]);
});

test("a square that is magic whatever its letters are says so, and one press tries a value", async (t) => {
  const page = await open(t, linkTo(ALWAYS), { reducedMotion: "reduce" });
  const check = page.locator("#check");
  assert.match(await textOf(page.locator("#verdict")), /every line adds up to 3a/);
  assert.deepEqual(new Set(Object.values(await marginsOf(check))), new Set(["3a✓"]));
  await press(page, "Try a value");
  assert.match(await textOf(check.locator(".caption")), /With a = 5, every line adds up to 15/);
  assert.deepEqual((await gridOf(check))[0], [8, 1, 6]);
  await press(page, "Try another value");
  await check.getByText("With a = 6").waitFor();
});

test("what is not linear is refused by name", async (t) => {
  const page = await open(t, linkTo(QUESTION.replace("x+3", "x²")));
  assert.match(await textOf(page.locator("#verdict")), /“x²”, which is algebra that is not linear/);
});

test("an embedded puzzle takes only answers that keep to its letters", async (t) => {
  const script = `<script src="${home}dist/magic-square-full.js"></script>`;
  const page = await openHost(
    t,
    `${script}<magic-square-puzzle square="x,x+1,;,5,;,,"></magic-square-puzzle>`,
  );
  const puzzle = page.locator("magic-square-puzzle");
  const answer = async (numbers, said) => {
    await puzzle.locator("[contenteditable]").first().click();
    await page.keyboard.type(`${numbers}\n`);
    await puzzle.getByText(said).waitFor();
  };
  await answer("8 1 6 3 7 4 9 2", /magic, but .* the letters/);
  await answer("6 7 2 1 9 8 3 4", /^Solved/);
});

test("on paper the question has its letters, and the solution its equation", async (t) => {
  const page = await open(t, linkTo(QUESTION));
  await page.emulateMedia({ media: "print" });
  await page.locator(".printed").waitFor();
  const [question, solution] = await page.locator("#questions section").all();
  assert.deepEqual([(await cellsOf(question))[0], (await cellsOf(solution))[0]], ["x+3", "7"]);
  assert.match(await textOf(solution), /x \+ 14 = 3x \+ 6, so 2x = 8.*x \+ 3 = 4 \+ 3 = 7/);
});

test("2a stays 2a when the last other blank is answered", async (t) => {
  const page = await open(t, linkTo("2a,a,6;3,5,7;4,9,2"));
  await page.locator("#check [part=cell]").nth(1).fill("3");
  assert.deepEqual((await cellsOf(page.locator("#check"))).slice(0, 2), ["2a", "3"]);
});
