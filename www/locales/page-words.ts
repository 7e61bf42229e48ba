// Every word of the page around the element. They stand apart so that an embed need not carry them.

import type { Mirror, Rule } from "../engine/lesson.js";

/** The fixed texts. In index.html, `data-word` names one. */
export type Label =
  | "title"
  | "learn"
  | "practice"
  | "present"
  | "leave"
  | "more"
  | "print"
  | "download"
  | "dark"
  | "light"
  | "order"
  | "anyOrder"
  | "copy"
  | "copied"
  | "copyByHand"
  | "copyHint"
  | "totals"
  | "pauses"
  | "path"
  | "figure"
  | "done"
  | "code"
  | "copyCode"
  | "listing"
  | "output"
  | "byMethod"
  | "freePlay"
  | "showMe"
  | "again"
  | "tiles"
  | "share"
  | "close"
  | "link"
  | "localLink"
  | "snippet"
  | "frameSnippet"
  | "besideYourPage"
  | "downloadFile";

export interface PageWords {
  labels: Record<Label, string>;
  keys: [keys: string, does: string][];
  /** Why this order takes its method. */
  why(order: number): string;
  /** The constant's other name, given once. */
  constantNote: string;
  orderTwo: [rowAndColumn: string, conclusion: string];
  tooLargeToCopy(limit: number): string;
  tooLargeToRun(limit: number): string;
  figureOf(stage: number): string;
  heading(order: number, method: string): string;

  askFill(value: string): string;
  askSwap(value: string): string;
  rules: Record<Rule | Mirror, string>;
  miss(rule: string): string;
  answer(row: number, column: number): string;
  right: string;
  progress(done: number, count: number): string;
  score(firstTry: number, count: number): string;

  freeGoal(last: number, constant: string): string;
  freeHow: string;
  freeHolding(value: number): string;
  freeFull(wrong: number): string;
  freeWon(constant: string): string;
}
