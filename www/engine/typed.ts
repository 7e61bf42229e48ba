import type { Limits } from "../../build/full/engine.js";
import { call } from "./wasm.js";

/** The number in a field, however it was typed. One too long to be exact is no safe integer. */
export function wholeNumber(text: string): number | undefined {
  return call((rust) => rust.wholeNumber(text));
}

export function limits(): Limits {
  return call((rust) => rust.limits());
}
