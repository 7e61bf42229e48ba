// What the page asks about a person's own square. None of it is public API.

import type { Entered, Judgement, Request, SetQuestion, Transcript, Turn } from "../../build/full/engine.js";
import type { Background } from "./background.js";
import { MagicSquareError, refusalOf } from "./error.js";
import { given, type Input } from "./input.js";
import type { JobResult } from "./jobs.js";
import type { Cell, Format } from "./types.js";
import { call } from "./wasm.js";

export type {
  Cause,
  Help,
  Reason,
  Request,
  Task,
  Wish,
  WorkedInference,
  WorkedObstacle,
  WorkedReasoning,
} from "../../build/full/engine.js";

type Rows = readonly (readonly (number | string | null)[])[];

/** A cell, and what has been typed into it. */
export type Edit = [cell: Cell, typed: string];

/** As typed, and empty where nothing is. */
export interface Clues {
  sum: string;
  numbers: string;
}

export interface Judged extends Omit<Judgement, "rows"> {
  /** As typed. A blank is null, or its letter. */
  rows: (string | null)[][];
  /** Of a program's output, for each cell in reading order: the number that it should hold instead, counted from 1, or 0. */
  marks: Int32Array | undefined;
}

export interface JudgedText {
  /** One for each square in the text. */
  titles: (string | undefined)[];
  /** An unexpected error is returned here too, so that the last square's verdict is never shown for this one. */
  square: Judged | Error;
  /** What a program printed besides the square. */
  transcript?: Transcript;
}

/** A row is split when it is first looked at: a window on order 2,500 needs twenty of them. */
function lazyRows(packed: string[]): Judged["rows"] {
  const rows: Judged["rows"] = [];
  for (const [index, row] of packed.entries()) {
    let cells: (string | null)[] | undefined;
    const get = () => {
      cells ??= row.split("\t").map((cell) => cell || null);
      return cells;
    };
    Object.defineProperty(rows, index, { enumerable: true, get });
  }
  return rows;
}

function readingOf([titles, result, transcript, marks]: JobResult<"judge">): JudgedText {
  return {
    titles,
    transcript,
    square: "code" in result ? refusalOf(result) : { ...result, rows: lazyRows(result.rows), marks },
  };
}

function failure(error: unknown): JudgedText {
  return { titles: [], square: error instanceof Error ? error : new Error(String(error)) };
}

/** Reads the input once, and judges its square at `index`. */
export function judge(input: Input, request: Request, index = 0): JudgedText {
  try {
    return readingOf(call((rust) => rust.judge(given(input), index, request)));
  } catch (error) {
    return failure(error);
  }
}

export async function judgeIn(
  background: Background,
  input: Input,
  request: Request,
  index = 0,
): Promise<JudgedText> {
  try {
    return readingOf(await background.run("judge", given(input), index, request));
  } catch (error) {
    return failure(error);
  }
}

/** For a square that the page has made itself. It throws what `judge` would report. */
export function judgeRows(rows: Rows, request: Request): Judged {
  const { square } = judge(rows, { purpose: "exercise", ...request });
  if (square instanceof Error) throw square;
  return square;
}

export function isBinary(square: Judged | Error): square is MagicSquareError {
  return square instanceof MagicSquareError && square.details.cause === "binary";
}

/** The text with these edits in its square at `index`, and that square then turned. */
export function rewritten(text: string, index: number, edits: Edit[], turn: Turn = "none"): string {
  return call((rust) => rust.rewritten(text, index, { edits }, turn));
}

/** The text with its typed givens written into it, if a hint, a solution or this typing calls for that. */
export function setQuestion(
  text: string,
  request: Request,
  index: number,
  typing: Edit[] = [],
): SetQuestion | undefined {
  return call((rust) => rust.setQuestion(text, index, request, { edits: typing }));
}

/** Whether the sum and the list of a square still belong to a text that is typed in its place. */
export function keepsClues(before: Rows, text: string): boolean {
  return call((rust) => rust.keepsClues(given(before), text));
}

/** The places, in reading order, of an exercise's cells that hold a wrong number or no number. */
export function misses(rows: Rows, request: Request): number[] {
  return [...call((rust) => rust.misses(given(rows), request))];
}

/** The sentences that stand around a text's only square, as they were typed. */
export function proseIn(text: string): string | undefined {
  return call((rust) => rust.prose(text));
}

/** The text with its square at `index` written out in the order of `Judged.otherOrder`. */
export function withOtherOrder(text: string, index: number): string {
  return call((rust) => rust.withOtherOrder(text, index));
}

/** What a text means when it is put into one cell. */
export function entered(text: string): Entered {
  return call((rust) => rust.entered(text));
}

export function numberList(typed: string): string[] {
  return call((rust) => rust.numberList(typed));
}

export function largestSolvable(): number {
  return call((rust) => rust.largestSolvable());
}

export function squareText(rows: Rows, format: Format): string {
  return call((rust) => rust.squareText(given(rows), format));
}

/** For each cell of the turned square, in reading order, the index of the cell that it came from. */
export function turnSources(turn: Turn, order: number): Uint32Array {
  return call((rust) => rust.turnSources(turn, order));
}

export function turnBetween(from: Rows, to: Rows): Turn | undefined {
  return call((rust) => rust.turnBetween(given(from), given(to)));
}
