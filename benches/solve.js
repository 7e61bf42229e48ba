import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { solve } from "magic-square-wasm";
import { output, which } from "../tools/shell.js";
import { assertNormalMagic, construct } from "./engine.js";
import { judged, quantile, race, report } from "./measure.js";

const ROUNDS = 5;
const CP_SAT_SECONDS = 5;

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
  ["that, held to 1 … 900", () => solve(partial(30), normal(30)), "many"],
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

/** @type {{ hard: string[], others: string[] }} */
const { hard, others } = JSON.parse(
  readFileSync(new URL("../tests/data/list-puzzles.json", import.meta.url), "utf8"),
);

/** The milliseconds to complete a puzzle with 1 … n², or Infinity if no answer is found.
 * @param {string} puzzle */
function ours(puzzle) {
  const order = puzzle.split("\n").length;
  const job = () => solve(puzzle, normal(order));
  const answer = job().examples[0]?.flat();
  if (!answer) return Infinity;
  assertNormalMagic(Int32Array.from(answer, Number), order);
  assert.ok(puzzle.split(/\s/).every((given, index) => given === "_" || given === answer[index]));
  return race(3, { job }).job;
}

/** @param {string} name
 * @param {number[]} times */
function summary(name, times) {
  const answered = times.filter(Number.isFinite);
  return {
    Solver: name,
    Answered: judged(`${answered.length} of ${times.length}`, answered.length === times.length),
    "Median ms": quantile(answered, 0.5).toFixed(1),
    "Worst ms": Math.max(...answered).toFixed(0),
  };
}

const ourHard = hard.map(ours);
const puzzles = [
  summary("solve(), all", [...ourHard, ...others.map(ours)]),
  summary("solve(), hard", ourHard),
];
const python = process.env.PYTHON ?? which("python3") ?? "python";
const version = output(python, ["-c", "import ortools; print(ortools.__version__)"]);
if (version) {
  const script = fileURLToPath(new URL("cp_sat.py", import.meta.url));
  const seconds = output(python, [script, `${CP_SAT_SECONDS}`, JSON.stringify(hard)]).split("\n");
  assert.equal(seconds.length, hard.length, "CP-SAT failed");
  const times = seconds.map((line) => Number(line) * 1000);
  puzzles.push(summary(`CP-SAT ${version}, hard`, times));
}
report("Puzzles of orders 5 to 8 on 1 … n²", puzzles);
