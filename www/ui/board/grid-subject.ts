import type { Margin } from "../../engine/lesson.js";
import type { Area } from "../../engine/types.js";
import { widthOf } from "../../locales/notation.js";
import { areaOf, type Shape, type Subject, type Value } from "../../view/board/scene.js";

/** A grid that the page holds in full, with all of its margins. `widest` is its longest cell's length, if that is known. */
export function gridSubject(
  rows: Value[][],
  margins: Margin[],
  constant: string | undefined,
  shapes: Shape[] = [],
  widest?: number,
): Subject {
  const order = rows.length;
  const longest = (values: Value[]) =>
    values.reduce((most: number, value) => Math.max(most, widthOf(String(value ?? ""))), 2);
  return {
    order,
    constant,
    digits: widest === undefined ? Math.max(...rows.map(longest)) : Math.max(2, widest),
    marginDigits: 1 + longest([constant ?? null, ...margins.map(([sum]) => sum)]),
    term: ([row, column]) => rows[row]?.[column] ?? null,
    scene: ({ row, column, height, width }) => ({
      cells: rows.slice(row, row + height).map((cells) => cells.slice(column, column + width)),
      margins: [
        ...margins.slice(row, row + height),
        ...margins.slice(order + column, order + column + width),
        ...margins.slice(-2),
      ],
      shapes,
    }),
  };
}

export function blankAreas(rows: Value[][]): Area[] {
  return rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === null ? [areaOf([row, column])] : [])),
  );
}
