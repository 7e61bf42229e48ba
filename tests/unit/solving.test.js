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
    ["x+3,2,9;8,x+2,4;3,10,x+1"],
    ["x+3,2,9;8,x+2,4;3,11,x+1"],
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

/** The value of written arithmetic such as `2(x + 1) − 3y/2`. */
function evaluated(text, values) {
  const code = text
    .replace(/−/g, "-")
    .replace(/×/g, "*")
    .replace(/÷ (\S+)/g, "/ ($1)")
    .replace(/([\d)])(?=[a-z□(])/g, "$1*")
    .replace(/[a-z□]/g, (letter) => `(${values[letter]})`);
  return new Function(`return ${code}`)();
}

test("every equation that a solution writes is true of its answer", () => {
  const square = [8, 1, 6, 3, 5, 7, 4, 9, 2];
  const spellings = [
    (v) => `x+${v + 2}`,
    (v) => `${v + 4}+2*x`,
    (v) => `y/2+${v - 2}`,
    (v) => `${v + 2}-(x+y)`,
  ];
  let [seed, equations] = [1, 0];
  const random = (bound) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % bound;
  };
  for (let round = 0; round < 200; round++) {
    const cell = (value, kind) => spellings[kind]?.(value).replace("+-", "-") ?? (kind < 6 ? value : "");
    const cells = square.map((value) => cell(value, random(8)));
    const rows = [0, 3, 6].map((start) => cells.slice(start, start + 3));
    const { worked } = judgeRows(rows, { wish: { solution: round } }).help;
    const values = Object.fromEntries([...worked.letters, ...worked.tried]);
    for (const { name, value, arithmetic, equations: simpler } of worked.steps) {
      const written = [...simpler, `${name ?? "□"} = ${arithmetic}`];
      // A letter may stay free to the end, where it stands only in `x+y`.
      for (const equation of written.filter((text) =>
        [...text.matchAll(/[xy]/g)].every(([at]) => at in values),
      )) {
        const sides = equation.split(" = ").map((side) => evaluated(side, { ...values, "□": value }));
        assert.ok(Math.max(...sides) - Math.min(...sides) < 1e-9, `${equation} in ${cells}`);
        if (simpler.includes(equation)) equations++;
      }
    }
    for (const words of Object.values(WORDS))
      for (let step = 0; step <= worked.steps.length; step++)
        assert.doesNotMatch(JSON.stringify(narratorFor(worked, words).narrate(step)), /undefined|NaN/);
  }
  assert.ok(equations > 500, `${equations}`);
});
