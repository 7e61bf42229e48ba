// A whole class: many files, or one text with many squares. A worker marks it, a batch at a time.

import * as v from "valibot";
import { Background } from "../../engine/background.js";
import { MagicSquareError } from "../../engine/error.js";
import { type Expected, type Marked, markTexts } from "../../engine/finding.js";
import type { NamedFile } from "../../ui/files.js";
import { textIn } from "../../ui/own/text-box.js";

/** Of all the files together, since their texts are kept. */
export const MOST_MEBIBYTES = 128;
/** The table is drawn again after this much has been marked. */
const BATCH = { files: 25, characters: 1_000_000 };

/** A file past `MOST_MEBIBYTES` has no text. The pasted text has an empty name. */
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

/** Sorts by outcome, and then by the first wrong step, the latest first. */
export function byOutcome(a: Row, b: Row): number {
  const rank = (row: Row) => OUTCOMES.indexOf(outcomeOf(row));
  const step = ({ result }: Row) => (result instanceof Error ? -1 : (result.finding?.wrong?.index ?? -1));
  return rank(a) - rank(b) || step(b) - step(a);
}

/** A file that cannot be read gets a row with its error, and the others are still marked. */
async function markFiles(background: Background, files: ClassFile[], expected?: Expected): Promise<Row[][]> {
  const marked = await markTexts(
    background,
    files.map(({ text = "" }) => text),
    expected,
  ).catch((error: Error) => error);
  return files.map((file, place) => {
    if (file.text === undefined)
      return [{ file, result: new MagicSquareError("too-large", "the files are too large") }];
    if (marked instanceof Error) return [{ file, result: marked }];
    const { squares = [], crash } = marked[place] ?? {};
    // A program crashes after the last square that it has printed.
    return squares.map(({ title, result }, index) => ({
      file,
      result,
      crash: index === squares.length - 1 ? crash : undefined,
      ...(squares.length > 1 && { index, title }),
    }));
  });
}

/** In the order of their names. `kept` are the files that the class has already. */
export async function readFiles(
  files: NamedFile[],
  kept: ClassFile[],
  signal: AbortSignal,
): Promise<ClassFile[]> {
  const read: ClassFile[] = [];
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  let room = kept.reduce((room, { text = "" }) => room - text.length, MOST_MEBIBYTES * 2 ** 20);
  for (const { name, file } of [...files].sort((a, b) => compare(a.name, b.name))) {
    if (signal.aborted) break;
    const fits = file.size <= room;
    if (fits) room -= file.size;
    read.push(fits ? { name, text: await textIn(file).catch(() => "") } : { name });
  }
  return read;
}

export class Marker {
  private readonly background = new Background();
  private marked = new WeakMap<ClassFile, Row[]>();
  private expected: Expected | undefined;
  private isBusy = false;

  constructor(private readonly onProgress: () => void) {}

  /** The rows of the files that are marked so far, and how many files those are. The rest follow. */
  rowsOf(files: ClassFile[], expected: Expected | undefined): { rows: Row[]; done: number } {
    if (expected !== this.expected) {
      this.stop();
      [this.marked, this.expected] = [new WeakMap(), expected];
    }
    const waiting = files.filter((file) => !this.marked.has(file));
    if (waiting.length > 0 && !this.isBusy) this.markSome(waiting);
    return {
      rows: files.flatMap((file) => this.marked.get(file) ?? []),
      done: files.length - waiting.length,
    };
  }

  stop(): void {
    this.background.stop();
    this.isBusy = false;
  }

  private async markSome(waiting: ClassFile[]): Promise<void> {
    let length = 0;
    const batch = waiting.slice(0, BATCH.files).filter(({ text = "" }, index) => {
      length += text.length;
      return index === 0 || length <= BATCH.characters;
    });
    this.isBusy = true;
    for (const rows of await markFiles(this.background, batch, this.expected))
      if (rows[0]) this.marked.set(rows[0].file, rows);
    this.isBusy = false;
    this.onProgress();
  }
}
