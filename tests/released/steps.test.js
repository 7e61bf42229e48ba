import { createHash } from "node:crypto";
import { test } from "node:test";
import { construct, init } from "../../dist/index.js";
import { assertRecorded } from "./recorded.js";

await init();

const ORDERS = {
  siamese: [1, 3, 5, 7, 15, 999_999],
  "double-flip": [4, 8, 12, 1_000_000],
  jing: [6, 10, 14, 999_998],
  diagonal: [4, 8, 12, 1_000_000],
  strachey: [6, 10, 14, 999_998],
  lux: [6, 10, 14, 999_998],
  yanghui: [3, 5, 7, 9],
};
const FORMATS = ["text", "aligned", "csv", "tsv", "json", "markdown", "latex", "matlab"];

const sorted = (object) => Object.entries(object).sort();
const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

/** Every step of a short phase, and 300 spread over a long one. */
function indicesOf({ start, end }) {
  const count = Math.min(end - start, 300);
  return Array.from({ length: count }, (_, index) => start + Math.floor(((end - start) * index) / count));
}

for (const [method, orders] of Object.entries(ORDERS)) {
  test(`${method} takes the released steps, and writes the released texts`, () => {
    for (const order of orders) {
      const square = construct(order, { method });
      const phases = square.phases.map((phase) => {
        const steps = digest(indicesOf(phase).map((index) => sorted(square.step(index))));
        return `${sorted(phase).join(" ")} ${steps}`;
      });
      assertRecorded("steps", `${method} ${order}`, phases);
    }
    const square = construct(orders[1], { method, first: -7, increment: 3 });
    const texts = FORMATS.map((format) => digest([square.toText(format), square.toText(format, 5)]));
    assertRecorded("steps", `${method} as text`, texts);
  });
}
