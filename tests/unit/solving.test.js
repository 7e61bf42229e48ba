import assert from "node:assert/strict";
import { test } from "node:test";
import { takeText } from "../../www/activities/check/check.ts";
import { reasoningOf, sheetOf } from "../../www/activities/puzzle/puzzle.ts";
import { worked } from "../../www/engine/own-square.ts";
import { init } from "../../www/engine/wasm.ts";
import { wordsOf } from "../../www/locales/all.ts";
import { addressOf, followAddress, initialState } from "../../www/page/page.ts";
import { onScreen } from "../../www/ui/shown.ts";
import { hintOf, narratorFor } from "../../www/ui/solution/narration.ts";
import { turnSquare } from "../../www/ui/solution/solving.ts";

await init();

const at = (address) => followAddress(initialState(), new Map(new URLSearchParams(address)));
const rowsOf = (square) => square.split(";").map((row) => row.split(",").map((cell) => cell || null));
const EMPTY = ",,;,,;,,";
const NINE = "1 2 3 4 5 6 7 8 9";

test("every rule and every cause has its words, in both languages", () => {
  const questions = [
    ["x,1,;,,7;,,2"],
    ["16,,,13;,,,;,,,;4,,,1"],
    ["16,,,13;,,,;,,,;4,,,1", "", "30"],
    ["8,1,6;,4,;,,"],
    [",,;1,5,7;,,"],
    [",1,;,,;,,", NINE],
    [",1,;3,,;,,", NINE],
    ["16,3,,;5,,,;,,,;,,,1", `${NINE} 10 11 12 13 14 15 16`],
    ["1,,;,,;,,", NINE],
    [EMPTY, NINE, "18"],
    ["1,2,3,,;,,,,;,,,,;,,,,;,,,,", Array.from({ length: 25 }, (_, index) => index + 1).join(" ")],
    ...["1 2 3 4 5 6 7 8 10", "1 2 3 4 5 7 8 9 15", "1 2 3 4 5 6 7 8 18", "1 2 3 4 6 8 9 10 11"].map(
      (list) => [EMPTY, list],
    ),
  ];
  for (const words of ["en", "zh"].map((lang) => wordsOf(at(`lang=${lang}`)))) {
    const met = new Set();
    for (const [square, numbers = "", sum = ""] of questions) {
      const solved = worked(rowsOf(square), { sum, numbers });
      const { narrate } = narratorFor(solved, words);
      const captions = Array.from({ length: solved.script.steps.length + 1 }, (_, step) =>
        narrate(step, "step"),
      );
      const said = [
        ...captions.flatMap(({ headline, details }) => [headline, ...Object.values(details)]),
        ...hintOf(solved, words).sentences,
      ];
      assert.doesNotMatch(said.join(), /undefined|null|NaN|\[object/, square);
      for (const name of [solved.snag?.cause.kind, ...solved.steps.map(({ rule }) => rule)]) met.add(name);
    }
    const unmet = Object.keys({ ...words.solve.rules, ...words.solve.causes }).filter(
      (name) => !met.has(name),
    );
    assert.deepEqual(unmet, []);
  }
});

test("a square and its clues come back from their address, however they were typed", () => {
  for (const text of ["x 1/2 _\n_ _ -7\n_ _ 0.25", "0,5\t_\t_\n_\t1 1/2\t_\n_\t_\t1,25"]) {
    const state = takeText(at("tab=check&sum=4.5&numbers=100,200,300"), text);
    const again = at(addressOf(state));
    assert.equal(String(addressOf(again)), String(addressOf(state)));
    assert.equal(onScreen(again).toText("json"), onScreen(state).toText("json"));
    assert.deepEqual([again.solving.sum, again.solving.numbers], ["4.5", "100 200 300"]);
  }
});

test("a turn keeps the text's title", () => {
  const turned = turnSquare(takeText(at("tab=check"), "Luoshu\n4 9 2\n3 5 7\n8 1 6"), "transpose");
  assert.equal(turned.check.source, "Luoshu\n4 3 8\n9 5 1\n2 7 6");
});

test("the answer page reasons out every blank, and the sum where it is not told", () => {
  for (const [address, more] of [
    ["order=6&seed=5&level=3", 0],
    ["seed=5&level=4", 1],
  ]) {
    const state = at(address);
    const sheet = sheetOf(state);
    const blanks = sheet.first.given.flat().filter((cell) => cell === null).length;
    assert.equal(reasoningOf(sheet, 0, wordsOf(state)).length, blanks + more);
  }
});
