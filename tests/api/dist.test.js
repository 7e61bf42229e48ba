import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

for (const [file, kilobytes] of Object.entries({ "magic-square.js": 100, "magic-square-full.js": 800 })) {
  test(`${file}, with its wasm, is at most ${kilobytes} kB gzipped`, () => {
    const { length } = gzipSync(readFileSync(new URL(`../../dist/${file}`, import.meta.url)));
    assert.ok(length <= 1000 * kilobytes, `${length} bytes`);
  });
}

test("the activities' module loads on a server", () => {
  const module = new URL("../../dist/activities.js", import.meta.url);
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--input-type=module", "--eval", `import "${module}"`],
    { encoding: "utf8" },
  );
  assert.deepEqual([status, stderr], [0, ""]);
});

test("importing either other module on a server touches no DOM", async () => {
  for (const name of ["window", "document", "navigator", "HTMLElement", "CSSStyleSheet", "matchMedia"]) {
    Object.defineProperty(globalThis, name, { get: () => assert.fail(`${name} was read`) });
  }
  assert.deepEqual(Object.keys(await import("../../dist/element.js")), []);
  assert.equal(typeof (await import("../../dist/index.js")).construct, "function");
});
