import assert from "node:assert/strict";
import { assertNormalMagic, construct, methodsFrom, wasmMebibytes } from "./engine.js";
import { judged, report } from "./measure.js";

const CALLS = 200_000;
const MOST_MEBIBYTES = 16;

/** @param {string} work */
const row = (work) => ({
  After: work,
  [`MiB (≤ ${MOST_MEBIBYTES})`]: judged(wasmMebibytes().toFixed(2), wasmMebibytes() <= MOST_MEBIBYTES),
});

for (let call = 0; call < CALLS; call++) {
  const order = 3 + (call % 1000);
  assert.equal(construct(order).constant, BigInt((order * (order * order + 1)) / 2));
}
const rows = [row(`${CALLS} calls of construct()`)];
for (const [method, near] of methodsFrom(10_000)) {
  const order = near > 10_000 ? near - 4 : near;
  assertNormalMagic(construct(order, { method }).cells(), order);
  rows.push(row(`cells(), ${method} ${order}`));
}
report("The size of the wasm memory", rows);
