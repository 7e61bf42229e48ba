// A whole class: many files, or one text with many squares. It is marked a little at a time, so that the page answers.

import * as v from "valibot";
import { MagicSquareError } from "../../engine/error.js";
import { crashIn, type Expected, type Marked, markAll } from "../../engine/finding.js";
import type { NamedFile } from "../../ui/files.js";
import { textIn } from "../../ui/own/text-box.js";

/** Of all the files together, since their texts are kept. */
export const MOST_MEBIBYTES = 128;
/** The page is drawn again after this many milliseconds of marking. */
const TURN = 50;

/** One that would have passed the limit has no text. The pasted text has no name. */
export const FILE = v.object({ name: v.string(), text: v.optional(v.string()) });
export type ClassFile = v.InferOutput<typeof FILE>;

export interface Row {
  file: ClassFile;
  /** Which of its file's squares it is, if there are several. */
  index?: number;
  title?: string | undefined;
  result: Marked | Error;
  /** The line in which the program is said to have crashed. */
  crash?: string | undefined;
}

const OUTCOMES = ["exact", "right", "wrong", "unreadable"] as const;

export function outcomeOf({ result, crash }: Row): (typeof OUTCOMES)[number] {
  if (result instanceof Error) return crash ? "wrong" : "unreadable";
  return result.outcome;
}

/** Those with one fault come together, the one that got furthest first. */
export function byOutcome(a: Row, b: Row): number {
  const rank = (row: Row) => OUTCOMES.indexOf(outcomeOf(row));
  const step = ({ result }: Row) => (result instanceof Error ? -1 : (result.finding?.wrong?.index ?? -1));
  return rank(a) - rank(b) || step(b) - step(a);
}

/** Whatever goes wrong with a file is its row, and stops nothing. */
function markFile(file: ClassFile, expected: Expected | undefined): Row[] {
  const crash = file.text && crashIn(file.text);
  try {
    if (file.text === undefined) throw new MagicSquareError("too-large", "the files are too large");
    const squares = markAll(file.text, expected);
    // A program crashes after the last square that it has printed.
    return squares.map(({ title, result }, index) => ({
      file,
      result,
      crash: index === squares.length - 1 ? crash : undefined,
      ...(squares.length > 1 && { index, title }),
    }));
  } catch (error) {
    return [{ file, crash, result: error instanceof Error ? error : new Error(String(error)) }];
  }
}

/** In the order of their names. `kept` are the files that the class has already. */
export async function readFiles(files: NamedFile[], kept: ClassFile[]): Promise<ClassFile[]> {
  const read: ClassFile[] = [];
  let room = kept.reduce((room, { text = "" }) => room - text.length, MOST_MEBIBYTES * 2 ** 20);
  for (const { name, file } of [...files].sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  )) {
    const fits = file.size <= room;
    if (fits) room -= file.size;
    read.push(fits ? { name, text: await textIn(file).catch(() => "") } : { name });
  }
  return read;
}

export class Marker {
  private marked = new WeakMap<ClassFile, Row[]>();
  private expected: Expected | undefined;
  private timer = 0;

  constructor(private readonly onProgress: () => void) {}

  /** The rows of the files that are marked so far, and how many files those are. The rest follow. */
  rowsOf(files: ClassFile[], expected: Expected | undefined): { rows: Row[]; done: number } {
    if (expected !== this.expected) [this.marked, this.expected] = [new WeakMap(), expected];
    const waiting = files.filter((file) => !this.marked.has(file));
    clearTimeout(this.timer);
    if (waiting.length > 0) this.timer = setTimeout(() => this.markSome(waiting));
    return {
      rows: files.flatMap((file) => this.marked.get(file) ?? []),
      done: files.length - waiting.length,
    };
  }

  private markSome(files: ClassFile[]): void {
    const end = performance.now() + TURN;
    for (const file of files) {
      this.marked.set(file, markFile(file, this.expected));
      if (performance.now() > end) break;
    }
    this.onProgress();
  }
}
