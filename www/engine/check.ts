import type { Advice } from "../../build/full/engine.js";
import { given, type Input } from "./input.js";
import type { Report } from "./types.js";
import { call } from "./wasm.js";

/** @internal */
export { checkSize, textOf as decode } from "./input.js";

/** Reads a square from text, from a file's bytes or from rows of cells, and judges it. */
export function check(input: Input): Report {
  return run(input, false);
}

/** @internal */
export type { Advice };

/**
 * A report, and what only the page shows. `aim` is the sum to reach, if it is known.
 * @internal
 */
export function examine(
  input: Input,
  aim?: number | string,
  zerosUnfilled?: boolean,
): Report & { advice: Advice } {
  return run(input, true, aim?.toString(), zerosUnfilled) as Report & { advice: Advice };
}

function run(input: Input, advise: boolean, aim?: string, zerosUnfilled?: boolean): Report {
  return call((rust) => {
    const report = rust.check(given(input), advise, aim, zerosUnfilled);
    return { ...report, rows: report.rows.map((row: string) => row.split(" ").map((cell) => cell || null)) };
  });
}
