// A square and a list of numbers, as the address writes them.

import { attempt } from "../engine/error.js";
import { largestSolvable, numberList } from "../engine/own-square.js";
import { times } from "../view/math.js";

/** `4,9,2;3,,7;8,1,6`. Whatever is wrong with it, the reader then says so. */
export function rowsFromAddress(square: string): string[][] {
  const rows = square
    .replace(/;\s*$/, "")
    .split(";")
    .map((row) => row.split(",").map((cell) => cell.trim() || "_"));
  const [order, cells] = [rows[0]?.length ?? 0, rows.flat()];
  // A chat or Markdown takes the commas at the end of a puzzle's link for punctuation, and drops them.
  const hasLostTail =
    order > 2 &&
    order <= largestSolvable() &&
    cells.includes("_") &&
    cells.length < order ** 2 &&
    rows.slice(0, -1).every((row) => row.length === order) &&
    cells.length <= order * rows.length;
  return hasLostTail ? times(order, (row) => times(order, (column) => rows[row]?.[column] ?? "_")) : rows;
}

export function textFromAddress(square: string): string {
  const rows = rowsFromAddress(square);
  const separator = rows.flat().some((cell) => /\s/.test(cell)) ? "\t" : " ";
  return rows.map((row) => row.join(separator)).join("\n");
}

/** Between commas, unless a number has a comma or a space of its own, or the list is still being typed. */
export function listToAddress(typed: string): string {
  const list = attempt(() => numberList(typed));
  return list instanceof Error || list.some((number) => /[,\s]/.test(number)) ? typed : list.join();
}

export function listFromAddress(list: string): string {
  return /[;\s]/.test(list) ? list : list.replace(/,/g, " ");
}
