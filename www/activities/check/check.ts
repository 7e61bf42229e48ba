// The box and the grid hold one square: a text, and the cells that have been typed over it.

import { examine, rewriteCells } from "../../engine/check.js";
import { attempt, MagicSquareError } from "../../engine/error.js";
import type { Margin } from "../../engine/lesson.js";
import { largestSolvable, squareText } from "../../engine/own-square.js";
import type { Cell, Method } from "../../engine/types.js";
import { memo, patch, type Slice } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { squareFromAddress, squareToAddress } from "../../ui/written.js";
import { sameCell } from "../../view/board/scene.js";
import { times } from "../../view/math.js";

type Rows = (string | null)[][];
type Edit = [cell: Cell, typed: string];

export interface Check {
  source: string;
  /** The order of the empty grid that stands for no text. */
  blankOrder: number;
  /** Which of the text's squares is on show. */
  index: number;
  /** What the user has chosen for this square, in place of what it looks like. */
  method?: Method | undefined;
  zerosUnfilled?: boolean | undefined;
  /** They stay as typed, so that "-" or "1/" can be on its way to a number. */
  edits: Edit[];
  /** A text that is in the box but not read yet: the user is typing, or the page is saying that it reads. */
  pending?: string | undefined;
  /** Why a file could not take the text's place. */
  refusal?: Error | undefined;
}

export type Outcome = ReturnType<typeof examine> | Error;

export interface Reading {
  /** What the box holds. */
  text: string;
  /** What was judged, and which square of it if it has several. */
  input: string | Rows;
  index?: number | undefined;
  /** The source has several squares. */
  several: boolean;
  outcome: Outcome;
  /** Unless the source has an error. */
  grid?: { rows: Rows; margins: Margin[]; thumbnail?: number[] | undefined };
}

/** A text box crawls on more characters than this, and reading them is worth a word. */
export const LONG_TEXT = 300_000;
/** Session storage takes about five million bytes. */
const LONGEST_KEPT = 2_000_000;

export const check: Slice<Check> = {
  initial: { source: "", blankOrder: 3, index: 0, edits: [] },
  names: ["square"],
  fromAddress(state, parameters) {
    const square = parameters.get("square");
    // After a reload the text says more than the address: its title, or other squares.
    if (!square || square === addressOf(readingOf(state))) return state.check;
    return takeText(state, squareFromAddress(square)).check;
  },
  toAddress: (state) => (state.shell.tab === "check" ? { square: addressOf(readingOf(state)) } : {}),
  work({ pending, refusal: _, ...own }) {
    if (pending === undefined && own.source.length <= LONG_TEXT) return own;
    const text =
      pending ?? readingFor(own.source, own.blankOrder, own.index, own.zerosUnfilled, own.edits).text;
    return text.length > LONGEST_KEPT ? {} : { pending: text };
  },
};

