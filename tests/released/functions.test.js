// A program written against the released module. It reads only the fields that were released.

import { test } from "node:test";
import { checkAll, compare, construct, init, solve } from "../../dist/index.js";
import { assertRecorded } from "./recorded.js";

await init();

const lines = (rows) => rows.replaceAll(" / ", "\n");
const textOf = (order, method, at) => construct(order, { method }).toText("text", at);
const fieldsOf = (result, names) => names.split(" ").map((name) => `${name}=${JSON.stringify(result[name])}`);

function assertCalls(name, calls, tell) {
  const told = calls.map((call) => {
    try {
      return tell(call());
    } catch (error) {
      return `${error.name} ${error.code}`;
    }
  });
  assertRecorded("functions", name, told);
}

test("checkAll reports each square as it did", () => {
  const calls = [
    () => checkAll(lines("Ann / 4 9 2 / 3 5 7 / 8 1 6 /  / Bo / 1 2 3 / 4 5 6 / 7 8 8")),
    () => checkAll(new TextEncoder().encode(`${textOf(4)}\n${textOf(3, "siamese", 4)}`)),
    () =>
      checkAll([
        [1, "1/2"],
        [null, -0.25],
      ]),
    () => checkAll(""),
  ];
  const names = "order rows verdict constant rowSums columnSums diagonalSums duplicates properties";
  assertCalls("checkAll", calls, (reports) => reports.map((report) => fieldsOf(report, names).join(" ")));
});

test("compare finds what it did", () => {
  const calls = [
    () => compare(textOf(6)),
    () => compare(textOf(10, "lux")),
    () => compare(lines("8 3 4 / 1 5 9 / 6 7 2"), { method: "siamese" }),
    () => compare(textOf(10, "jing", 116), { method: "jing" }),
    () => compare(textOf(5, "siamese", 12).replaceAll("_", "0"), { method: "siamese" }),
    () => compare(textOf(6), { method: "siamese" }),
    () => compare("1 2\n3 4"),
  ];
  assertCalls("compare", calls, (found) =>
    fieldsOf(found, "method turn differences step phase family").join(" "),
  );
});

test("solve reasons as it did", () => {
  const blank = (order) => Array(order).fill(Array(order).fill(null));
  const normal = (order) => Array.from({ length: order * order }, (_, index) => index + 1);
  const calls = [
    () => solve(lines("x 1 _ / _ _ 7 / _ _ 2")),
    () => solve(lines("8 3 _ / _ _ _ / _ _ 2"), { sum: 15 }),
    () => solve(lines("1/2 _ _ / _ _ _ / _ -1 _"), { sum: "2/3" }),
    () => solve(lines("_ 3 2 13 / 5 10 11 8 / 9 _ 7 12 / _ 15 _ 1")),
    () => solve(lines("8 _ _ / _ 5 _ / _ _ _")),
    () => solve(lines("1 2 3 / 4 5 7 / _ _ _")),
    () => solve(blank(3), { numbers: normal(3) }),
    () => solve(blank(4), { numbers: normal(4) }),
    () => solve(blank(3), { sum: "many" }),
    () => solve([[null]]),
  ];
  // Which examples a search finds may change.
  assertCalls("solve", calls, (solution) => [
    fieldsOf(solution, "outcome constant rows count").join(" "),
    ...solution.steps.map((step) => fieldsOf(step, "rule cell value from").join(" ")),
  ]);
});
