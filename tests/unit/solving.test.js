import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeRows } from "../../www/engine/own-square.ts";
import { init } from "../../www/engine/wasm.ts";
import { WORDS } from "../../www/locales/all.ts";
import { hintOf, narratorFor } from "../../www/ui/solution/narration.ts";

await init();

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
  for (const words of Object.values(WORDS)) {
    const met = new Set();
    for (const [square, numbers = "", sum = ""] of questions) {
      const { help, order } = judgeRows(rowsOf(square), { sum, numbers, wish: { solution: 0 } });
      const solved = help.worked;
      const { narrate } = narratorFor(solved, words);
      const captions = Array.from({ length: solved.script.steps.length + 1 }, (_, step) =>
        narrate(step, "step"),
      );
      const said = [
        ...captions.flatMap(({ headline, details }) => [headline, ...Object.values(details)]),
        ...hintOf(help, order, words).sentences,
      ];
      assert.doesNotMatch(said.join(), /undefined|null|NaN|\[object/, square);
      for (const name of [solved.obstacle?.cause.kind, ...solved.steps.map(({ rule }) => rule)])
        met.add(name);
    }
    const unmet = Object.keys({ ...words.solve.rules, ...words.solve.causes }).filter(
      (name) => !met.has(name),
    );
    assert.deepEqual(unmet, []);
  }
});
