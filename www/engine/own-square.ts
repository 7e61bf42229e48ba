// What the page asks about a square of the user's own. None of it is a promise.

import type { Turn, Worked } from "../../build/full/engine.js";
import { given } from "./input.js";
import type { Format } from "./types.js";
import { call } from "./wasm.js";

export type { Cause, Reason, Snag, Worked, WorkedStep } from "../../build/full/engine.js";

type Rows = readonly (readonly (number | string | null)[])[];

/** As typed, and empty where nothing is. */
export interface Clues {
  sum: string;
  numbers: string;
}

const unlessEmpty = (typed: string) => typed.trim() || undefined;

export function worked(rows: Rows, { sum, numbers }: Clues, example = 0): Worked {
  return call((rust) => rust.worked(given(rows), unlessEmpty(sum), unlessEmpty(numbers), example));
}

/** What the lines must add up to, where that needs no search. */
export function forcedSum(rows: Rows, { sum, numbers }: Clues): string | undefined {
  return call((rust) => rust.forcedSum(given(rows), unlessEmpty(sum), unlessEmpty(numbers)));
}

export function numberList(typed: string): string[] {
  return call((rust) => rust.numberList(typed));
}

export function largestSolvable(): number {
  return call((rust) => rust.largestSolvable());
}

export function squareText(rows: Rows, format: Format): string {
  return call((rust) => rust.squareText(given(rows), format));
}

/** For each cell of the turned square, in reading order, the index of the cell that it came from. */
export function turnSources(turn: Turn, order: number): Uint32Array {
  return call((rust) => rust.turnSources(turn, order));
}

export function turnBetween(from: Rows, to: Rows): Turn | undefined {
  return call((rust) => rust.turnBetween(given(from), given(to)));
}
