// Other makers of magic squares. Each times its own call, so that starting it is not counted.

import assert from "node:assert/strict";
import { output, which } from "../tools/shell.js";
import { quantile } from "./measure.js";

const ROUNDS = 5;

/** A peer's script prints a line a round: the seconds taken, and the sum of the first row.
 * @param {string} command
 * @param {string[]} flags
 * @param {string} versionScript
 * @param {(order: number) => string} script */
function peer(command, flags, versionScript, script) {
  const version = output(command, [...flags, versionScript]);
  /** @param {number} order */
  const milliseconds = (order) => {
    const lines = output(command, [...flags, script(order)]).split("\n");
    const times = lines.map((line) => {
      const [seconds = 0, sum] = line.split(" ").map(Number);
      assert.equal(sum, (order * (order * order + 1)) / 2, `${version} at order ${order}`);
      return seconds * 1000;
    });
    return quantile(times, 0.5);
  };
  return version ? { version, milliseconds } : undefined;
}

export const octave = peer(
  which("octave-cli") ?? "octave",
  ["--quiet", "--norc", "--no-history", "--eval"],
  'printf("Octave %s", version())',
  (order) =>
    `for round = 1:${ROUNDS} tic; m = magic(${order}); printf("%f %d\\n", toc, sum(m(1, :))); clear m; end`,
);

export const numpy = peer(
  process.env.PYTHON ?? which("python3") ?? "python",
  ["-c"],
  'import magic_square, numpy; print("magic-square", magic_square.__version__, "on NumPy", numpy.__version__)',
  (order) => `
from time import perf_counter
from magic_square import magic
for _ in range(${ROUNDS}):
    start = perf_counter()
    m = magic(${order})
    print(perf_counter() - start, m[0].sum())
    del m`,
);
