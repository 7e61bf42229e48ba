import assert from "node:assert/strict";
import { test } from "node:test";
import { countOf, drillTask, FRESH, picked, stepOf } from "../../www/activities/practice/drill.ts";
import { createLesson } from "../../www/engine/lesson.ts";
import { init } from "../../www/engine/wasm.ts";
import { WORDS } from "../../www/locales/all.ts";

await init();

const picks = (lesson, drill, ...cells) => cells.reduce((next, cell) => picked(lesson, next, cell), drill);
const feedback = (lesson, drill) => drillTask(lesson, drill, 0, WORDS.en).details[1];

for (const [order, method, count] of [
  [5, "siamese", 25],
  [5, "yanghui", 12],
  [8, "double-flip", 32],
  [6, "jing", 14],
  [4, "diagonal", 4],
  [6, "strachey", 39],
  [6, "lux", 36],
]) {
  test(`the right cells build ${method} at order ${order}`, () => {
    const lesson = createLesson(order, { method });
    let drill = FRESH;
    for (let index = lesson.stepCount - count; index < lesson.stepCount; index++) {
      assert.equal(stepOf(lesson, drill), index);
      const { cell, cells } = lesson.square.step(index);
      drill = picked(lesson, drill, cell ?? cells[1]);
    }
    assert.deepEqual([drill.done, countOf(lesson)], [count, count]);
    assert.equal(picked(lesson, drill, [0, 0]), drill);
  });
}

test("a miss gives the rule, and a second gives the cell", () => {
  const lesson = createLesson(3);
  const missed = picks(lesson, FRESH, [0, 1], [1, 1]);
  assert.match(feedback(lesson, missed), /^Not that one.*leave by the top[^\d]*$/);
  assert.match(feedback(lesson, picks(lesson, missed, [1, 2])), /row 3, column 3/);
  const shown = { ...picks(lesson, missed, [2, 2]), revealed: true };
  assert.match(feedback(lesson, shown), /row 2, column 1/);
  assert.deepEqual(picks(lesson, shown, [1, 0]), { done: 3, misses: [], revealed: false, attempt: 0 });
});

test("the lit number is no answer and so no miss, but a cell of the last swap is one", () => {
  const walked = picks(createLesson(3), FRESH, [0, 1]);
  assert.equal(picks(createLesson(3), walked, [0, 1]), walked);
  const lesson = createLesson(4);
  const swapped = picks(lesson, FRESH, [1, 3]);
  assert.equal(picks(lesson, swapped, [1, 1]), swapped);
  assert.deepEqual(picks(lesson, swapped, [1, 3], [1, 0]).misses, [
    [1, 3],
    [1, 0],
  ]);
});
