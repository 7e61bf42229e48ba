import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compare, construct, init } from "../../dist/index.js";

await init();

test("the reference cases", () => {
  const cases = JSON.parse(readFileSync(new URL("../data/compare-cases.json", import.meta.url)));
  for (const { name, input, options, expect } of cases) {
    const found = compare(input, options);
    for (const [field, value] of Object.entries(expect)) assert.deepEqual(found[field], value, name);
  }
});

test("text, bytes and rows give one plain result, in which a blank is a 0", () => {
  const expected = {
    method: "siamese",
    turn: "none",
    differences: [
      [0, 0],
      [2, 1],
    ],
    step: 7,
    phase: "fill",
    family: null,
  };
  const text = "n = 3\n0 1 6\n3 5 7\n4 0 2\n";
  const rows = [
    [null, 1, 6],
    [3, "5", 7],
    [4, 0, 2],
  ];
  for (const input of [text, new TextEncoder().encode(text), rows])
    assert.deepEqual(compare(input), expected);
});

test("a method's own square has its family, even when it is held against another", () => {
  const walk = { kind: "walk", start: [0, 3], step: [-1, 1], breakStep: [1, 0] };
  assert.deepEqual(compare(construct(7).rows()).family, walk);
  const found = compare(construct(8, { method: "diagonal" }).rows(), { method: "double-flip" });
  assert.deepEqual([found.method, found.family], ["double-flip", { kind: "pattern" }]);
  assert.equal(compare(construct(7, { first: 0 }).rows()).family, null);
});

test("a magic square has no wrong step, whichever method it is held against", () => {
  for (const [method, other, order] of [
    ["yanghui", "siamese", 5],
    ["strachey", "lux", 6],
    ["lux", "jing", 10],
  ]) {
    const found = compare(construct(order, { method }).rows(), { method: other });
    assert.deepEqual([found.method, found.step, found.phase], [other, null, null]);
  }
  const fromZero = compare(construct(5, { first: 0 }).rows());
  assert.deepEqual([fromZero.step, fromZero.differences.length], [null, 25]);
});

test("with no replay, the step is that of the first number that visibly went astray", () => {
  const stepOf = (rows) => compare(rows.replaceAll("J", "32765").replaceAll(" / ", "\n")).step;
  assert.equal(stepOf("J J 1 3 25 / J J J J 24 / J J J 6 23 / J J 0 5 22 / J J 2 4 21"), 1);
  // Nothing stands in another cell, or what does stands in its own too.
  assert.deepEqual(["8 1 6 / 3 0 7 / 4 9 2", "8 1 6 / 3 5 7 / 4 8 2"].map(stepOf), [null, null]);
});

test("a phase left out of a large square", () => {
  const square = construct(302);
  const { start, id } = square.phases.at(-1);
  const { step, phase, differences } = compare(square.toText("csv", start));
  assert.deepEqual([step, phase, differences.length], [start, id, 2 * (square.stepCount - start)]);
});

test("it refuses what check and construct refuse", () => {
  const luoshu = "4 9 2\n3 5 7\n8 1 6";
  const refused = [
    ["", undefined, "empty"],
    [7, undefined, "unreadable"],
    ["8 1 6n 3 5 7n 4 9 2n", undefined, "unreadable"],
    ["1 2 3\n4 5\n6 7 8", undefined, "not-square"],
    [`${luoshu}\n\n${luoshu}`, undefined, "ambiguous"],
    [Array(2501).fill([]), undefined, "too-large"],
    ["1 2\n3 4", undefined, "no-such-square"],
    [luoshu, { method: "jing" }, "wrong-method"],
    [luoshu, { method: "knight" }, "invalid-option"],
    [luoshu, { method: null }, "invalid-option"],
    [luoshu, "siamese", "invalid-option"],
  ];
  for (const [input, options, code] of refused)
    assert.throws(() => compare(input, options), { name: "MagicSquareError", code });
});
