// A whole class: many files, or one text with many squares.

import { MagicSquareError } from "../../engine/error.js";
import { type Expected, type Marked, markAll } from "../../engine/finding.js";
import { memo, patch, type Slice } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { openSquare, readingOf, refuse } from "../check/check.js";

export const MOST_FILES = 1000;
/** Of all the files together, since their texts are kept. */
export const MOST_MEBIBYTES = 128;
/** Session storage is shared with the text in the box. */
const LONGEST_KEPT = 400_000;

/** One that would have passed the limit has no text. */
export interface ClassFile {
  name: string;
  text?: string;
}

export interface MarkedRow {
  file: ClassFile;
  /** Which of its file's squares it is, if there are several. */
  index?: number;
  title?: string | undefined;
  result: Marked | Error;
}

export interface Marking {
  files: ClassFile[];
  /** The rows of the files that have been marked so far. `marker.ts` adds the rest, a few at a time. */
  marked: MarkedRow[][];
  /** The number of files that are being read, or that were refused for being too many. */
  offered?: number | undefined;
  expected?: Expected | undefined;
  sorted: boolean;
  /** The file whose row was pressed. Two may have the same text. */
  opened?: number | undefined;
}

export const marking: Slice<Marking> = {
  initial: { files: [], marked: [], sorted: false },
  work({ files, expected, sorted, opened }) {
    const length = files.reduce((length, { text = "" }) => length + text.length, 0);
    return length > LONGEST_KEPT ? { expected, sorted } : { files, expected, sorted, opened };
  },
};

/** Whatever goes wrong with a file is its row, and stops nothing. */
export function markFile(file: ClassFile, expected: Expected | undefined): MarkedRow[] {
  try {
    if (file.text === undefined) throw new MagicSquareError("too-large", "the files are too large");
    const squares = markAll(file.text, expected);
    return squares.map(({ title, result }, index) => ({
      file,
      result,
      ...(squares.length > 1 && { index, title }),
    }));
  } catch (error) {
    return [{ file, result: error instanceof Error ? error : new Error(String(error)) }];
  }
}

/** From exact, through right and wrong, to unreadable. */
export function outcomeOf({ result }: MarkedRow): "exact" | "right" | "wrong" | "unreadable" {
  if (result instanceof Error) return "unreadable";
  const { finding, verdict } = result;
  if (finding?.cause.kind === "exact" && finding.turn === "none") return "exact";
  return verdict === "normal" || verdict === "magic" ? "right" : "wrong";
}

/** Those with one fault come together, the one that got furthest first. */
function byOutcome(a: MarkedRow, b: MarkedRow): number {
  const rank = (row: MarkedRow) => ["exact", "right", "wrong", "unreadable"].indexOf(outcomeOf(row));
  const step = ({ result }: MarkedRow) =>
    result instanceof Error ? -1 : (result.finding?.wrong?.index ?? -1);
  return rank(a) - rank(b) || step(b) - step(a);
}

const markText = memo((text: string, expected: Expected | undefined) => [
  markFile({ name: "", text }, expected),
]);
const listed = memo((marked: MarkedRow[][], sorted: boolean) =>
  sorted ? marked.flat().sort(byOutcome) : marked.flat(),
);

/** A text of the user's own with several squares stands before the class. */
export function listsText(state: State): boolean {
  return readingOf(state).several && !state.marking.files.some(({ text }) => text === state.check.source);
}

/** No row is open, and the grid under the table is empty. */
export function showsClassAlone(state: State): boolean {
  return state.shell.tab === "check" && state.marking.files.length > 0 && !readingOf(state).text.trim();
}

export function rowsOf(state: State): MarkedRow[] {
  const { marked, expected, sorted } = state.marking;
  return listed(listsText(state) ? markText(readingOf(state).text, expected) : marked, sorted);
}

export function isOpen(
  { check, marking: { files, opened } }: State,
  { file, index = 0 }: MarkedRow,
): boolean {
  return (
    (!file.name || (file === files[opened ?? -1] && file.text === check.source)) && index === check.index
  );
}

export function offerFiles(state: State, offered: number): State {
  return patch(state, "marking", { offered });
}

export function takeClass(state: State, files: ClassFile[]): State {
  return patch(state, "marking", { files, marked: [], offered: undefined, opened: undefined });
}

export function addMarked(state: State, more: MarkedRow[][]): State {
  return patch(state, "marking", { marked: [...state.marking.marked, ...more] });
}

export function sortRows(state: State, sorted: boolean): State {
  return patch(state, "marking", { sorted });
}

export function openRow(state: State, { file, index = 0, result }: MarkedRow): State {
  const next = patch(state, "marking", { opened: state.marking.files.indexOf(file) });
  const hasNoText = result instanceof MagicSquareError && result.details.cause === "binary";
  if (result instanceof Error && (hasNoText || !file.text?.trim())) return refuse(next, result);
  const method = state.marking.expected && !(result instanceof Error) ? result.finding?.method : undefined;
  return openSquare(next, file.text ?? "", index, method);
}

export function expect(state: State, chosen: string): State {
  const expected = (chosen || undefined) as Expected | undefined;
  const next = patch(state, "marking", { expected, marked: [] });
  // The open square is held against the same method as its row.
  const open = rowsOf(state).find((row) => isOpen(state, row));
  const result = open && markFile(open.file, expected)[open.index ?? 0]?.result;
  if (!result || result instanceof Error) return next;
  return patch(next, "check", { method: expected && result.finding?.method });
}
