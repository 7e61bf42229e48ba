import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, construct, init, MagicSquareError, solve } from "../../dist/index.js";

await init();
const cases = JSON.parse(readFileSync(new URL("../data/solve-cases.json", import.meta.url), "utf8"));
const EMPTY = "_ _ _\n_ _ _\n_ _ _";

for (const { name, input, options, expect } of cases) {
  test(`solve: ${name}`, () => {
    const solution = solve(input, options);
    assert.deepEqual(solution, { ...JSON.parse(JSON.stringify(solution)), ...expect });
    assert.equal(solution.examples.length > 0, expect.outcome !== "none");
    for (const example of solution.examples) assert.match(check(example).verdict, /^(normal|magic)$/);
  });
}

test("a solution has these fields and no others, with null for what is not known", () => {
  assert.deepEqual(Object.keys(solve(EMPTY)), [
    "outcome",
    "constant",
    "rows",
    "examples",
    "count",
    "steps",
    "letters",
    "answers",
    "expressions",
  ]);
  const { steps, count } = solve([
    [null, null, null],
    [null, 0.5, null],
    [null, null, null],
  ]);
  assert.deepEqual(steps, [{ rule: "center", cell: null, value: "1.5", from: [[1, 1]] }]);
  assert.equal(count, null);
});

test("order 30 is solved from bytes, with a construction's constant for the sum", () => {
  const square = construct(30);
  const rows = square.rows().map((row, index) => row.map((cell, column) => (index === column ? "_" : cell)));
  const bytes = new TextEncoder().encode(rows.join("\n"));
  const { outcome, examples } = solve(bytes, { sum: /** @type {any} */ (square.constant) });
  assert.deepEqual([outcome, examples], ["one", [check(square.rows()).rows]]);
});

test("bad options are refused by name", () => {
  const nine = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  /** @type {[string, any][]} */
  const bad = [
    ["options", 15],
    ["ask", { ask: ["x"] }],
    ["ask", { ask: "x" }],
    ["ask", { ask: "5" }],
    ["options", nine],
    ...["", "x", "1/0", Number.NaN, Infinity, null, [15]].map((sum) => ["sum", { sum }]),
    ...[[], nine.slice(1), "123456789", null, [...nine.slice(1), null], Array(9), Array(2 ** 31)].map(
      (numbers) => ["numbers", { numbers }],
    ),
  ].map(([name, options]) => [`${name}`, options]);
  for (const [name, options] of bad) {
    assert.throws(
      () => solve(EMPTY, options),
      (error) =>
        error instanceof MagicSquareError && error.code === "invalid-option" && error.details.name === name,
    );
  }
});

test("letters are a plain object, and what is not linear is refused by name", () => {
  const rows = (/** @type {string} */ corner) => [
    [corner, 2, 9],
    [8, "x+2", 4],
    [3, 10, "x+1"],
  ];
  assert.deepEqual(solve(rows("x + 3")).letters, { x: "4" });
  for (const text of ["x²", "xy", "1/x"])
    assert.throws(() => solve(rows(text)), { code: "unreadable", message: /not linear/ });
});

test("the deepest searches fit wasm's stack, with small numbers and with large", () => {
  const empty = Array.from({ length: 30 }, () => Array(30).fill(null));
  for (const number of ["1", "100000000000000000"]) {
    const { outcome, count } = solve(empty, { numbers: Array(900).fill(number) });
    assert.deepEqual([outcome, count], ["one", 1]);
  }
});
