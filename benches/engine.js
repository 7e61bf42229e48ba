// The shipped module, with its wasm memory in view, and a check of its results that shares no code with it.

import assert from "node:assert/strict";
import { init } from "magic-square-wasm";

export { construct } from "magic-square-wasm";

/** @typedef {import("magic-square-wasm").Method} Method */

/** The order of each method that is nearest above a multiple of 4.
 * @param {number} base
 * @returns {[Method, number][]} */
export const methodsFrom = (base) => [
  ["double-flip", base],
  ["siamese", base + 1],
  ["jing", base + 2],
  ["diagonal", base],
  ["strachey", base + 2],
  ["lux", base + 2],
];

/** @type {WebAssembly.Memory | undefined} */
let memory;
const { instantiate } = WebAssembly;
Object.assign(WebAssembly, {
  /** @param {WebAssembly.Module} module
   * @param {WebAssembly.Imports} imports */
  instantiate: async (module, imports) => {
    const instance = await instantiate(module, imports);
    memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return instance;
  },
});
await init();
Object.assign(WebAssembly, { instantiate });

export function wasmMebibytes() {
  assert.ok(memory, "the wasm exports no memory");
  return memory.buffer.byteLength / 2 ** 20;
}

/** @param {Int32Array} cells
 * @param {number} order */
export function assertNormalMagic(cells, order) {
  const seen = new Uint8Array(order * order + 1);
  const sums = new Float64Array(2 * order + 2);
  /** @type {(line: number, value: number) => void} */
  const add = (line, value) => {
    sums[line] = (sums[line] ?? 0) + value;
  };
  for (let row = 0; row < order; row++) {
    for (let column = 0; column < order; column++) {
      const value = cells[row * order + column] ?? 0;
      seen[value] = 1;
      add(row, value);
      add(order + column, value);
      if (row === column) add(2 * order, value);
      if (row + column === order - 1) add(2 * order + 1, value);
    }
  }
  assert.equal(seen.indexOf(0, 1), -1, `order ${order} lacks a number`);
  assert.deepEqual(
    new Set(sums),
    new Set([(order * (order * order + 1)) / 2]),
    `order ${order} is not magic`,
  );
}
