// What there is to solve in Check, and its solution.

import { examine } from "../../engine/check.js";
import { attempt } from "../../engine/error.js";
import { type Clues, forcedSum, largestSolvable, worked } from "../../engine/own-square.js";
import { memo } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { solutionLesson } from "../../ui/solution/lesson.js";
import { isAttempt } from "../program/program.js";
import { type Reading, readingOf } from "./check.js";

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

const questionFor = memo(
  ({ outcome, grid }: Reading, isOutput: boolean, sum: string, numbers: string): Question | undefined => {
    if (outcome instanceof Error || !grid) return undefined;
    const { order } = outcome;
    const { verdict, zerosUnfilled } = outcome.advice;
    if (order < SMALLEST_ORDER || order > largestSolvable() || verdict === "normal" || verdict === "magic")
      return undefined;
    // The zeros that a program has left are no exercise.
    if (zerosUnfilled && isOutput) return undefined;
    const arranging = verdict !== "incomplete";
    const isBlank = (row: number, column: number) =>
      arranging || (zerosUnfilled && outcome.rows[row]?.[column] === "0");
    const rows = grid.rows.map((cells, row) =>
      cells.map((cell, column) => (isBlank(row, column) ? null : cell)),
    );
    const clues = arranging
      ? { sum: "", numbers: grid.rows.map((row) => `${row.join("; ")};`).join("\n") }
      : { sum, numbers };
    return { rows, clues, arranging, key: JSON.stringify([grid.rows, clues]) };
  },
);

export function questionOf(state: State): Question | undefined {
  const { sum, numbers } = state.solving;
  return state.check.refusal ? undefined : questionFor(readingOf(state), isAttempt(state), sum, numbers);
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
  const { zerosUnfilled } = reading.outcome.advice;
  const advice = { ...outcome.advice, zerosUnfilled, aim: told ? outcome.advice.aim : undefined };
  return {
    ...reading,
    outcome: { ...reading.outcome, advice },
    grid: { ...reading.grid, rows: reading.grid?.rows ?? rows, margins: advice.margins },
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
