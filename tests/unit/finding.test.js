// What the page says of outputs, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { markFile } from "../../www/activities/program/class.ts";
import { csvOf } from "../../www/activities/program/class-table.ts";
import { describe, summarize } from "../../www/activities/program/fault-words.ts";
import { examine } from "../../www/engine/check.ts";
import { construct } from "../../www/engine/construction.ts";
import { findFault } from "../../www/engine/finding.ts";
import { init } from "../../www/engine/wasm.ts";
import { wordsOf } from "../../www/locales/all.ts";
import { runMutants } from "../api/mutants.js";

await init();
const [en, zh] = ["en", "zh"].map((lang) => wordsOf({ learn: { options: { lang } } }));
const said = (rows) => describe(findFault(rows), rows.length, en, 1).replaceAll("**", "");

test("every mutant of the C listings is taken for an attempt, and worded in both languages", () => {
  const kinds = new Set();
  for (const [method, orders] of Object.entries({ siamese: [5, 7], "double-flip": [8], jing: [6, 10] })) {
    for (const { slip, order, rows } of runMutants(method, "c", orders)) {
      const found = findFault(rows);
      kinds.add(found.cause.kind);
      assert.deepEqual(
        [found.method, found.cause.kind === "unrelated"],
        [method, false],
        `${order}: ${slip}`,
      );
      for (const words of [en, zh])
        assert.doesNotMatch(
          describe(found, order, words, 0) + summarize(found, order, false, words),
          /undefined|NaN|“”/,
          slip,
        );
    }
  }
  const expected = ["strayed", "miscounted", "left-out", "overrun", "wrong-mirror", "untold"];
  assert.deepEqual(
    expected.filter((kind) => !kinds.has(kind)),
    [],
  );
});

test("the other methods' faults are worded too", () => {
  const stopped = (order, method, at) =>
    said(
      construct(order, { method })
        .rows(at)
        .map((row) => row.map(Number)),
    );
  assert.match(stopped(5, "yanghui", 31), /Yang Hui's method with all 6 moves of stage 3 .* left out/);
  assert.match(stopped(6, "lux", 9), /^Right up to 8\. 9 belongs in row 3, column 2\./);
  assert.match(stopped(6, "strachey", 9), /^Right up to 9\. 10 belongs in row 4, column 5\./);
  assert.match(stopped(10, "jing", 100), /stopped before step 102, in stage 2/);
});

test("the advice writes fractions as the user does", () => {
  assert.equal(examine("1/2 1/4 0\n_ _ _\n_ _ _").advice.margins[0][0], "3/4");
  assert.equal(examine("0.5 0.25 0\n_ _ _\n_ _ _").advice.margins[0][0], "0.75");
  assert.deepEqual(examine("1 2 3\n_ _ _\n_ _ _", "1/3").advice.margins[0], ["6", "17/3", "wrong"]);
});

test("in the CSV, no name becomes a formula or a number", () => {
  const nameIn = (name) =>
    csvOf(markFile({ name, text: "1" }), en)
      .split("\r\n")[1]
      .replace(/,1,.*/, "");
  const names = ["=1+1", "+a", "-a", "@a", " =a", "0012", "3-4", "a=b.txt", "a,b"];
  assert.deepEqual(names.map(nameIn), [
    "'=1+1",
    "'+a",
    "'-a",
    "'@a",
    "' =a",
    "'0012",
    "'3-4",
    "a=b.txt",
    '"a,b"',
  ]);
});
