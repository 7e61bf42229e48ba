import assert from "node:assert/strict";
import { construct, methodsFrom } from "./engine.js";
import { judged, race, report } from "./measure.js";

const SIDE = 32;
const SEEKS = 200;
const ROUNDS = 15;

/** @typedef {import("magic-square-wasm").Construction} Construction */

/** Evenly spread through 0 … count − 1, and the same in every run.
 * @param {number} index
 * @param {number} irrational
 * @param {number} count */
const spread = (index, irrational, count) => Math.floor(((index * irrational) % 1) * count);

/** @param {Construction} square
 * @param {number} index */
function seek(square, index) {
  const at = spread(index, Math.SQRT2, square.stepCount + 1);
  const row = spread(index, Math.PI, square.order - SIDE + 1);
  const column = spread(index, Math.E, square.order - SIDE + 1);
  const cells = square.window({ row, column, height: SIDE, width: SIDE }, at);
  const sums = square.diagonalSums(at);
  for (let line = 0; line < SIDE; line++)
    sums.push(square.rowSum(row + line, at), square.columnSum(column + line, at));
  return { at, row, column, cells, sums };
}

/** Adds up the window's first row and column, cell by cell.
 * @param {Construction} square
 * @param {ReturnType<typeof seek>} result */
function verify(square, { at, row, column, cells, sums }) {
  const across = square.window({ row, column: 0, height: 1, width: square.order }, at).flat();
  const down = square.window({ row: 0, column, height: square.order, width: 1 }, at).flat();
  const added = [across, down].map((line) => line.reduce((sum, cell) => sum + BigInt(cell ?? 0), 0n));
  assert.deepEqual(sums.slice(2, 4), added);
  assert.deepEqual(cells[0], across.slice(column, column + SIDE));
}

/** @param {Construction} square */
const seeks = (square) => () => Array.from({ length: SEEKS }, (_, index) => seek(square, index));

const rows = methodsFrom(100).map(([method, order]) => {
  const small = construct(order, { method });
  const large = construct(order + (order > 100 ? 999_896 : 999_900), { method });
  const times = race(ROUNDS, { small: seeks(small), large: seeks(large) });
  for (const square of [small, large]) for (const index of [1, 2]) verify(square, seek(square, index));
  const ratio = times.large / times.small;
  return {
    Method: method,
    Orders: `${small.order}, ${large.order}`,
    "µs a seek": [times.small, times.large].map((time) => Math.round((time * 1000) / SEEKS)).join(", "),
    "Ratio (≤ 3)": judged(ratio.toFixed(2), ratio <= 3),
  };
});
report(`A seek: a ${SIDE} × ${SIDE} window at some step, and its ${2 * SIDE + 2} sums`, rows);
