import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { construct, init, MagicSquareError } from "../../dist/index.js";

function failure(action) {
  try {
    action();
  } catch (error) {
    assert.ok(error instanceof MagicSquareError, `${action} threw ${error}`);
    return error;
  }
  assert.fail(`${action} did not throw`);
}

function refuses(code, values, action) {
  assert.deepEqual(
    values.map((value) => failure(() => action(value)).code),
    values.map(() => code),
    String(action),
  );
}

const ODD_VALUES = [
  -1,
  1.5,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  null,
  true,
  {},
  [],
  Symbol("x"),
  Object.create(null),
  3n,
];

test("nothing works before init(), which can be called twice", async () => {
  assert.equal(failure(() => construct(3)).code, "not-initialized");
  await Promise.all([init(), init()]);
  assert.equal(construct(3).constant, 15n);
});

test("init() says so where there is no WebAssembly", () => {
  const script = `delete globalThis.WebAssembly;
    const { init } = await import("${new URL("../../dist/index.js", import.meta.url)}");
    await init().catch((error) => console.log(error.code));`;
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" }),
    "wasm-unavailable\n",
  );
});

test("bad orders", () => {
  refuses("invalid-order", [...ODD_VALUES, 0, -0, undefined, "", "abc", "\ud800"], construct);
  refuses("no-such-square", [2, "2", "二阶"], construct);
  refuses("too-large", [1_000_001, 2 ** 32 + 3, 1e300], construct);
  assert.match(failure(() => construct(3.5)).message, /^3\.5 is not an order/);
  assert.deepEqual(failure(() => construct(1e7)).details, { limit: 1_000_000 });
});

test("bad options", () => {
  refuses("invalid-option", ["jing", 1], (options) => construct(6, options));
  refuses("invalid-option", [...ODD_VALUES, "spiral"], (method) => construct(3, { method }));
  refuses("invalid-option", [...ODD_VALUES.slice(1), "1", 2 ** 53, 2 ** 53 - 8], (first) =>
    construct(3, { first }),
  );
  refuses("invalid-option", [...ODD_VALUES.slice(1), 0, 1e300], (increment) => construct(3, { increment }));
  refuses("invalid-option", [...ODD_VALUES, undefined, "pdf"], (format) => construct(3).toText(format));
  refuses("invalid-option", [null, Array(9), new Int32Array(8), new Float64Array(9)], (into) =>
    construct(3).cells(into),
  );
  const wrong = failure(() => construct(8, { method: "jing" }));
  assert.deepEqual(
    [wrong.code, wrong.details],
    ["wrong-method", { method: "jing", order: 8, methods: ["double-flip", "diagonal"] }],
  );
});

test("positions are never rounded or wrapped", () => {
  const square = construct(3);
  const outside = [...ODD_VALUES, "1", 10, 2 ** 32, 2 ** 32 + 1];
  const area = { row: 0, column: 0, height: 1, width: 1 };
  const uses = [
    (index) => square.step(index),
    (row) => square.cell(row, 0),
    (column) => square.columnSum(column),
    (at) => square.rows(at),
    (at) => square.diagonalSums(at),
    (width) => square.window({ ...area, width }),
    (other) => square.window(other),
  ];
  for (const use of uses) refuses("out-of-range", outside, use);
});

test("large results are refused, and the module works on", () => {
  const calls = [
    () => construct(10_001).cells(),
    () => construct(3, { first: 2 ** 31 - 8 }).cells(),
    () => construct(2501).rows(),
    () => construct(2501).toText("tsv"),
    () => construct(1e6).window({ row: 0, column: 0, height: 65_536, width: 65_536 }),
  ];
  refuses("too-large", calls, (call) => call());
  assert.equal(construct(3).toText("text"), "8 1 6\n3 5 7\n4 9 2\n");
});
