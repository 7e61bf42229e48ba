import type { Examination, PackedReport } from "../../build/full/engine.js";
import { given, type Input } from "./input.js";
import type { Cell, Report } from "./types.js";
import { call } from "./wasm.js";

/** @internal */
export type { Advice } from "../../build/full/engine.js";
/** @internal */
export { checkSize, textOf as decode } from "./input.js";

/** Reads a square from text, from a file's bytes or from rows of cells, and judges it. */
export function check(input: Input): Report {
  return unpack(call((rust) => rust.check(given(input))));
}

/** Reads and judges every square in the input, in order. */
export function checkAll(input: Input): Report[] {
  return call((rust) => rust.checkAll(given(input))).map(unpack);
}

/** @internal */
export type Examined = Report & Omit<Examination, "report">;

/**
 * A report, and what only the page shows. `aim` is the sum to reach, if it is known, and `index` chooses one of several squares.
 * @internal
 */
export function examine(
  input: Input,
  aim?: number | string,
  zerosUnfilled?: boolean,
  index?: number,
): Examined {
  const { report, ...rest } = call((rust) =>
    rust.examine(given(input, index), aim?.toString(), zerosUnfilled),
  );
  return { ...unpack({ ...report, constant: report.constant ?? null }), ...rest };
}

/**
 * The text with other cells in one of its squares, and its titles and notes as they were. "" is a blank.
 * @internal
 */
export function rewriteCells(text: string, edits: readonly (readonly [Cell, string])[], index = 0): string {
  const places = Uint32Array.from(edits.flatMap(([cell]) => cell));
  const typed = edits.map(([, cell]) => cell);
  return call((rust) => rust.rewriteCells(text, index, places, typed));
}

function unpack(report: PackedReport): Report {
  const cellsOf = (row: string) => {
    const cells = row.split(" ");
    return cells.includes("") ? cells.map((cell) => cell || null) : cells;
  };
  return { ...report, rows: report.rows.map(cellsOf) };
}
