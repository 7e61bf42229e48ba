// A sheet of puzzles: its first to solve on screen, and all of it to print.

import { examine } from "../../engine/check.js";
import { attempt, MagicSquareError } from "../../engine/error.js";
import { type Puzzle, puzzle } from "../../engine/exercises.js";
import { wholeNumber } from "../../engine/typed.js";
import type { Cell } from "../../engine/types.js";
import type { Subject } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import { blankAreas, gridSubject } from "../board/grid-subject.js";
import type { Prompt } from "../board/prompt.js";
import { lessonOf } from "../learn/state.js";
import { memo, patch } from "../slice.js";
import type { State } from "../state.js";
import { wordsOf } from "../words.js";

export interface Sheet {
  order: number;
  level: number;
  seed: number;
  first: Puzzle;
  puzzle(index: number): Puzzle;
}

/** Every level and seed has a sheet at this order. */
const ANY_ORDER = 3;
/** A longer number is no answer, and could overflow a sum. */
const LARGEST_ANSWER = 1e9;

function openSheet(order: number, typedLevel: string, typedSeed: string): Sheet | MagicSquareError {
  const [level, seed] = [wholeNumber(typedLevel) ?? Number.NaN, wholeNumber(typedSeed) ?? Number.NaN];
  const at = (index: number) => puzzle(order, level, seed, index);
  return attempt(() => ({ order, level, seed, first: at(0), puzzle: at }));
}

const sheetFor = memo(openSheet);

export function sheetOf(state: State): Sheet | MagicSquareError {
  const { level = "1", seed = "0" } = state.practice.sheet ?? {};
  return sheetFor(lessonOf(state).square.order, level, seed);
}

/** Each of these two also mends the other half of a bad link. */
export function chooseLevel(state: State, level: string, spareSeed: string): State {
  const { seed = spareSeed } = state.practice.sheet ?? {};
  const bad = openSheet(ANY_ORDER, level, seed) instanceof MagicSquareError;
  return patch(state, "practice", { sheet: { seed: bad ? spareSeed : seed, level } });
}

export function chooseSeed(state: State, seed: string): State {
  const { level = "1" } = state.practice.sheet ?? {};
  const bad = openSheet(ANY_ORDER, level, "0") instanceof MagicSquareError;
  return patch(state, "practice", { sheet: { seed, level: bad ? "1" : level } });
}

function nameOf({ order, level, seed }: Sheet): string {
  return `${order} ${level} ${seed}`;
}

export function answerPuzzle(state: State, sheet: Sheet, [row, column]: Cell, text: string): State {
  const { answers } = state.practice;
  const typed = { ...answers[nameOf(sheet)], [row * sheet.order + column]: text };
  return patch(state, "practice", { answers: { ...answers, [nameOf(sheet)]: typed } });
}

export function puzzleTask(state: State, sheet: Sheet): Prompt & { subject: Subject } {
  const text = wordsOf(state).page.puzzle;
  const { given, constant } = sheet.first;
  const typed = state.practice.answers[nameOf(sheet)] ?? {};
  const rows = given.map((cells, row) =>
    cells.map((cell, column) => String(cell ?? typed[row * sheet.order + column] ?? "")),
  );
  const read = (cell: string) => {
    const number = wholeNumber(cell) ?? Infinity;
    return Math.abs(number) < LARGEST_ANSWER ? number : null;
  };
  const { verdict, advice } = examine(
    rows.map((cells) => cells.map(read)),
    constant,
  );
  const subject = gridSubject(rows, advice.margins, advice.aim, shapesOf("lit", blankAreas(given)));
  if (advice.margins.every(([, , line]) => line === "right"))
    return { subject, headline: text.solved, solved: true };
  return {
    subject,
    headline: text.goal(constant),
    details: [verdict === "incomplete" ? text.how : text.wrong],
  };
}
