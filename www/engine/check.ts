import { given, type Input } from "./input.js";
import type { Margin } from "./lesson.js";
import type { Cell, Method, Report } from "./types.js";
import { call } from "./wasm.js";

/** @internal */
export { checkSize, textOf as decode } from "./input.js";

/** Reads a square from text, from a file's bytes or from rows of cells, and judges it. */
export function check(input: Input): Report {
  return run(input, false);
}

/** @internal */
export interface Advice {
  /** The sum that the lines should have, where it can be told. */
  aim?: string;
  /** The rows, the columns, then both diagonals. */
  margins: Margin[];
  missing: number[];
  /** Two cells to swap, or one cell and its new number. */
  mend?: { cells: Cell[]; value?: string };
  method?: Method;
}

/**
 * A report, and what only the page shows.
 * @internal
 */
export function examine(input: Input, aim?: number): Report & { advice: Advice } {
  return run(input, true, aim) as Report & { advice: Advice };
}

function run(input: Input, advise: boolean, aim?: number): Report {
  return call((rust) => {
    const report = rust.check(given(input), advise, aim);
    return { ...report, rows: report.rows.map((row: string) => row.split(" ").map((cell) => cell || null)) };
  });
}
