import assert from "node:assert/strict";
import { solve } from "magic-square-wasm";
import { construct } from "./engine.js";
import { judged, race, report } from "./measure.js";

const ROUNDS = 5;

/** @param {number} order
 * @param {(row: number, column: number) => number | null} cell */
const square = (order, cell = () => null) =>
  Array.from({ length: order }, (_, row) => Array.from({ length: order }, (_, column) => cell(row, column)));

/** @param {number} order */
const normal = (order) => ({ numbers: Array.from({ length: order ** 2 }, (_, index) => index + 1) });

/** Exchanges the two outermost lines on each side, which keeps a square magic.
 * @param {number} line
 * @param {number} order */
const mixed = (line, order) => (line < 2 || line >= order - 2 ? line ^ 1 : line);

/** A magic square of even order that no method gives, less its last two rows and a scattering of other cells.
 * @param {number} order */
const partial = (order) =>
  square(order, (row, column) =>
    row < order - 2 && (row * row + 3 * column) % 5 < 2
      ? construct(order).cell(mixed(row, order), mixed(column, order))
      : null,
  );

const scattered = [
  ...Array.from({ length: 34 }, (_, index) => (((index + 1) ** 3 * 6007) % 1_000_003) * 6),
  1,
  5,
];

/** @type {[string, () => ReturnType<typeof solve>, string, number?][]} */
const jobs = [
  ["count the squares of 1 … 16", () => solve(square(4), normal(4)), "many", 7040],
  [
    "a birthday square",
    () => solve(square(4, (row, column) => (row ? null : ([22, 12, 18, 87][column] ?? 0)))),
    "many",
  ],
  ["order 30, a third given", () => solve(partial(30)), "many"],
  ["give up on that, held to 1 … 900", () => solve(partial(30), normal(30)), "undecided"],
  [
    "place 900 equal numbers, a step each",
    () => solve(square(30), { numbers: Array(900).fill(1) }),
    "one",
    1,
  ],
  ["give up on 36 scattered numbers", () => solve(square(6), { numbers: scattered }), "undecided"],
];

const rows = jobs.map(([name, job, outcome, count = null]) => {
  const solution = job();
  assert.deepEqual([solution.outcome, solution.count], [outcome, count], name);
  const { time } = race(ROUNDS, { time: job });
  return { Work: name, Outcome: outcome, "ms (≤ 1000)": judged(time.toFixed(0), time <= 1000) };
});
report("Solving", rows);
