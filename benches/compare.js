// What `compare` costs beside `check`, on the same text.

import assert from "node:assert/strict";
import { check, compare } from "magic-square-wasm";
import { construct } from "./engine.js";
import { judged, race, report } from "./measure.js";

/** @typedef {(number | null)[][]} Rows */

/** @param {Rows} rows */
const transposed = (rows) => rows.map((_, column) => rows.map((row) => row[column] ?? null));
/** No turn and no swaps left out give this, so every guess is tried, and nearly every cell differs.
 * @param {Rows} rows */
const scrambled = (rows) => rows.map((row, index) => [...row.slice(index), ...row.slice(0, index)]);

const [flip, walk, jing] = [construct(1000), construct(1001), construct(1002)];
/** @type {(square: typeof flip, phase: string) => number} */
const startOf = (square, phase) => square.phases.find(({ id }) => id === phase)?.start ?? 0;
const [lastFlip, stage3] = [startOf(flip, "flip-columns"), startOf(jing, "row-sides")];

/** @type {[name: string, rows: () => Rows, step: number | null][]} */
const outputs = [
  ["right", () => flip.rows(), null],
  ["right, transposed", () => transposed(flip.rows()), null],
  ["a phase left out", () => flip.rows(lastFlip), lastFlip],
  ["scrambled", () => scrambled(flip.rows()), null],
  ["a walk that stops halfway", () => walk.rows(500_000), 500_000],
  ["井 stopped after stage 2, transposed", () => transposed(jing.rows(stage3)), stage3],
  ["井 scrambled", () => scrambled(jing.rows()), null],
];

report(
  "compare and check, on CSV (target: at most 3 × check)",
  outputs.map(([output, make, step]) => {
    const rows = make();
    const text = rows.map((row) => row.map((cell) => cell ?? 0).join(",")).join("\n");
    assert.equal(compare(text).step, step, output);
    const times = race(5, { check: () => check(text), compare: () => compare(text) });
    const ratio = times.compare / times.check;
    return {
      output,
      order: rows.length,
      "check, ms": times.check.toFixed(0),
      "compare, ms": times.compare.toFixed(0),
      ratio: judged(ratio.toFixed(2), ratio <= 3),
    };
  }),
);
