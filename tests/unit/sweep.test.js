import assert from "node:assert/strict";
import { test } from "node:test";
import { createLesson } from "../../www/engine/lesson.ts";
import { init } from "../../www/engine/wasm.ts";
import { poseOf, sweepOf } from "../../www/view/board/sweep.ts";
import { tintOf } from "../../www/view/board/tint.ts";

await init();

function placed(order, [row, column], { matrix: [a, b, c, d], at }) {
  const middle = (order - 1) / 2;
  const [x, y] = [column - middle, row - middle];
  return [b * x + d * y + at[0], a * x + c * y + at[1]].map((offset) => Math.round(offset + middle) + 0);
}

for (const [order, method] of [[8], [10], [8, "diagonal"], [10, "strachey"], [5, "yanghui"]]) {
  test(`each motion of ${method ?? "order"} ${order} carries every number from its cell to its next, upright`, () => {
    const lesson = createLesson(order, { method });
    const phases = lesson.phases.filter(({ kind }) => kind === "swap" || kind === "move");
    assert.ok(phases.length > 0);
    for (const { start, end, kind } of phases) {
      for (const low of [start, end - 1]) {
        const { turn, leaves, written } = sweepOf(lesson, low, end);
        assert.deepEqual(written, []);
        assert.equal(leaves.flatMap(({ tiles }) => tiles).length, (end - low) * (kind === "swap" ? 2 : 1));
        for (const { tiles, shift } of leaves) {
          const [first, last] = [0, 1].map((progress) => poseOf(turn, shift, progress));
          assert.deepEqual(
            [0, 3].map((index) => Math.round(last.matrix[index] * last.upright[index])),
            [1, 1],
          );
          for (const { value, cell } of tiles) {
            assert.deepEqual(placed(order, cell, first), cell);
            assert.equal(lesson.square.cell(...placed(order, cell, last), end), value);
          }
        }
      }
    }
  });
}

test("a lap is written in the order of its numbers, rising or falling", () => {
  const written = (options) => sweepOf(createLesson(3, options), 3, 6).written.map(({ value }) => value);
  assert.deepEqual(
    [written(), written({ first: 2, increment: -2 })],
    [
      [4, 5, 6],
      [-4, -6, -8],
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
