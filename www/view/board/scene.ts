// What a board shows, free of how it is drawn.

import type { Axis, Margin, Span } from "../../engine/lesson.js";
import type { Area, Cell } from "../../engine/types.js";

/** What a cell shows. */
export type Value = number | string | null;

export type Outline = "wavy" | "single" | "bold";

export type Highlight = "mark" | "lit" | "upcoming" | "active" | "pointed" | "miss" | "answer" | Outline;

export type Shape =
  | { kind: Highlight; area: Area }
  /** A block, with a `cross`, a letter or nothing in it. */
  | { kind: "sign"; area: Area; sign: string }
  | { kind: "arrow"; from: Cell; to: Cell };

export interface Line {
  axis: Axis | "diagonal";
  /** Of diagonals, 0 starts at the top left and 1 at the top right. */
  index: number;
}

/** One window on a square. */
export interface Scene {
  cells: Value[][];
  /** The window's rows, its columns, then both diagonals. */
  margins: Margin[];
  shapes: Shape[];
  /** The lines that are being mended. */
  watched?: { rows: Span[]; columns: Span[] } | undefined;
}

/** A square at one moment, of which a board asks for as much as fits. */
export interface Subject {
  order: number;
  /** The characters in its longest number, and in its longest margin. */
  digits: number;
  marginDigits: number;
  /** What its lines should add up to, where that is known. */
  constant: string | undefined;
  scene(area: Area): Scene;
  /** The number that the margins count in this cell. */
  term(cell: Cell): Value;
  /** Colors a square canvas by its numbers, for the overview. */
  paint?(context: CanvasRenderingContext2D): void;
}

export function areaOf([row, column]: Cell): Area {
  return { row, column, height: 1, width: 1 };
}

export function contains(area: Area, [row, column]: Cell): boolean {
  return (
    row >= area.row &&
    row < area.row + area.height &&
    column >= area.column &&
    column < area.column + area.width
  );
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function cellAlong({ axis, index }: Line, position: number, order: number): Cell {
  if (axis === "diagonal") return [position, index === 0 ? position : order - 1 - position];
  return axis === "row" ? [index, position] : [position, index];
}

/** The line of one of a scene's margins. */
export function lineOf(margin: number, { row, column, height, width }: Area): Line {
  if (margin < height) return { axis: "row", index: row + margin };
  const across = margin - height;
  return across < width
    ? { axis: "column", index: column + across }
    : { axis: "diagonal", index: across - width };
}