/** Even a fault of ours is an outcome, so that the last square's verdict never stands for this one. */
function judge(input: string | Rows, zerosUnfilled?: boolean, index?: number): Outcome {
  try {
    return examine(input, undefined, zerosUnfilled, index);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

const judgeSource = memo(
  (source: string, blankOrder: number, index: number, zerosUnfilled: boolean | undefined) => {
    const input = source.trim() ? source : times(blankOrder, () => times(blankOrder, () => null));
    const outcome = judge(input, zerosUnfilled);
    return outcome instanceof MagicSquareError && outcome.details.cause === "two-squares"
      ? { input, index, several: true, outcome: judge(input, zerosUnfilled, index) }
      : { input, several: false, outcome };
  },
);

/** Numbers keep their spelling, and blanks their letters. */
function asTyped({ rows, typed }: ReturnType<typeof examine>): Rows {
  if (!typed?.length) return rows;
  return typed.map((line, row) =>
    line.map((cell, column) => (rows[row]?.[column] || /^\p{L}$/u.test(cell) ? cell : null)),
  );
}

const addressOf = memo(({ text, outcome, grid }: Reading) =>
  grid && !(outcome instanceof Error) && outcome.order <= largestSolvable() && text.trim()
    ? squareToAddress(grid.rows)
    : undefined,
);

const readingFor = memo(
  (
    source: string,
    blankOrder: number,
    index: number,
    zerosUnfilled: boolean | undefined,
    edits: Edit[],
  ): Reading => {
    const judged = judgeSource(source, blankOrder, index, zerosUnfilled);
    const read = judged.outcome;
    if (read instanceof Error) return { ...judged, text: source };
    if (edits.length === 0)
      return {
        ...judged,
        text: source,
        grid: { rows: asTyped(read), margins: read.advice.margins, thumbnail: read.thumbnail },
      };
    const rows = asTyped(read).map((row) => [...row]);
    for (const [[row, column], typed] of edits) rows[row]?.splice(column, 1, typed || null);
    // A long text is not on show, and would be read again for each key.
    const kept =
      source.trim() && source.length <= LONG_TEXT && attempt(() => rewriteCells(source, edits, index));
    const alone = () => rows.map((row) => row.map((cell) => cell?.trim() || "_").join(" ")).join("\n");
    const outcome = judge(rows, zerosUnfilled);
    const { advice, thumbnail } = outcome instanceof Error ? read : outcome;
    return {
      ...judged,
      text: kept && typeof kept === "string" ? kept : alone(),
      input: rows,
      outcome: outcome instanceof Error ? outcome : { ...outcome, ignored: read.ignored },
      grid: { rows, margins: advice.margins, thumbnail },
    };
  },
);

export function readingOf({ check: { source, blankOrder, index, zerosUnfilled, edits } }: State): Reading {
  return readingFor(source, blankOrder, index, zerosUnfilled, edits);
}

function replaceText(state: State, source: string, blankOrder = 3): State {
  return { ...state, check: { source, blankOrder, index: 0, edits: [] } };
}

/** One of the squares of a text, held against a method if one is given. */
export function openSquare(state: State, source: string, index: number, method?: Method): State {
  return patch(replaceText(state, source), "check", { index, method });
}

/** The square on show gets these cells. What stands around it in the text stays. */
export function replaceRows(state: State, rows: Rows): State {
  const { text, index = 0 } = readingOf(state);
  const edits = () =>
    rows.flatMap((cells, row) => cells.map((cell, column): Edit => [[row, column], cell ?? ""]));
  const rewritten = text.length > LONG_TEXT ? undefined : attempt(() => rewriteCells(text, edits(), index));
  return typeof rewritten === "string"
    ? openSquare(state, rewritten, index)
    : takeText(state, squareText(rows, "text"));
}

export function emptyGrid(state: State, order: number): State {
  return replaceText(state, "", order);
}

export function refuse(state: State, refusal: Error): State {
  return patch(state, "check", { refusal, pending: undefined });
}

/** `input.ts` has it read after a pause. */
export function typeText(state: State, pending: string): State {
  return patch(state, "check", { pending });
}

/** A whole new text, as from a file. What is no text must not push the user's own out of the box. */
export function readText(state: State, text: string): State {
  const { outcome } = judgeSource(text, 3, 0, undefined);
  const binary = outcome instanceof MagicSquareError && outcome.details.cause === "binary";
  return binary && (text !== state.check.pending || text.length > LONG_TEXT)
    ? refuse(state, outcome)
    : replaceText(state, text);
}

export function takeText(state: State, text: string): State {
  return text.length > LONG_TEXT ? typeText(state, text) : readText(state, text);
}

export function editCell(state: State, cell: Cell, typed: string): State {
  const others = state.check.edits.filter(([other]) => !sameCell(other, cell));
  return patch(state, "check", { edits: [...others, [cell, typed]], pending: undefined, refusal: undefined });
}
