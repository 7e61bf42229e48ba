// What a person has put into Check: a text, the cells typed over it, and what else is known of the square.

import * as v from "valibot";
import { MagicSquareError } from "../../engine/error.js";
import { type Edit, type JudgedText, judgeRows, type Request, type Wish } from "../../engine/own-square.js";
import type { Cell } from "../../engine/types.js";
import type { AllWords } from "../../locales/all.js";
import type { Problem } from "../../ui/activity.js";
import { DRAFT } from "../../ui/own/draft.js";
import { failureOf } from "../../ui/own/verdict.js";
import { refusalOf } from "../../ui/solution/narration.js";
import { OPENED } from "../../ui/solution/solving.js";
import { sameCell } from "../../view/board/scene.js";
import { times } from "../../view/math.js";

export const EMPTY_ORDERS = [3, 4, 5, 6, 7, 8, 9, 10];
export const ZEROS = ["blank", "number"] as const;

export const WORK = v.object({
  ...DRAFT.entries,
  /** Of the empty grid that stands for no text. */
  order: v.picklist(EMPTY_ORDERS),
  sum: v.string(),
  numbers: v.string(),
  /** How 0 is read, where the person has chosen. */
  zeros: v.optional(v.picklist(ZEROS)),
  opened: OPENED,
});
export type Work = v.InferOutput<typeof WORK>;

export const NO_CLUES = { sum: "", numbers: "" };
export const NO_EDITS: Edit[] = [];

export function withText(text: string, order = 3): Omit<Work, "sum" | "numbers"> {
  return { text, order, index: 0, edits: NO_EDITS, zeros: undefined };
}

export function sourceOf({ text, order }: Work): string {
  return /\S/.test(text) ? text : times(order, () => times(order, () => "_").join(" ")).join("\n");
}

/** The edits that change the question, where the others answer it. */
export function givenEdits(edits: Edit[], answered: Cell[] = []): Edit[] {
  return edits.filter(([cell]) => !answered.some((other) => sameCell(other, cell)));
}

/** While a text cannot be read, its only edits are the answers that wait for it. */
export function answersIn(edits: Edit[], square: JudgedText["square"] | undefined): Edit[] {
  const given = square && !(square instanceof Error) ? givenEdits(edits, square.answered) : [];
  return edits.filter((edit) => !given.includes(edit));
}

export function askedOf(work: Work, wish?: Wish): [text: string, request: Request, index: number] {
  const { edits, sum, numbers, zeros, index } = work;
  return [sourceOf(work), { purpose: "check", edits, sum, numbers, zeros, wish }, index];
}

/** What cannot be read in the square, the sum or the numbers that an author has written. */
export function authorsFault(work: Work, square: JudgedText["square"], words: AllWords): Problem | undefined {
  if (square instanceof MagicSquareError)
    return { code: square.code, message: failureOf(square, words).details.join(), isInView: true };
  const { sum, numbers } = work;
  if (!sum && !numbers) return undefined;
  // Only a hint reads the clues, and only where there is a blank.
  const blanks = times(3, () => times(3, () => null));
  const { help, order } = judgeRows(blanks, { sum, numbers, wish: "hint" });
  const message = (help?.kind === "bad-sum" || help?.kind === "bad-number") && refusalOf(help, order, words);
  return message ? { code: "invalid-option", message, isInView: true } : undefined;
}
