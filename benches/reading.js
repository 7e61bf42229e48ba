// What `check` costs: beside splitting the same text, beside NumPy, and on input that it must refuse.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check, checkAll } from "magic-square-wasm";
import { output, which } from "../tools/shell.js";
import { construct } from "./engine.js";
import { judged, quantile, race, report } from "./measure.js";

const ROUNDS = 7;

/** @param {string} text */
const split = (text) => text.split("\n").map((line) => line.split(","));
/** @param {string} text */
const checking = (text) => () => assert.equal(check(text).verdict, "normal");
/** @param {string} text
 * @param {string} code */
const refusing = (text, code) => () => assert.throws(() => check(text), { code });

/** The median milliseconds of `ismagic(loadtxt(…))`, if Python has both.
 * @param {string} text */
function numpyMilliseconds(text) {
  const folder = mkdtempSync(join(tmpdir(), "magic-square-"));
  writeFileSync(join(folder, "square.csv"), text);
  const script = `
import sys, numpy
from time import perf_counter
from magic_square import ismagic
for _ in range(${ROUNDS}):
    start = perf_counter()
    assert ismagic(numpy.loadtxt(sys.argv[1], delimiter=",", dtype=int))
    print(perf_counter() - start)`;
  const python = process.env.PYTHON ?? which("python3") ?? "python";
  const seconds = output(python, ["-c", script, join(folder, "square.csv")]);
  rmSync(folder, { recursive: true });
  return seconds ? 1000 * quantile(seconds.split("\n").map(Number), 0.5) : undefined;
}

/** In a process of its own, since a wasm memory never shrinks.
 * @param {string} text An expression for the input. */
function mebibytesAfter(text) {
  const script = `
    const { construct, wasmMebibytes } = await import(${JSON.stringify(new URL("engine.js", import.meta.url))});
    const { check } = await import("magic-square-wasm");
    try { check(${text}); } catch (error) { if (error.code !== "too-large") throw error; }
    console.log(wasmMebibytes());`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }));
}

const csv = construct(1000).toText("csv");
const times = race(ROUNDS, { check: checking(csv), split: () => split(csv) });
const numpy = numpyMilliseconds(csv);
report("check() of order 1,000 as CSV", [
  {
    ms: times.check.toFixed(0),
    "÷ split (≤ 3)": judged((times.check / times.split).toFixed(1), times.check <= 3 * times.split),
    "÷ NumPy's loadtxt and ismagic": numpy ? (times.check / numpy).toFixed(1) : "not installed",
  },
]);

const zeros = `${Array(30).fill(0).join(" ")}\n`.repeat(30_000);
const oneSquare = `${Array(950).fill(0).join(" ")}\n`.repeat(950);
const stacked = race(3, { many: () => checkAll(zeros), one: () => checkAll(oneSquare) });
report("checkAll() of 30,000 lines of thirty zeros", [
  {
    ms: stacked.many.toFixed(0),
    "÷ as much text in one square (≤ 3)": judged(
      (stacked.many / stacked.one).toFixed(1),
      stacked.many <= 3 * stacked.one,
    ),
  },
]);

/** @param {number} count */
const ruledRows = (count) => "| 8 | 1 | 6 |\n|---|---|---|\n".repeat(count);
const [small = "", large = ""] = [648, 2050].map((order) => construct(order).toText("csv"));
const growth = {
  "order 648, 2,050 as CSV": race(ROUNDS, { less: checking(small), more: checking(large) }),
  "4,000, 40,000 Markdown rows between rules": race(ROUNDS, {
    less: refusing(ruledRows(4000), "not-square"),
    more: refusing(ruledRows(40_000), "not-square"),
  }),
};
report(
  "Ten times the input",
  Object.entries(growth).map(([Input, { less, more }]) => ({
    Input,
    ms: `${less.toFixed(0)}, ${more.toFixed(0)}`,
    "Ratio (≤ 13)": judged((more / less).toFixed(1), more <= 13 * less),
  })),
);

/** How to make each input, whether it is refused, and the most MiB that it may take. */
const LIMITS = /** @type {const} */ ([
  ["order 2,500 as CSV", () => construct(2500).toText("csv"), false, 400],
  // The text alone is 47 MiB, and the cells would be 167 more.
  ["order 2,501", () => `${Array(2501).fill(1234567).join()}\n`.repeat(2501), true, 64],
  ['7,000 ones over 6,999 lines of ","', () => Array(7000).fill(1).join() + "\n,".repeat(6999), true, 16],
]);
report(
  "At the limits",
  LIMITS.map(([Input, make, refused, most]) => {
    const { ms } = race(1, { ms: refused ? refusing(make(), "too-large") : checking(make()) });
    const mebibytes = mebibytesAfter(`(${make})()`);
    return {
      Input,
      Outcome: refused ? "refused" : "read",
      ms: ms.toFixed(0),
      "MiB of wasm memory": judged(`${mebibytes.toFixed(0)} (≤ ${most})`, mebibytes <= most),
    };
  }),
);
