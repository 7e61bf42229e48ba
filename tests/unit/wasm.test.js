import assert from "node:assert/strict";
import { test } from "node:test";
import { construct } from "../../www/engine/construction.ts";
import { init } from "../../www/engine/wasm.ts";

test("the engine refuses work until it is loaded, and loads once", async () => {
  assert.throws(() => construct(3), { code: "not-initialized" });
  assert.equal(init(), init());
  await init();
  assert.deepEqual(construct(3).rows()[0], [8, 1, 6]);
});
