// `compare` against the step at which a spoiled program's own trace first departs from the method.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, compare, construct, init } from "../../dist/index.js";
import { movesOf, runMutants } from "./mutants.js";
import { judge, programs } from "./students.js";

await init();

const departure = (right, moves) => right.find(({ move }, at) => move !== moves[at])?.index ?? null;

/** No output shows a swap that was made twice, or with a cell's own self. */
function net(moves) {
  const kept = new Set();
  for (const move of moves) if (!kept.delete(move) && !/^(.*)~\1$/.test(move)) kept.add(move);
  return [...kept];
}

/** A walk's first wrong number shows unless it is gone, and a later number has come to its own cell. */
function walkShows(square, step, rows) {
  const { cell, value } = square.step(step);
  const own = rows[cell[0]][cell[1]];
  return own < value || (own > value && rows.flat().includes(value));
}

/** A count that starts too high leaves what a right program on other numbers does. */
function isRenumbered(rows, square) {
  const right = square.rows().flat();
  return new Set(rows.flat().map((value, at) => value - right[at])).size === 1;
}

/** Runs `hold` on each mutant that prints a wrong square. It says whether the output had to show the step. */
function holdMutants(method, language, orders, hold) {
  const rights = new Map(orders.map((order) => [order, movesOf(construct(order))]));
  let [wrong, shown] = [0, 0];
  for (const { slip, order, moves, rows } of runMutants(method, language, orders)) {
    const [square, name] = [construct(order), `order ${order}: ${slip}`];
    const found = compare(rows, { method });
    if (String(rows) === String(square.rows())) {
      assert.deepEqual([found.turn, found.differences, found.step], ["none", [], null], name);
    } else if (isRenumbered(rows, square)) {
      assert.deepEqual([found.turn, found.differences.length, found.step], ["none", order ** 2, null], name);
    } else if (found.differences.length > 0) {
      wrong++;
      if (hold({ square, right: rights.get(order), moves, rows, found, name })) shown++;
      // At order 3, two methods are turns of each other.
      if (order > 4 && found.step > order) assert.deepEqual(compare(rows), found, name);
    }
  }
  assert.ok(wrong >= 50 && shown >= wrong / 3, `${shown} of ${wrong} outputs show their step`);
}

for (const language of ["c", "py"]) {
  test(`mutants of siamese.${language}`, () => {
    holdMutants("siamese", language, [3, 5, 7, 9], ({ square, right, moves, rows, found, name }) => {
      const step = departure(right, moves);
      // Only a program that writes rows for columns has turned its square.
      if (found.turn !== "none") return assert.match(name, /square\[column\]\[row\]/);
      if (step === null) return assert.equal(found.step, null, name);
      if (!walkShows(square, step, rows)) return assert.ok(found.step === null || found.step >= step, name);
      assert.equal(found.step, step, name);
      return true;
    });
  });

  for (const [method, orders] of [
    ["double-flip", [4, 8, 12]],
    ["jing", [6, 10, 14]],
  ]) {
    test(`mutants of ${method}.${language}`, () => {
      holdMutants(method, language, orders, ({ square, right, moves, found, name }) => {
        const step = departure(right, moves);
        const [own, made] = [new Set(right.map(({ move }) => move)), new Set(net(moves))];
        if (step !== null && step < square.order ** 2) assert.equal(found.step, step, name);
        else if ([...made].every((move) => own.has(move)))
          assert.equal(found.step, right.find(({ move }) => !made.has(move)).index, name);
        // Swaps that are not the method's may leave no step to name, but never a false one.
        else return assert.ok([null, step].includes(found.step), name);
        return true;
      });
    });
  }
}

test("students' programs with one fault get their step or none, and seldom none", () => {
  // Other programs leave the same outputs as these, or may: see "What an output cannot tell" in docs/comparing.md.
  const mixed = ["a walk printed by columns", "two slips in a walk"];
  const isMute = ({ name, rows }) =>
    (/stack|^diagonal.* (from )?swap, left out/.test(name) && !/last/.test(name)) ||
    !rows.flat().some(Boolean);
  const kinds = new Map();
  for (const program of programs({ check, construct }, [4, 5, 6, 7, 8, 10, 14])) {
    if (mixed.includes(program.kind) || isMute(program)) continue;
    const outcome = judge(program, compare(program.rows));
    assert.notEqual(outcome, "false", `${program.kind}: ${program.name}`);
    kinds.set(program.kind, [...(kinds.get(program.kind) ?? []), outcome]);
  }
  assert.equal(kinds.size, 15);
  for (const [kind, outcomes] of kinds)
    assert.ok(outcomes.filter((outcome) => outcome === "withheld").length <= outcomes.length / 20, kind);
});
