// What the parts of the state have in common.

import type { State } from "../page/page.js";

export type AddressParameters = ReadonlyMap<string, string>;

/** One part of the state, with its forms in the address and in session storage. */
export interface Slice<Own> {
  initial: Own;
  /** The names that it takes in the address. */
  names?: readonly string[];
  /** `state` has the slices before this one already read. */
  fromAddress?(state: State, parameters: AddressParameters): Own;
  toAddress?(state: State): Record<string, string | undefined>;
  /** The unfinished work, as plain JSON. After a reload it is laid over `initial`. */
  work?(own: Own): Partial<Own>;
}

export function patch<Name extends keyof State>(
  state: State,
  name: Name,
  changes: Partial<State[Name]>,
): State {
  return { ...state, [name]: { ...state[name], ...changes } };
}

/** Remembers the last result, so that what follows from the state need not be kept in it. */
export function memo<Inputs extends unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}
