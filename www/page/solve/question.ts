// What there is to solve in Check, and its solution.

import { examine } from "../../engine/check.js";
import { attempt } from "../../engine/error.js";
import { type Clues, forcedSum, largestSolvable, worked } from "../../engine/own-square.js";
import { type Reading, readingOf } from "../check/state.js";
import { memo } from "../slice.js";
import type { State } from "../state.js";
import { solutionLesson } from "./lesson.js";

export type Rows = (string | null)[][];

export interface Question {
  /** As typed: a blank may be a letter. */
  rows: Rows;
  clues: Clues;
  /** It is the numbers of a full square, to be placed anew. */
  arranging: boolean;
  /** The same for the same question. */
  key: string;
}

const SMALLEST_ORDER = 3;

const questionFor = memo(({ outcome, grid }: Reading, sum: string, numbers: string): Question | undefined => {
  if (outcome instanceof Error || !grid) return undefined;
  const { order, verdict } = outcome;
  if (order < SMALLEST_ORDER || order > largestSolvable() || verdict === "normal" || verdict === "magic")
    return undefined;
  const arranging = verdict !== "incomplete";
  const rows = arranging ? grid.rows.map((row) => row.map(() => null)) : grid.rows;
  const clues = arranging
    ? { sum: "", numbers: grid.rows.map((row) => `${row.join("; ")};`).join("\n") }
    : { sum, numbers };
  return { rows, clues, arranging, key: JSON.stringify([grid.rows, clues]) };
});

export function questionOf(state: State): Question | undefined {
  const { sum, numbers } = state.solving;
  return state.check.refusal ? undefined : questionFor(readingOf(state), sum, numbers);
}

/** Held to the sum that is given or forced, where there are blanks. */
const aimedFor = memo((reading: Reading, question: Question | undefined): Reading => {
  if (!question || question.arranging) return reading;
  const { rows, clues } = question;
  const outcome = attempt(() => {
    const aim = forcedSum(rows, clues);
    return aim === undefined ? undefined : examine(rows, aim);
  });
  if (!outcome || outcome instanceof Error || reading.outcome instanceof Error) return reading;
  // The margins' key must not tell a sum that is part of the answer.
  const told = clues.sum.trim() || outcome.advice.margins.some(([, , line]) => line === "right");
  const advice = told ? outcome.advice : { ...outcome.advice, aim: undefined };
  return {
    ...reading,
    outcome: { ...reading.outcome, advice },
    grid: { ...reading.grid, rows, margins: advice.margins },
  };
});

export function aimedReading(state: State): Reading {
  return aimedFor(readingOf(state), questionOf(state));
}

/** A search can take some tenths of a second, so this waits until a hint or the solution is asked for. */
export const solutionOf = memo(({ rows, clues }: Question, example: number) =>
  attempt(() => {
    const solved = worked(rows, clues, example);
    return { worked: solved, lesson: solutionLesson(solved) };
  }),
);

export type Solution = Exclude<ReturnType<typeof solutionOf>, Error>;
