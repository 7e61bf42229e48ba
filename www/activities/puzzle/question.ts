// What a puzzle asks: an author's own square, or the first of a sheet.

import { MagicSquareError } from "../../engine/error.js";
import { type Clues, judge } from "../../engine/own-square.js";
import type { Cell } from "../../engine/types.js";
import type { AllWords } from "../../locales/all.js";
import type { Problem } from "../../ui/activity.js";
import type { Options } from "../../ui/options.js";
import { failureOf } from "../../ui/own/verdict.js";
import { refusalOf } from "../../ui/solution/narration.js";
import { listFromAddress, rowsFromAddress } from "../../ui/written.js";
import { ANY_ORDER, isExam, openSheet, type Sheet } from "./sheet.js";

export interface Question extends Clues {
  /** Its answers are kept under this. */
  name: string;
  rows: (string | number | null)[][];
  blanks: Cell[];
  sheet?: Sheet;
}

/** Why there is no question, in a language that may still change. */
export type Unasked = (words: AllWords) => Problem;

function ownQuestion(square: string, sum = "", list = ""): Question | Unasked {
  const [rows, numbers] = [rowsFromAddress(square), listFromAddress(list)];
  // Only a hint looks at the clues.
  const judged = judge(rows, { purpose: "exercise", sum, numbers, wish: "hint" }).square;
  if (judged instanceof Error) {
    const code = judged instanceof MagicSquareError ? judged.code : "unreadable";
    return (words) => ({ code, message: failureOf(judged, words).details.join() });
  }
  const { help, order, open: blanks } = judged;
  if (blanks.length > 0 && (help?.kind === "worked" || help?.kind === "clash"))
    return { name: JSON.stringify([judged.address, sum, numbers]), rows, sum, numbers, blanks };
  return (words) => ({
    code: "invalid-option",
    message: refusalOf(help, order, words) ?? words.solve.refusals.noBlank,
  });
}

export function questionOf({ square, sum, numbers, order, level, seed }: Options): Question | Unasked {
  if (square) return ownQuestion(square, sum, numbers);
  const sheet = openSheet(isExam(level) ? ANY_ORDER : order || ANY_ORDER, level ?? "1", seed ?? "0");
  if (sheet instanceof MagicSquareError)
    return ({ page }) => ({
      code: sheet.code,
      message: page.puzzle[sheet.details.name === "order" ? "orders" : "badSheet"],
    });
  const { given, constant } = sheet.first;
  return {
    name: `${sheet.order} ${sheet.level} ${sheet.seed}`,
    rows: given,
    blanks: given.flatMap((cells, row) =>
      cells.flatMap((cell, column): Cell[] => (cell === null ? [[row, column]] : [])),
    ),
    sum: sheet.tellsSum ? String(constant) : "",
    numbers: "",
    sheet,
  };
}
