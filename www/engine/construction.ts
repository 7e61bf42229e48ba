import type { Construction, Options } from "./types.js";
import { call } from "./wasm.js";

/** Describes the square of this order, which may be written as people type it: `"6×6"`, `"6阶"`. */
export function construct(order: number | string, options?: Options): Construction {
  return describe(order, options).square;
}

/**
 * A construction, and the recipe by which Rust knows it.
 * @internal
 */
export function describe(order: unknown, options: unknown): { square: Construction; recipe: number[] } {
  const { recipe, method } = call((rust) => rust.describe(order, options));
  const outline = call((rust) => rust.outline(Float64Array.from(recipe)));
  const phases = outline.phases.map(({ id, stage, start, end }) => Object.freeze({ id, stage, start, end }));
  const diagonal = (fromRight: boolean, at?: number) =>
    call((rust) => rust.diagonalSum(recipe, fromRight, at));
  const square = Object.freeze<Construction>({
    order: outline.order,
    method,
    constant: BigInt(outline.constant ?? 0),
    stepCount: outline.stepCount,
    phases: Object.freeze(phases),
    step: (index) => call((rust) => rust.step(recipe, index)),
    cell: (row, column, at) => call((rust) => rust.cell(recipe, row, column, at)) ?? null,
    rows: (at) => call((rust) => toRows(rust.rows(recipe, at), outline.order)),
    window: (area, at) => call((rust) => toRows(rust.windowCells(recipe, area, at), area.width)),
    rowSum: (row, at) => call((rust) => rust.rowSum(recipe, row, at)),
    columnSum: (column, at) => call((rust) => rust.columnSum(recipe, column, at)),
    diagonalSums: (at) => [diagonal(false, at), diagonal(true, at)],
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
