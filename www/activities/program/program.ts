// The square in Check, held against a method.

import { attempt, MagicSquareError } from "../../engine/error.js";
import { findFault } from "../../engine/finding.js";
import type { Method } from "../../engine/types.js";
import { hasListing } from "../../listings/index.js";
import { setOptions, showCode, startLesson } from "../learn/learn.js";
import { openTab } from "../../page/shell.js";
import { memo, patch, type Slice } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { type Reading, readingOf } from "../check/check.js";

export type Found = ReturnType<typeof findFault>;

export interface Comparing {
  /** The label of the first row and column. */
  base: 0 | 1;
}

export const comparing: Slice<Comparing> = { initial: { base: 1 }, work: (own) => own };

const RIGHT = ["exact", "renumbered", "family"];

const findingFor = memo(({ outcome, input, index }: Reading, method: Method | undefined) => {
  if (outcome instanceof Error) return undefined;
  // Order 2 has no method to compare with.
  const found = attempt(() => findFault(input, method, index));
  if (found instanceof MagicSquareError) return undefined;
  // 1 … 16 in one line are numbers to arrange, not a program that only counted.
  return outcome.advice.isList && !method && found.cause.kind === "stopped" ? undefined : found;
});

/** It is there for every square whose order has a method, even if there is nothing to say. */
export function comparisonOf(state: State): Found | undefined {
  return state.check.refusal ? undefined : findingFor(readingOf(state), state.check.method);
}

/** What there is to say. Whoever has said that 0 is a number is not showing a program's array. */
export function findingOf(state: State): Found | undefined {
  const found = comparisonOf(state);
  const { method, zerosUnfilled } = state.check;
  if (!found || found.cause.kind === "unrelated") return undefined;
  return zerosUnfilled === false && !method && !RIGHT.includes(found.cause.kind) ? undefined : found;
}

/** Whether the square is reported as a method gone wrong. */
export function isAttempt(state: State): boolean {
  const found = findingOf(state);
  return found !== undefined && !RIGHT.includes(found.cause.kind);
}

/** Rows and columns count from 1 while the switch for that is not on show. */
export function baseOf(state: State): Comparing["base"] {
  return namesPlaces(state) ? state.comparing.base : 1;
}

export function namesPlaces(state: State): boolean {
  const cause = findingOf(state)?.cause;
  return isAttempt(state) || (cause?.kind === "family" && cause.family.kind === "walk");
}

/** The step to look at: the first wrong one, or else the first of a phase that ran too far. */
export function stepToShow({ wrong, cause }: Found): number | undefined {
  return cause.kind === "overrun" ? cause.start : wrong?.index;
}

export function countFrom(state: State, base: Comparing["base"]): State {
  return patch(state, "comparing", { base });
}

export function compareWith(state: State, method: string): State {
  return patch(state, "check", { method: (method || undefined) as Method | undefined });
}

export function readZeros(state: State, zerosUnfilled: boolean): State {
  return patch(state, "check", { zerosUnfilled });
}

/** Learn, just after the step, on the numbers from 1 and with the line of the program that takes it. */
export function showStep(state: State, order: number, method: Method, step: number): State {
  const lesson = startLesson(
    setOptions(state, { first: undefined, increment: undefined }),
    order,
    method,
    step + 1,
  );
  return openTab(showCode(lesson, hasListing(method) ? (state.learn.code ?? "c") : undefined), "learn");
}
