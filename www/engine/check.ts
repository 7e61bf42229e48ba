import type { PackedReport } from "../../build/full/engine.js";
import { given, type Input } from "./input.js";
import type { Report } from "./types.js";
import { call } from "./wasm.js";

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

function unpack(report: PackedReport): Report {
  const cellsOf = (row: string) => {
    const cells = row.split(" ");
    return cells.includes("") ? cells.map((cell) => cell || null) : cells;
  };
  return { ...report, rows: report.rows.map(cellsOf) };
}
