// The embed's engine is compiled and cut apart from the module's, so the two are compared.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import { transformSync } from "esbuild";
import * as full from "../../dist/index.js";

const script = readFileSync(new URL("../../dist/magic-square.js", import.meta.url), "utf8");
runInThisContext(script);
const lean = globalThis.MagicSquare;
await Promise.all([full.init(), lean.init()]);

function outcome(action) {
  try {
    return action();
  } catch (error) {
    assert.equal(error.name, "MagicSquareError", error.stack);
    return { code: error.code, message: error.message, details: error.details };
  }
}

test("the global builds, writes and refuses just as the module does", () => {
  for (const method of [undefined, "siamese", "double-flip", "diagonal", "jing", "strachey", "lux", "none"])
    for (const order of [1, 2, 5, 8, 10, "六", 2.5, 999_998, 1e7]) {
      const [ours, theirs] = [lean, full].map(({ construct }) =>
        outcome(() => {
          const square = construct(order, { method });
          const at = Math.floor(square.stepCount * 0.9);
          const asked = [
            () => square.step(at),
            () => square.rowSum(0, at),
            () => square.cell(-1, 0),
            () => square.cells(),
            () => square.toText("latex", at),
          ];
          return [square.phases, ...asked.map(outcome)];
        }),
      );
      assert.deepEqual(ours, theirs, `${method} ${order}`);
    }
});

test("the script is ASCII, in syntax that browsers far below the floor can parse", () => {
  assert.doesNotMatch(script, /[^\0-~]/);
  const [lowered, kept] = ["es2017", "esnext"].map((target) => transformSync(script, { target }).code);
  assert.ok(lowered === kept);
});

test("an uncaught error in Node prints a few lines, not the module's source", () => {
  const module = new URL("../../dist/index.js", import.meta.url);
  const program = `import { construct, init } from "${module}"; await init(); construct(2);`;
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", program], {
    encoding: "utf8",
  });
  assert.match(stderr, /no magic square of order 2/);
  assert.ok(stderr.length < 3000, `${stderr.length} characters`);
});
