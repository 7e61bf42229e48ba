import assert from "node:assert/strict";
import { test } from "node:test";
import { createLesson } from "../../www/engine/lesson.ts";
import { init } from "../../www/engine/wasm.ts";
import { Player } from "../../www/view/player/player.ts";

await init();

function playerOf(order, { method, ...settings } = {}) {
  const lesson = createLesson(order, { method });
  return Object.assign(new Player(lesson, 0, lesson.stepCount, () => {}), { step: 0, ...settings });
}

/** Where each press leads, until one leads nowhere. */
function presses(player, command) {
  const steps = [];
  for (let before; before !== player.step; ) {
    before = player.step;
    player[command]();
    steps.push(player.step);
  }
  return steps.slice(0, -1);
}

/** The steps that play shows, and the milliseconds that it takes. */
function played(player) {
  const steps = new Set();
  let time = 0;
  for (player.play(); player.playing; time += 16) {
    player.advance(16);
    steps.add(player.step);
  }
  return { steps: [...steps], time };
}

for (const [order, method, stops] of [
  [8, "double-flip", [64, 80, 96]],
  [10, "jing", [100, 101, 117, 123, 127, 131, 134, 135, 137]],
  [5, "siamese", [5, 10, 15, 20, 25]],
  [6, "lux", [1, 13, 25, 37]],
  [6, "strachey", [9, 18, 27, 36, 39]],
  [3, "yanghui", [9, 11, 13]],
]) {
  test(`at the pace of phases, ${method} ${order} takes ${stops.length} moves, by hand, by clicker and in play`, () => {
    for (const [on, back] of [
      ["next", "previous"],
      ["clickOn", "clickBack"],
    ]) {
      const player = playerOf(order, { method, pace: "phase" });
      assert.deepEqual(presses(player, on), stops);
      assert.deepEqual(presses(player, back), [0, ...stops.slice(0, -1)].reverse());
    }
    assert.deepEqual(played(playerOf(order, { method, pace: "phase" })).steps, stops);
  });
}

test("from the middle of a phase, a move goes to its nearer ends", () => {
  for (const [command, step] of [
    ["next", 80],
    ["previous", 64],
  ]) {
    const player = playerOf(8, { pace: "phase", step: 70 });
    player[command]();
    assert.deepEqual(player.motion, { from: 70, to: step, progress: 0 });
  }
});

test("a phase's motion lasts at most 2 s at any speed, and a new command ends it", () => {
  for (const speed of [0.25, 1, 2]) {
    const player = playerOf(8, { step: 64, speed });
    player.nextPhase();
    player.advance(500);
    assert.ok(player.motion.progress > 0.2 && player.motion.progress < 0.6, `${speed}`);
    player.advance(1500);
    assert.equal(player.motion, undefined);
  }
  const player = playerOf(8, { step: 64 });
  player.nextPhase();
  player.advance(300);
  player.previousPhase();
  assert.deepEqual(player.motion, { from: 80, to: 64, progress: 0 });
  player.seek(3);
  assert.deepEqual([player.motion, player.busy], [undefined, false]);
});

test("any order plays through in a minute, at either pace", () => {
  for (const pace of ["step", "phase"]) {
    for (const [order, method] of [
      [30],
      [999_999],
      [999_998, "lux"],
      [999_998, "strachey"],
      [15, "yanghui"],
    ]) {
      const player = playerOf(order, { method, pace });
      const { time } = played(player);
      assert.ok(time <= 60_000 && player.step === player.end, `${order} ${method} ${pace}: ${time}`);
    }
  }
});

test("play can pause after each phase, and a loop goes round", () => {
  const player = playerOf(4, { pauseAfterPhase: true });
  assert.deepEqual(
    [1, 2, 3].map(() => played(player).steps.pop()),
    [16, 20, 24],
  );

  const looping = playerOf(3, { loop: true, step: 8 });
  looping.play();
  for (let frame = 0; frame < 250; frame++) looping.advance(16);
  assert.deepEqual([looping.playing, looping.step], [true, 1]);
});

test("a clicker's first press on a lesson that has just opened goes to the start", () => {
  assert.deepEqual(presses(playerOf(4, { step: 24 }), "clickOn").slice(0, 3), [0, 16, 17]);
});

test("only the start of a later phase can be introduced", () => {
  const player = playerOf(6);
  const introduces = (step) => [player.introduce(step), player.introducing][1];
  assert.deepEqual([0, 37, 38, 51].map(introduces), [false, true, false, false]);
});
