import assert from "node:assert/strict";
import { test } from "node:test";
import { editCell, readingOf, takeText } from "../../www/activities/check/check.ts";
import { applyTypedOrder, toggleFigure, typeOrder, visitStage } from "../../www/activities/learn/learn.ts";
import { pickInDrill } from "../../www/activities/practice/drill.ts";
import { answerPuzzle, chooseLevel, chooseSeed, sheetOf } from "../../www/activities/puzzle/puzzle.ts";
import { pickInGame, takeTile } from "../../www/activities/tiles/game.ts";
import { init } from "../../www/engine/wasm.ts";
import { addressOf, followAddress, initialState, workOf } from "../../www/page/page.ts";
import { openTab } from "../../www/page/shell.ts";

await init();

const follow = (state, address) => followAddress(state, new Map(new URLSearchParams(address)));
const opened = (address) => follow(initialState(), `lang=en&${address}`);
const fields = (address) => Object.fromEntries(new URLSearchParams(address));

test("an address comes back from the state as it went in", () => {
  for (const address of [
    "order=10&step=117&intro=1&pace=phase&pauses=1&speed=2&lang=zh",
    "order=6&step=30&method=lux&stage=2&sums=total&theme=dark&colors=groups&lang=en",
    "order=1002&step=5&row=400&column=17&code=python&lang=en",
    "order=3&step=2&first=-4&increment=2&path=1&lang=en",
    "order=3&step=9&lang=en&tab=practice&mode=free",
    "order=4&step=24&lang=en&tab=practice&seed=7&level=3",
    "order=3&step=9&lang=en&tab=check",
  ]) {
    assert.deepEqual(fields(addressOf(follow(initialState(), address))), fields(address));
  }
});

test("whatever the actions have made, its address opens the same view", () => {
  const start = opened("order=10");
  for (const state of [
    visitStage(start, 3),
    toggleFigure(start, 2),
    applyTypedOrder(typeOrder(visitStage(start, 4), "八阶")),
    openTab(start, "check"),
  ]) {
    assert.notEqual(String(addressOf(state)), String(addressOf(start)));
    assert.equal(String(addressOf(follow(initialState(), addressOf(state)))), String(addressOf(state)));
  }
});

test("an address is written in its plain form, without what is bad in it", () => {
  for (const [given, written, problem] of [
    ["order=六阶&step=rectangles&path", "order=6&step=37&path=1", false],
    ["order=4&autoplay", "order=4&step=0", false],
    ["order=6&step=99&sums=x&code=basic", "order=6&step=51", true],
    ["order=2&step=1", "order=3&step=9", true],
  ]) {
    const state = opened(given);
    assert.deepEqual(
      [String(addressOf(state)), Boolean(state.learn.problem)],
      [`${written}&lang=en`, problem],
    );
  }
});

test("unfinished work comes back through JSON, and a new address leaves it alone", () => {
  let state = opened("seed=7&level=2");
  state = answerPuzzle(state, sheetOf(state), [0, 0], "12");
  state = pickInDrill(pickInGame(takeTile(state, 5), [1, 1]), [0, 1]);
  state = editCell(takeText(state, "4 9 2\n3 5 7\n8 1 6"), [0, 0], "-");
  const plain = (value) => JSON.parse(JSON.stringify(value));
  const reloaded = follow(initialState(plain(workOf(state))), "order=5&tab=check");
  assert.deepEqual(plain([reloaded.practice, reloaded.check]), plain([state.practice, state.check]));
  assert.equal(readingOf(reloaded).grid.rows[0][0], "-");
});

test("either advised button mends a link whose seed and level are both bad", () => {
  const bad = opened("seed=abc&level=9");
  assert.ok(sheetOf(bad) instanceof Error);
  const named = ({ level, seed }) => [level, seed];
  assert.deepEqual(named(sheetOf(chooseLevel(bad, "2", "55"))), [2, 55]);
  assert.deepEqual(named(sheetOf(chooseSeed(bad, "55"))), [1, 55]);
  assert.deepEqual(named(sheetOf(chooseLevel(opened("seed=7"), "2", "55"))), [2, 7]);
});
