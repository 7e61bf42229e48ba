// What a class's table says, on the screen and as CSV.

import { MagicSquareError } from "../../engine/error.js";
import type { AllWords } from "../../locales/all.js";
import { refusal } from "../../ui/own/verdict.js";
import { summarize } from "./fault-words.js";
import { type MarkedRow, MOST_MEBIBYTES, outcomeOf } from "./class.js";

export type Cells = [name: string, order: string, verdict: string, method: string, outcome: string];

export function cellsOf(row: MarkedRow, words: AllWords): Cells {
  const { file, index, title, result } = row;
  const text = words.check.compare.table;
  const own = index === undefined ? "" : (title ?? text.numbered(index + 1));
  const name = [file.name, own].filter(Boolean).join(" · ");
  if (result instanceof Error) {
    const reason = result instanceof MagicSquareError ? refusal(result, words.check) : result.message;
    return [name, "", text.unreadable, "", file.text === undefined ? text.pastLimit(MOST_MEBIBYTES) : reason];
  }
  const { order, verdict, finding } = result;
  const hasMethod = finding && !["unrelated", "family"].includes(finding.cause.kind);
  return [
    name,
    String(order),
    text.verdicts[verdict],
    hasMethod ? words.method(finding.method).short : "",
    finding ? summarize(finding, order, outcomeOf(row) === "right", words) : text.noSquare(order),
  ];
}

/** A spreadsheet runs what starts like a formula, even in quotes, and makes a number or a date of digits. */
function asText(name: string): string {
  return /^\s*[-=+@－＝＋＠]|^[\t\r\n]|^[\d\s./:-]+$/.test(name) ? `'${name}` : name;
}

/** The mark at the start tells Excel that this is UTF-8. */
export function csvOf(rows: MarkedRow[], words: AllWords): string {
  const field = (text: string) => (/[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const lines = rows.map((row) => cellsOf(row, words)).map(([name, ...rest]) => [asText(name), ...rest]);
  return `\ufeff${[words.check.compare.table.heads, ...lines].map((cells) => `${cells.map(field).join(",")}\r\n`).join("")}`;
}
