import assert from "node:assert/strict";
import { test } from "node:test";
import { createLesson } from "../../www/engine/lesson.ts";
import { turnSources } from "../../www/engine/own-square.ts";
import { init } from "../../www/engine/wasm.ts";
import { sweepOf } from "../../www/view/board/sweep.ts";
import { tintOf } from "../../www/view/board/tint.ts";
import { turningOf } from "../../www/view/board/turning.ts";

await init();

function placed(order, [row, column], { matrix: [a, b, c, d], at }) {
  const middle = (order - 1) / 2;
  const [x, y] = [column - middle, row - middle];
  return [b * x + d * y + at[0], a * x + c * y + at[1]].map((offset) => Math.round(offset + middle) + 0);
}

/** Each tile starts on its cell, and lands upright where `valueAt` has its number. */
function assertCarries({ leaves, frame }, order, valueAt) {
  for (const [index, tiles] of leaves.entries()) {
    const [first, last] = [0, 1].map((progress) => frame(progress).poses[index]);
    const [[a, b, c, d], [e, f, g, h]] = [last.matrix, last.upright];
    const product = [a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h];
    assert.deepEqual(
      product.map((entry) => Math.round(entry) + 0),
      [1, 0, 0, 1],
    );
    for (const { text, cell } of tiles) {
      assert.deepEqual(placed(order, cell, first), cell);
      assert.equal(valueAt(...placed(order, cell, last)), Number(text));
    }
  }
}

for (const [order, method] of [[8], [10], [8, "diagonal"], [10, "strachey"], [5, "yanghui"]]) {
  test(`each motion of ${method ?? "order"} ${order} carries every number from its cell to its next, upright`, () => {
    const lesson = createLesson(order, { method });
    const phases = lesson.phases.filter(({ kind }) => kind === "swap" || kind === "move");
    assert.ok(phases.length > 0);
    for (const { start, end, kind } of phases) {
      for (const low of [start, end - 1]) {
        const motion = sweepOf(lesson, low, end);
        assert.deepEqual(motion.written, []);
        assert.equal(motion.leaves.flat().length, (end - low) * (kind === "swap" ? 2 : 1));
        assertCarries(motion, order, (...cell) => lesson.square.cell(...cell, end));
      }
    }
  });
}

test("a square that turns starts as it stood, and lands as the engine turns it", () => {
  const turns = "quarter half three-quarters left-right up-down transpose anti-transpose".split(" ");
  for (const turn of turns) {
    const sources = [...turnSources(turn, 4)];
    const turned = [0, 4, 8, 12].map((start) => sources.slice(start, start + 4));
    const motion = turningOf(turned, turn);
    for (const { text, cell } of motion.leaves[0]) assert.equal(Number(text), 4 * cell[0] + cell[1], turn);
    assertCarries(motion, 4, (row, column) => turned[row][column]);
  }
});

test("a lap is written in the order of its numbers, rising or falling", () => {
  const written = (options) => sweepOf(createLesson(3, options), 3, 6).written.map(({ text }) => text);
  assert.deepEqual(
    [written(), written({ first: 2, increment: -2 })],
    [
      ["4", "5", "6"],
      ["−4", "−6", "−8"],
    ],
  );
});

test("to twelve levels each has a color and a sign of its own; past that a scale runs from light to dark", () => {
  const twelve = Array.from({ length: 12 }, (_, level) => tintOf(12, level));
  for (const name of ["rgb", "cue"])
    assert.equal(new Set(twelve.map((tint) => tint[name]).filter(Boolean)).size, 12);
  const scale = Array.from({ length: 13 }, (_, level) => tintOf(13, level));
  const light = scale.map(({ rgb }) =>
    rgb.split(",").reduce((sum, value, index) => sum + value * [2, 7, 1][index], 0),
  );
  assert.ok(light.every((value, level) => level === 0 || value < light[level - 1]));
  assert.deepEqual([scale[0].cue, scale[12].cue], ["▁", "█"]);
});
