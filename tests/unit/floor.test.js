import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { FLOOR } from "../../tools/floor/browsers.js";
import { tooNewInScripts } from "../../tools/floor/scripts.js";
import { tooNewInStyles } from "../../tools/floor/styles.js";
import { TOO_OLD } from "../../www/floor.ts";

test("the guard finds built-ins that are too new, and nothing else", (t) => {
  const tooNew = [
    "[1].at(0)",
    '"a".at(0)',
    "new Int32Array(1).at(0)",
    "(list: readonly number[] | undefined) => list?.findLast(Boolean)",
    'Object.hasOwn({}, "a")',
    "const { hasOwn } = Object",
    "structuredClone(1)",
    "window.structuredClone(1)",
    "document.body.ariaLabel",
    "document.body.inert",
    'document.createElement("input").showPicker()',
    'document.querySelector("a:is(b, c)")',
    "crypto.randomUUID()",
    "AbortSignal.timeout(1)",
    "new Intl.Segmenter()",
    "requestIdleCallback(() => {})",
    "new Set().union(new Set())",
    "[1].values().map(String)",
  ];
  const fine = [
    "({ at: 1 }).at",
    "[1].flatMap(String)",
    "document.body.replaceChildren()",
    "// Above the floor: only where it exists.",
    "document.body.showPopover?.()",
  ];
  const folder = mkdtempSync(join(tmpdir(), "magic-square-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const lines = [...tooNew, ...fine];
  writeFileSync(join(folder, "sample.ts"), lines.join(";\n"));
  writeFileSync(
    join(folder, "tsconfig.json"),
    '{ "compilerOptions": { "lib": ["esnext", "dom"], "types": [] } }',
  );
  const found = tooNewInScripts(join(folder, "tsconfig.json")).map(
    (text) => lines[/:(\d+):/.exec(text)[1] - 1],
  );
  assert.deepEqual(found, tooNew);
});

test("the guard finds styles that are too new, unless they have a fallback", () => {
  for (const css of [
    ":is(a,b){top:0}",
    "a:has(b){top:0}",
    "a:not(b,c){top:0}",
    "a{aspect-ratio:1}",
    "a{translate:1px}",
    "a{overflow:clip}",
    "a{height:1dvh}",
    "a{--size:1cqw}",
    "a{height:1lh}",
    "a{color:color-mix(in srgb,red,blue)}",
    "a{text-decoration:underline wavy}",
    "a{user-select:none}",
    "@container (width>1px){a{top:0}}",
    "@layer a{a{top:0}}",
    "@media (scripting:none){a{top:0}}",
  ])
    assert.notDeepEqual(tooNewInStyles(css), [], css);
  for (const css of [
    "a:not(.b){inset:0;width:min(1px,2vw);text-decoration:underline;accent-color:red}",
    "a{height:1vh;height:1dvh}",
    "a{-webkit-user-select:none;user-select:none}",
    "@supports (aspect-ratio:1){a{aspect-ratio:1}}",
  ])
    assert.deepEqual(tooNewInStyles(css), [], css);
});

test("every message for an old browser names the floor", () => {
  const { chrome, firefox, safari } = FLOOR;
  for (const sentence of Object.values(TOO_OLD)) {
    assert.deepEqual(sentence.match(/\d[\d.]*/g), [chrome, firefox, safari]);
    for (const file of ["index.html", "www/entries/embed.html"])
      assert.ok(readFileSync(new URL(`../../${file}`, import.meta.url), "utf8").includes(sentence), file);
  }
});
