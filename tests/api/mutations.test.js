// `compare` against the step at which a spoiled program's own trace first departs from the method.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, compare, construct, init } from "../../dist/index.js";
import { movesOf, runMutants } from "./mutants.js";
import { judge, programs, turned } from "./students.js";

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

const ALL = [...programs({ check, construct }, [3, 4, 5, 6, 7, 8, 10, 14])];

/** Whether a walk's step is one that the board bears out, if its numbers count from `first`. */
function isBorneOut(rows, { method, turn, step }, first) {
  const [cells, wanted] = [
    rows.flat(),
    turned(construct(rows.length, { method, first }).rows(), turn).flat(),
  ];
  const isMisplaced = (value, at) => value > 0 && value < cells.length + first && value !== wanted[at];
  const named = step + first;
  // A 0 cannot be told from an empty cell.
  const isAstray = named === 0 || cells[wanted.indexOf(named)] !== named;
  return isAstray && cells.filter(isMisplaced).every((value) => named <= value);
}

test("a walk's step is that of a number which is not in its cell, and no earlier one stands in another", () => {
  let named = 0;
  for (const { kind, name, rows } of ALL.filter(({ rows }) => rows.length % 2 === 1)) {
    const found = compare(rows, { method: "siamese" });
    if (found.step === null) continue;
    const firsts = rows.flat().includes(rows.length ** 2) ? [1] : [1, 0];
    assert.ok(
      firsts.some((first) => isBorneOut(rows, found, first)),
      `${kind}: ${name}`,
    );
    named++;
  }
  assert.ok(named > 1500, `${named} have a step`);
});

test("a program with one fault gets its own step or none, unless the board bears out another", () => {
  const kinds = new Map();
  for (const program of ALL) {
    const { kind, name, rows } = program;
    const found = compare(rows);
    const outcome = judge(program, found);
    kinds.set(kind, [...(kinds.get(kind) ?? []), outcome]);
    // The test above holds a walk's other steps to the board.
    if (outcome !== "another" || rows.length % 2 === 1) continue;
    const moments = [0, 1].map((first) =>
      construct(rows.length, { method: found.method, first }).rows(found.step),
    );
    const isWalk = found.phase.startsWith("fill") && isBorneOut(rows, found, 1);
    assert.ok(isWalk || moments.map(String).includes(String(rows)), `${kind}: ${name}`);
  }
  assert.equal(kinds.size, 17);
  for (const [kind, outcomes] of kinds) {
    const share = outcomes.filter((outcome) => outcome === "own").length / outcomes.length;
    assert.ok(share >= (/columns|two slips|uninitialised/.test(kind) ? 0.6 : 0.88), `${kind}: ${share}`);
  }
});
