import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseOrder } from "../../www/activities/learn/learn.ts";
import {
  drillOf,
  drillTask,
  pickInDrill,
  restartDrill,
  reveal,
} from "../../www/activities/practice/drill.ts";
import { construct } from "../../www/engine/construction.ts";
import { init } from "../../www/engine/wasm.ts";
import { followAddress, initialState } from "../../www/page/page.ts";

await init();

const opened = (address) => followAddress(initialState(), new Map(new URLSearchParams(`${address}&lang=en`)));
const picks = (state, ...cells) => cells.reduce((next, cell) => pickInDrill(next, cell), state);
const feedback = (state) => drillTask(state).details[1];

for (const [order, method, count] of [
  [5, "siamese", 25],
  [5, "yanghui", 12],
  [8, "double-flip", 32],
  [6, "jing", 14],
  [4, "diagonal", 4],
  [6, "strachey", 39],
  [6, "lux", 36],
]) {
  test(`the right cells build ${method} at order ${order}, with a full score`, () => {
    const square = construct(order, { method });
    let state = opened(`order=${order}&method=${method}`);
    for (let index = square.stepCount - count; index < square.stepCount; index++) {
      assert.equal(drillOf(state).step, index);
      const { cell, cells } = square.step(index);
      state = pickInDrill(state, cell ?? cells[1]);
    }
    const { solved, headline } = drillTask(state);
    assert.deepEqual([solved, /\d+ of \d+/.exec(headline)[0]], [true, `${count} of ${count}`]);
    assert.equal(pickInDrill(state, [0, 0]), state);
  });
}

test("a miss gives the rule, a second gives the cell, and neither step counts as a first try", () => {
  const missed = picks(opened("order=3"), [0, 1], [1, 1]);
  assert.match(feedback(missed), /^Not that one.*leave by the top[^\d]*$/);
  assert.match(feedback(picks(missed, [1, 2])), /row 3, column 3/);
  const shown = reveal(picks(missed, [2, 2]));
  assert.match(feedback(shown), /row 2, column 1/);
  assert.deepEqual(drillOf(picks(shown, [1, 0])), { step: 3, misses: [], revealed: false, firstTry: 1 });
});

test("the lit number and the numbers just placed are no answers, and so no misses", () => {
  const walked = picks(opened("order=3"), [0, 1]);
  assert.equal(picks(walked, [0, 1]), walked);
  const swapped = picks(opened("order=4"), [1, 3]);
  assert.equal(drillOf(swapped).step, 17);
  assert.equal(picks(swapped, [1, 1], [1, 0], [1, 3]), swapped);
  assert.deepEqual(drillOf(picks(swapped, [0, 0])).misses, [[0, 0]]);
});

test("each order keeps its own drill until it is started again", () => {
  const begun = picks(opened("order=3"), [0, 1], [2, 2]);
  const other = chooseOrder(begun, "5");
  assert.equal(drillOf(other).step, 0);
  assert.equal(drillOf(chooseOrder(other, "3")).step, 2);
  assert.equal(drillOf(restartDrill(begun)).step, 0);
});
