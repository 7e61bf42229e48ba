// A sheet of puzzles: its first to solve on screen, and all of it to print.

import { examine } from "../../engine/check.js";
import { attempt, MagicSquareError } from "../../engine/error.js";
import { type Puzzle, puzzle } from "../../engine/exercises.js";
import type { Margin } from "../../engine/lesson.js";
import { worked } from "../../engine/own-square.js";
import { wholeNumber } from "../../engine/typed.js";
import type { Area, Cell } from "../../engine/types.js";
import { type AllWords, wordsOf } from "../../locales/all.js";
import { lessonOf } from "../learn/learn.js";
import { memo, patch } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { blankAreas, gridSubject } from "../../ui/board/grid-subject.js";
import type { Prompt } from "../../ui/board/prompt.js";
import { hintOf, stepLines } from "../../ui/solution/narration.js";
import type { Proof } from "../../ui/solution/proofs.js";
import { areaOf, type Shape, type Subject } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";

export interface Sheet {
  order: number;
  level: number;
  seed: number;
  /** An exam question leaves the sum to be found. */
  tellsSum: boolean;
  first: Puzzle;
  puzzle(index: number): Puzzle;
}

/** Every level and seed has a sheet at this order, and exam questions at no other. */
const ANY_ORDER = 3;
const EXAM_LEVEL = 4;
/** A longer number is no answer, and could overflow a sum. */
const LARGEST_ANSWER = 1e9;

function openSheet(order: number, typedLevel: string, typedSeed: string): Sheet | MagicSquareError {
  const [level, seed] = [wholeNumber(typedLevel) ?? Number.NaN, wholeNumber(typedSeed) ?? Number.NaN];
  const at = (index: number) => puzzle(order, level, seed, index);
  return attempt(() => ({ order, level, seed, tellsSum: level !== EXAM_LEVEL, first: at(0), puzzle: at }));
}

const sheetFor = memo(openSheet);

export function isExam({ practice }: State): boolean {
  return wholeNumber(practice.sheet?.level ?? "") === EXAM_LEVEL;
}

export function sheetOf(state: State): Sheet | MagicSquareError {
  const { level = "1", seed = "0" } = state.practice.sheet ?? {};
  return sheetFor(isExam(state) ? ANY_ORDER : lessonOf(state).square.order, level, seed);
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
  return patch(state, "practice", { answers: { ...answers, [nameOf(sheet)]: typed }, hinted: undefined });
}

export function askHint(state: State, sheet: Sheet): State {
  return patch(state, "practice", { hinted: nameOf(sheet) });
}

function solved({ tellsSum }: Sheet, { constant }: Puzzle, rows: Puzzle["given"]) {
  return worked(rows, { sum: tellsSum ? String(constant) : "", numbers: "" });
}

/** For the answer page: one line a step. A `brief` one names its rule and its result, without the arithmetic. */
export function reasoningOf(sheet: Sheet, index: number, words: AllWords, brief = false): string[] {
  const puzzle = sheet.puzzle(index);
  const worked = solved(sheet, puzzle, puzzle.given);
  const steps = worked.steps.map((step) => (brief ? { ...step, arithmetic: step.value } : step));
  return stepLines({ ...worked, steps }, words);
}

/** `texts` is what the board shows, and `numbers` what its margins count. */
function boardOf(sheet: Sheet, texts: string[][], numbers: Puzzle["given"], shapes: Shape[]) {
  const { margins } = examine(numbers, sheet.first.constant).advice;
  // Until a full line shows a sum that is not told, no margin may give it away.
  const known = sheet.tellsSum || margins.some(([, , line]) => line === "right");
  const unjudged = margins.map(([sum, , line]): Margin => [sum, "0", line === "wrong" ? "open" : line]);
  return {
    subject: gridSubject(
      texts,
      known ? margins : unjudged,
      sheet.tellsSum ? String(sheet.first.constant) : undefined,
      shapes,
    ),
    right: margins.every(([, , line]) => line === "right"),
  };
}

/** The puzzle as it is set, with nothing typed. */
export function puzzleQuestion(state: State, sheet: Sheet): { headline: string; subject: Subject } {
  const { page, solve } = wordsOf(state);
  const { given, constant } = sheet.first;
  const texts = given.map((row) => row.map((cell) => String(cell ?? "")));
  return {
    headline: sheet.tellsSum ? page.puzzle.goal(constant) : solve.puzzle.examInstruction,
    subject: boardOf(sheet, texts, given, []).subject,
  };
}

export type PuzzleTask = Prompt & { subject: Subject; proofs?: Proof[] };

export function puzzleTask(state: State, sheet: Sheet): PuzzleTask {
  const words = wordsOf(state);
  const [text, own] = [words.page.puzzle, words.solve.puzzle];
  const { given, answer } = sheet.first;
  const typed = state.practice.answers[nameOf(sheet)] ?? {};
  const texts = given.map((cells, row) =>
    cells.map((cell, column) => String(cell ?? typed[row * sheet.order + column] ?? "")),
  );
  const read = (cell: string) => {
    const number = wholeNumber(cell) ?? Infinity;
    return Math.abs(number) < LARGEST_ANSWER ? number : null;
  };
  const numbers = texts.map((cells) => cells.map(read));
  const cells = texts.flatMap((line, row) =>
    line.map((text, column) => ({
      text: text.trim(),
      area: areaOf([row, column]),
      place: words.solve.place(row + 1, column + 1),
      number: numbers[row]?.[column] ?? null,
      right: answer[row]?.[column],
    })),
  );
  const blanks = shapesOf("lit", blankAreas(given));
  const task = (details: string[], shapes = blanks): PuzzleTask => {
    const { subject, right } = boardOf(sheet, texts, numbers, shapes);
    return right
      ? { subject, headline: text.solved, solved: true }
      : { subject, headline: puzzleQuestion(state, sheet).headline, details };
  };
  const pointOut = (sentence: string, area: Area) =>
    task([sentence], [...blanks, ...shapesOf("wavy", [area])]);

  // A minus alone is on its way to a number.
  const unreadable = cells.find(({ text, number }) => number === null && read(`${text}1`) !== -1 && text);
  if (unreadable) return pointOut(own.unreadable(unreadable.place, unreadable.text), unreadable.area);
  if (state.practice.hinted !== nameOf(sheet)) {
    const how = sheet.tellsSum ? text.how : own.examHow;
    return task([cells.some(({ number }) => number === null) ? how : text.wrong]);
  }
  const mistake = cells.find(({ number, right }) => number !== null && number !== right);
  if (mistake) return pointOut(own.mistake(mistake.place), mistake.area);
  const { sentences, shapes, proofs } = hintOf(solved(sheet, sheet.first, numbers), words);
  return { ...task(sentences, shapes), proofs };
}
