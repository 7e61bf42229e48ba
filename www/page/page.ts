// All that a user has chosen or typed, as one plain value, and its two written forms.

import { type Solving, solving } from "../ui/solution/solving.js";
import { type Check, check } from "../activities/check/check.js";
import { type Comparing, comparing } from "../activities/program/program.js";
import { type Marking, marking } from "../activities/program/class.js";
import { type Exporting, exporting } from "../output/export/state.js";
import { type Learn, learn } from "../activities/learn/learn.js";
import { type Practice, practice } from "./practice/state.js";
import { type Shell, shell } from "./shell.js";
import type { AddressParameters, Slice } from "../ui/memo.js";

export interface State {
  learn: Learn;
  shell: Shell;
  practice: Practice;
  check: Check;
  solving: Solving;
  comparing: Comparing;
  marking: Marking;
  exporting: Exporting;
}

const SLICES = Object.entries({
  learn,
  shell,
  practice,
  check,
  comparing,
  marking,
  solving,
  exporting,
} satisfies {
  [Name in keyof State]: Slice<State[Name]>;
}) as [keyof State, Slice<object>][];

export const ADDRESS_NAMES = SLICES.flatMap(([, { names = [] }]) => names);

/** The state at the start, with the work that `workOf` gave before a reload. */
export function initialState(work: Partial<Record<keyof State, object>> = {}): State {
  const slices = SLICES.map(([name, { initial }]) => [name, { ...initial, ...work[name] }]);
  return Object.fromEntries(slices);
}

export function workOf(state: State): Partial<Record<keyof State, object>> {
  return Object.fromEntries(SLICES.map(([name, slice]) => [name, slice.work?.(state[name])]));
}

/** Shows what an address names. Work that it does not speak of stays. */
export function followAddress(state: State, parameters: AddressParameters): State {
  const next = { ...state };
  for (const [name, { fromAddress }] of SLICES)
    if (fromAddress) Object.assign(next, { [name]: fromAddress(next, parameters) });
  return next;
}

export function addressOf(state: State): URLSearchParams {
  const entries = SLICES.flatMap(([, slice]) => Object.entries(slice.toAddress?.(state) ?? {}));
  return new URLSearchParams(entries.filter((entry): entry is [string, string] => entry[1] !== undefined));
}
