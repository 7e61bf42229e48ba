// A square and a list of numbers, as the address writes them.

import { attempt } from "../engine/error.js";
import { numberList, squareText } from "../engine/own-square.js";
import type { Value } from "../view/board/scene.js";

/** `4,9,2;3,,7;8,1,6`. */
export function squareToAddress(rows: Value[][]): string {
  return squareText(rows, "csv").trimEnd().replace(/\n/g, ";");
}

/** A text for the box. Whatever is wrong with it, the reader then says so. */
export function squareFromAddress(square: string): string {
  const rows = square
    .replace(/;\s*$/, "")
    .split(";")
    .map((row) => row.split(",").map((cell) => cell.trim() || "_"));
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
