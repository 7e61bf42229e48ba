// What only the page shows of a comparison.

import type { Finding, FindingCause, FindingPart, FindingSign, Marked } from "../../build/full/engine.js";
import { type MagicSquareError, refusalOf } from "./error.js";
import { given } from "./input.js";
import type { Method } from "./types.js";
import { call } from "./wasm.js";

export type { Finding, FindingCause, FindingPart, FindingSign, Marked };

/** A method, or the default one of each order. */
export type Expected = Method | "default";

export interface MarkedSquare {
  title: string | undefined;
  line: number;
  result: Marked | MagicSquareError;
}

/** Every square of a text. */
export function markAll(text: string, expected?: Expected): MarkedSquare[] {
  return call((rust) => rust.markAll(given(text), expected)).map(([title, line, result]) => ({
    title,
    line,
    result: "code" in result ? refusalOf(result) : result,
  }));
}

export function methodNames(): Method[] {
  return call((rust) => rust.methodNames());
}

/** The line of an output that names a crash, whether or not there is a square. */
export function crashIn(text: string): string | undefined {
  return call((rust) => rust.crashIn(text));
}
