import { MagicSquareError } from "./error.js";
import type { Margin } from "./lesson.js";
import type { Cell, Method, Report } from "./types.js";
import { call } from "./wasm.js";

type Input = string | Uint8Array | readonly (readonly (number | string | null)[])[];

/** Rust holds the same limits. These keep too much from being decoded or copied first. */
const MAX_BYTES = 128 * 2 ** 20;
const MAX_ORDER = 2500;

/** Reads a square from text, from a file's bytes or from rows of cells, and judges it. */
export function check(input: Input): Report {
  return run(input, false);
}

/** @internal */
export interface Advice {
  /** The sum that the lines should have, where it can be told. */
  aim?: string;
  /** The rows, the columns, then both diagonals. */
  margins: Margin[];
  missing: number[];
  /** Two cells to swap, or one cell and its new number. */
  mend?: { cells: Cell[]; value?: string };
  method?: Method;
}

/**
 * A report, and what only the page shows.
 * @internal
 */
export function examine(input: Input, aim?: number): Report & { advice: Advice } {
  return run(input, true, aim) as Report & { advice: Advice };
}

function run(input: Input, advise: boolean, aim?: number): Report {
  return call((rust) => {
    const [text, lengths] = Array.isArray(input) ? flatten(input) : [decode(input as string | Uint8Array)];
    const report = rust.check(text, lengths, advise, aim);
    return { ...report, rows: report.rows.map((row: string) => row.split(" ").map((cell) => cell || null)) };
  });
}

function atMost(what: string, count: number, limit: number): void {
  if (count > limit) throw new MagicSquareError("too-large", `${what} can be at most ${limit}`, { limit });
}

/** @internal */
export function checkSize(bytes: number): void {
  atMost("the number of bytes", bytes, MAX_BYTES);
}

function flatten(rows: readonly unknown[]): [text: string, lengths: Uint32Array] {
  atMost("the order", rows.length, MAX_ORDER);
  const lines = Array.from(rows, (row, index) => {
    const refuse = (text: string) =>
      new MagicSquareError(
        "unreadable",
        `line ${index + 1} has ${text}: give rows of numbers, strings and nulls`,
        { cause: "word", line: index + 1, text },
      );
    if (!Array.isArray(row)) throw refuse("no array");
    atMost("the order", row.length, MAX_ORDER);
    const cells = Array.from(row, (cell: unknown) => {
      if (cell === null) return "\0";
      if (typeof cell === "number" || (typeof cell === "string" && !cell.includes("\0"))) return `${cell}\0`;
      throw refuse(`a stray ${typeof cell}`);
    });
    return cells.join("");
  });
  checkSize(lines.reduce((size, line) => size + line.length, 0));
  return [lines.join(""), Uint32Array.from(rows as unknown[][], (row) => row.length)];
}

/**
 * Text as it is, and bytes as UTF-16, UTF-8 or else GB18030.
 * @internal
 */
export function decode(input: string | Uint8Array): string {
  if (typeof input !== "string" && !(input instanceof Uint8Array)) {
    throw new MagicSquareError(
      input == null ? "empty" : "unreadable",
      "check() takes text, a Uint8Array, or an array of rows",
    );
  }
  checkSize(input.length);
  if (typeof input === "string") return input;

  // Without a byte order mark, UTF-16 shows in the zero halves of its digits and spaces.
  const sample = input.subarray(0, 4096);
  const zeros = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  const mark = ((input[0] ?? 0) << 8) | (input[1] ?? 0);
  if (mark === 0xfffe || (mark !== 0xfeff && odd > sample.length / 8 && odd > 2 * even))
    return new TextDecoder("utf-16le").decode(input);
  if (mark === 0xfeff || (even > sample.length / 8 && even > 2 * odd))
    return new TextDecoder("utf-16be").decode(input);
  for (const encoding of ["utf-8", "gb18030"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(input);
    } catch {
      // It is not in this encoding.
    }
  }
  // A Western title must not cost the numbers under it, and here no byte swallows the next.
  return new TextDecoder("windows-1252").decode(input);
}
