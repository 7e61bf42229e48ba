// What only the page shows of a comparison.

import type { Finding, FindingCause, FindingPart, FindingSign, Marked } from "../../build/full/engine.js";
import type { Background } from "./background.js";
import { type MagicSquareError, refusalOf } from "./error.js";
import type { Method } from "./types.js";
import { call } from "./wasm.js";

export type { Finding, FindingCause, FindingPart, FindingSign, Marked };

/** A method, or the default one of each order. */
export type Expected = Method | "default";

export interface MarkedText {
  squares: { title: string | undefined; result: Marked | MagicSquareError }[];
  /** The line that names a crash, whether or not there is a square. */
  crash: string | undefined;
}

/** Every square of each text. A text that cannot be read has one, which is its refusal. */
export async function markTexts(
  background: Background,
  texts: string[],
  expected?: Expected,
): Promise<MarkedText[]> {
  return (await background.run("mark", texts, expected)).map(({ squares, crash }) => ({
    crash,
    squares: ("code" in squares ? [[undefined, 1, squares] as const] : squares).map(([title, , result]) => ({
      title,
      result: "code" in result ? refusalOf(result) : result,
    })),
  }));
}

export function methodNames(): Method[] {
  return call((rust) => rust.methodNames());
}

/** The line of an output that names a crash, whether or not there is a square. */
export function crashIn(text: string): string | undefined {
  return call((rust) => rust.crashIn(text));
}
