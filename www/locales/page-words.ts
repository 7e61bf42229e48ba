// Every word of the page around the element. They stand apart so that an embed need not carry them.

import type { Partner, Rule } from "../engine/lesson.js";
import type { Format } from "../engine/types.js";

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
  | "method"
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
  | "downloadFile"
  | "check"
  | "checkText"
  | "openFile"
  | "blankGrid"
  | "famous"
  | "puzzles"
  | "newPuzzle"
  | "printWorksheet"
  | "otherNumbers"
  | "export";

export interface PageWords {
  labels: Record<Label, string>;
  keys: [keys: string, does: string][];
  /** The constant's other name, given once. */
  constantNote: string;
  orderTwo: [rowAndColumn: string, conclusion: string];
  tooLargeToCopy(limit: number): string;
  tooLargeToRun(limit: number): string;
  figureOf(stage: number): string;
  heading(order: number, method: string): string;

  askFill(value: string): string;
  askSwap(value: string): string;
  rules: Record<Rule | Partner, string>;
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

  puzzle: Record<
    "how" | "wrong" | "solved" | "orders" | "badLink" | "title" | "instruction" | "answers",
    string
  > & {
    levels: string[];
    goal(constant: number): string;
    sheet(order: number, level: string, seed: string): string;
    figure(number: number, constant: number): string;
  };
  numbers: Record<"byRun" | "bySum" | "first" | "increment" | "sum" | "use" | "bad" | "badSum", string> & {
    unreachable(order: number, sum: number, nearest: [bigint, bigint]): string;
  };
  exporting: Record<
    | "text"
    | "moment"
    | "finished"
    | "onScreen"
    | "format"
    | "picture"
    | "span"
    | "everything"
    | "working"
    | "cancel"
    | "longPress",
    string
  > & {
    formats: Record<Format, string>;
    limits(still: number, animated: number): string;
  };
}
