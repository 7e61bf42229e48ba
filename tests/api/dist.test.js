import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the classic script, with its wasm, is at most 90 kB gzipped", () => {
  const { length } = gzipSync(readFileSync(new URL("../../dist/magic-square.js", import.meta.url)));
  assert.ok(length <= 90_000, `${length} bytes`);
});

test("importing any module on a server touches no DOM", async () => {
  for (const name of ["window", "document", "navigator", "HTMLElement", "CSSStyleSheet", "matchMedia"]) {
    Object.defineProperty(globalThis, name, { get: () => assert.fail(`${name} was read`) });
  }
  assert.deepEqual(Object.keys(await import("../../dist/element.js")), []);
  assert.deepEqual(Object.keys(await import("../../dist/activities.js")), []);
  assert.equal(typeof (await import("../../dist/index.js")).construct, "function");
});
