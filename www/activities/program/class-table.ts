// What a class's table says, on the screen and as CSV.

import type { AllWords } from "../../locales/all.js";
import { failureOf } from "../../ui/own/verdict.js";
import { MOST_MEBIBYTES, type Row } from "./class.js";
import { summarize, verdictOf } from "./fault-words.js";

export type Cells = [name: string, order: string, verdict: string, method: string, outcome: string];

export function cellsOf({ file, index, title, result, crash }: Row, words: AllWords): Cells {
  const { table, crashed } = words.check.compare;
  const own = index === undefined ? "" : (title ?? table.numbered(index + 1));
  const name = [file.name, own].filter(Boolean).join(" · ") || words.check.program.pasted;
  if (result instanceof Error) {
    const reason =
      file.text === undefined ? table.pastLimit(MOST_MEBIBYTES) : failureOf(result, words).details.join();
    return [name, "", table.unreadable, "", crash ? crashed(crash) : reason];
  }
  const { order, finding } = result;
  const hasMethod = finding && order >= 3 && !["unrelated", "family"].includes(finding.cause.kind);
  const outcome = summarize(result, words);
  return [
    name,
    String(order),
    verdictOf(result, words),
    hasMethod ? words.method(finding.method).short : "",
    crash ? `${outcome} · ${crashed(crash)}` : outcome,
  ];
}

/** A spreadsheet runs what starts like a formula, even in quotes, and makes a value of `1-2`, `1e5` or `TRUE`. */
function asText(name: string): string {
  const isValue = /^\s*(true|false|[\d\s.,/:%$¥￥()-]+(e[-+]?\d+|[ap]m?)?)\s*$/i;
  return /^\s*[-=+@#－＝＋＠]|^[\t\r\n]/.test(name) || isValue.test(name) ? `'${name}` : name;
}

/** The mark at the start tells Excel that this is UTF-8. */
export function csvOf(rows: Row[], words: AllWords): string {
  const field = (text: string) => (/[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const lines = rows.map((row) => cellsOf(row, words)).map(([name, ...rest]) => [asText(name), ...rest]);
  return `\ufeff${[words.check.compare.table.heads, ...lines].map((cells) => `${cells.map(field).join(",")}\r\n`).join("")}`;
}
