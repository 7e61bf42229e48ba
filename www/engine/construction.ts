import type { Construction, Options } from "./types.js";
import { call } from "./wasm.js";

type Description = Pick<Construction, "order" | "method" | "constant" | "stepCount" | "phases">;

/** Describes the square of this order, which may be written as people type it: `"6×6"`, `"6阶"`. */
export function construct(order: number | string, options?: Options): Construction {
  return describe(order, options).square;
}

/**
 * A construction, and the recipe by which Rust knows it.
 * @internal
 */
export function describe(order: unknown, options: unknown): { square: Construction; recipe: Float64Array } {
  const { recipe, phases, ...facts }: Description & { recipe: Float64Array } = call((rust) =>
    rust.describe(order, options),
  );
  const square = Object.freeze<Construction>({
    ...facts,
    phases: Object.freeze(phases.map((phase) => Object.freeze(phase))),
    step: (index) => call((rust) => rust.step(recipe, index)),
    cell: (row, column, at) => call((rust) => rust.cell(recipe, row, column, at)),
    rows: (at) => call((rust) => toRows(rust.rows(recipe, at), facts.order)),
    window: (area, at) => call((rust) => toRows(rust.windowCells(recipe, area, at), area.width)),
    rowSum: (row, at) => call((rust) => rust.rowSum(recipe, row, at)),
    columnSum: (column, at) => call((rust) => rust.columnSum(recipe, column, at)),
    diagonalSums: (at) => call((rust) => rust.diagonalSums(recipe, at)),
    cells: (into) => call((rust) => rust.cells(recipe, into)),
    toText: (format, at) => call((rust) => rust.toText(recipe, format, at)),
  });
  return { square, recipe };
}

function toRows(cells: Float64Array, width: number): (number | null)[][] {
  return Array.from({ length: cells.length / width }, (_, row) =>
    Array.from(cells.subarray(row * width, (row + 1) * width), (cell) => (Number.isNaN(cell) ? null : cell)),
  );
}
