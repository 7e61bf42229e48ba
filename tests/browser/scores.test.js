// Scores follow the manual's formulas, whatever is undone, started again or restored.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  captionIn,
  cell,
  element,
  LO_SHU,
  layTiles,
  openElements,
  scoresOn,
  setAttributes,
  setWork,
  tag,
  type,
  walk,
  workOf,
} from "./elements.js";
import { gridOf, press } from "./harness.js";

const ALL_NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const NOT_MAGIC = [9, 4, ...LO_SHU.slice(2)];
const TURNED = [...LO_SHU].reverse();

async function one(t, name, attributes) {
  const page = await openElements(t, tag(name, attributes));
  return [element(page, name), () => scoresOn(page)];
}

async function pressAll(scope, ...names) {
  for (const name of names) await press(scope, name);
}

async function fill(scope, ...texts) {
  for (const [index, text] of texts.entries()) await type(scope, [1, 3, 5, 7][index], text);
}

for (const [title, score, before] of [
  ["nothing", 1, () => {}],
  ["four wrong numbers", 4 / 8, (scope) => fill(scope, "2", "2", "2", "2")],
  ["a right number beside a wrong one", 4 / 5, (scope) => fill(scope, "2", "3")],
  ["a word", 4 / 5, (scope) => fill(scope, "abc")],
  ["one hint pressed twice", 4 / 5, (scope) => pressAll(scope, "Hint", "Hint")],
  [
    "two hints",
    4 / 6,
    (scope) =>
      press(scope, "Hint")
        .then(() => fill(scope, "1"))
        .then(() => press(scope, "Hint")),
  ],
  ["a wrong number that is undone", 4 / 5, (scope) => fill(scope, "2").then(() => press(scope, "Undo"))],
  [
    "a wrong number that was saved before it was left",
    4 / 5,
    async (scope) => {
      await cell(scope, 1).click();
      await scope.page().keyboard.type("2");
      await setWork(scope, await workOf(scope));
    },
  ],
]) {
  test(`a puzzle scores ${score.toFixed(2)} after ${title}, and says so once`, async (t) => {
    const [puzzle, scores] = await one(t, "puzzle", `square="8,,6;,5,;4,,2" sum="15"`);
    await before(puzzle);
    await fill(puzzle, "1", "3", "7", "9");
    await pressAll(puzzle, "Undo", "Redo", "Undo");
    await fill(puzzle, "1", "3", "7", "9");
    assert.deepEqual(await scores(), [score]);
  });
}

test("a number is judged whole: 1 on the way to 12 is no finish, and on the way to 10 no miss", async (t) => {
  const [puzzle, scores] = await one(t, "puzzle", `square="4,9,2;3,5,7;8,,6"`);
  await type(puzzle, 7, "12");
  assert.deepEqual(await scores(), []);

  const [other, otherScores] = await one(t, "puzzle", `square="8,18,4;6,,14;16,2,12"`);
  await cell(other, 4).click();
  await other.page().keyboard.type("1");
  await setWork(other, await workOf(other));
  await cell(other, 4).click();
  await other.page().keyboard.type("10");
  await other.page().waitForFunction(() => heard.some(({ name }) => name === "solved"));
  assert.deepEqual(await otherScores(), [1]);
});

test("a puzzle scores 0 at once when its solution is shown, and no more after that", async (t) => {
  const [puzzle, scores] = await one(t, "puzzle", `square="8,,6;,5,;4,,2"`);
  await pressAll(puzzle, "Solution", "Back to the square");
  await fill(puzzle, "1", "3", "7", "9");
  assert.deepEqual(await scores(), [0]);
});

test("the tiles keep a miss through Start again, and report each square once", async (t) => {
  const [tiles, scores] = await one(t, "tiles");
  await layTiles(tiles, NOT_MAGIC);
  await press(tiles, "Start again");
  await layTiles(tiles, LO_SHU);
  await pressAll(tiles, "Start again", "Undo", "Undo");
  await layTiles(tiles, LO_SHU.slice(8), 8);
  assert.deepEqual(await scores(), [0.5]);
  await setWork(tiles, await workOf(tiles));
  await press(tiles, "Start again");
  await layTiles(tiles, TURNED);
  assert.deepEqual(await scores(), [1]);
});

test("a drill scores its first tries, and Start again begins anew only after a finish", async (t) => {
  const [drill, scores] = await one(t, "practice");
  await walk(drill, [5, 1]);
  await pressAll(drill, "Show me", "Start again");
  await walk(drill, ALL_NINE);
  assert.deepEqual(await scores(), [7 / 9]);

  await pressAll(drill, "Start again", "Undo", "Undo");
  await walk(drill, [9]);
  assert.deepEqual(await scores(), [], "the old round is not finished twice");
  await pressAll(drill, "Start again", "Undo", "Redo");
  await walk(drill, ALL_NINE);
  assert.deepEqual(await scores(), [1]);
  assert.match(await captionIn(drill), /9 of 9/);

  await setAttributes(drill, { first: 11 });
  assert.match(await captionIn(drill), /Where does 11 go/);
});

test("the misses, hints and finishes in format 1 still count", async (t) => {
  const [drill, drillScores] = await one(t, "practice", `order="3" first="11"`);
  await setWork(drill, {
    format: 1,
    drills: { "siamese 3": { done: 8, misses: [], revealed: false, aided: [2, 5] } },
  });
  assert.equal((await gridOf(drill))[0][1], 11);
  await walk(drill, [9]);
  assert.deepEqual(await drillScores(), [7 / 9]);

  const [puzzle, puzzleScores] = await one(t, "puzzle", `square="8,,6;,5,;4,,2"`);
  const answer = { edits: [[[0, 1], "2"]], faults: 1, sawSolution: false };
  await setWork(puzzle, { format: 1, answers: { '["8,,6;,5,;4,,2","",""]': answer } });
  await fill(puzzle, "1", "3", "7", "9");
  assert.deepEqual(await puzzleScores(), [4 / 5]);

  const [tiles, tilesScores] = await one(t, "tiles");
  const game = { laid: [], found: [LO_SHU.map((number) => number - 1)], misses: 2, askedSum: true };
  await setWork(tiles, { format: 1, games: { [ALL_NINE.join(";")]: game } });
  await layTiles(tiles, LO_SHU);
  await press(tiles, "Start again");
  await layTiles(tiles, TURNED);
  assert.deepEqual(await tilesScores(), [1 / 3]);
});
