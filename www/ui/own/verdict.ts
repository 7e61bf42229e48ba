// A report in plain words.

import type { Examined } from "../../engine/check.js";
import type { MagicSquareError } from "../../engine/error.js";
import type { Cell } from "../../engine/types.js";
import type { CheckWords } from "../../locales/check-en.js";
import { written } from "../../locales/notation.js";
import type { Words } from "../../locales/words.js";
import { lineOf } from "../../view/board/scene.js";

const MOST_LISTED = 12;
const LONGEST_QUOTE = 80;

export function findings(report: Examined, words: Words, text: CheckWords, base: number): string[] {
  const { order, rows, typed, ignored, advice } = report;
  // A report writes 1/4 as 0.25.
  const asTyped = (value: string) => written(typed?.flat()[rows.flat().indexOf(value)] ?? value);
  const { verdict, properties } = advice;
  const duplicates = report.duplicates.filter((value) => value !== "0" || !advice.zerosUnfilled);
  const listed = <T>(items: T[], sentence: (list: string) => string, name: (item: T) => string) =>
    items.length === 0
      ? []
      : [sentence(text.list(items.slice(0, MOST_LISTED).map(name), items.length - MOST_LISTED))];
  const whole = { row: 0, column: 0, height: order, width: order };
  const place = ([row, column]: Cell) => {
    const value = rows[row]?.[column] ?? null;
    return text.place(row + base, column + base, value && written(typed?.[row]?.[column] ?? value));
  };
  const off = advice.margins.flatMap(([sum, , state], index) => (state === "wrong" ? [{ sum, index }] : []));
  const { mend, aim = "" } = advice;
  const places = mend?.cells.map(place) ?? [];
  return [
    ...(mend ? [mend.value ? text.write(places.join(), written(mend.value)) : text.swap(places)] : []),
    ...listed(
      off,
      (list) => text.off(written(aim), list),
      ({ sum, index }) => text.lineSum(words.line(lineOf(index, whole), base), written(sum)),
    ),
    ...listed(duplicates, text.repeated, asTyped),
    ...listed(advice.missing, verdict === "incomplete" ? text.unused : text.missing, String),
    ...properties.map((property) => text.properties[property]),
    ...listed(
      ignored,
      text.ignored,
      (note) => `“${note.length > LONGEST_QUOTE ? `${note.slice(0, LONGEST_QUOTE)}…` : note}”`,
    ),
  ];
}

export function refusal({ code, details }: MagicSquareError, text: CheckWords): string {
  const [line, cells, needed, rows] = [details.line, details.cells, details.needed, details.rows].map(
    Number,
  ) as [number, number, number, number];
  if (code === "not-square" && rows === 1) return text.notSquareList(cells);
  if (code === "not-square")
    return needed === rows ? text.notSquare(line, cells, rows) : text.ragged(line, cells, needed);
  if (details.cause === "binary") return text.binary;
  if (details.cause === "two-squares") return text.twoSquares(line);
  if (code === "ambiguous") return text.twoReadings(line, String(details.text));
  if (code === "unreadable") {
    const cause = details.cause === "algebra" || details.cause === "source" ? details.cause : "word";
    return text[cause](line, String(details.text));
  }
  return code === "too-large" ? text.tooLarge : text.empty;
}
