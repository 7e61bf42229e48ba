// An empty square and its tiles. A tile and a cell may be tapped in either order.

import { examine } from "../../engine/check.js";
import type { Turn } from "../../engine/compare.js";
import { attempt, MagicSquareError } from "../../engine/error.js";
import { numberList, turnBetween, type Worked, worked } from "../../engine/own-square.js";
import type { Cell } from "../../engine/types.js";
import { wordsOf } from "../../locales/all.js";
import { written } from "../../locales/notation.js";
import { memo, patch } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { gridSubject } from "../../ui/board/grid-subject.js";
import type { Prompt } from "../../ui/board/prompt.js";
import { causeOf } from "../../ui/solution/narration.js";
import { areaOf, type Subject, sameCell } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import { times } from "../../view/math.js";
import { showTurn } from "../../ui/solution/solving.js";

export interface Deal {
  order: number;
  /** As typed. Some may be alike, so a game names them by their places here. */
  tiles: string[];
  constant: string;
  worked: Worked;
}

export interface Game {
  rows: (number | null)[][];
  /** The tile in hand. */
  held?: number | undefined;
  /** The cell that waits for a tile. */
  chosen?: Cell | undefined;
  /** The magic squares made so far. */
  found: string[][][];
  /** The one of them that the square on the board is a turn of. */
  kin?: { index: number; turn: Turn } | undefined;
}

/** The orders that have a button, and all that tiles can be dealt for. */
export const FREE_ORDERS = [3, 4];
const DEALT_ORDERS = [3, 4, 5, 6];
/** The old square stands this long, to be recognized, before it turns into the new. */
const LOOK_TIME = 700;

export function normalTiles(order: number): string {
  return times(order ** 2, (index) => index + 1).join(" ");
}

function empty(order: number): null[][] {
  return times(order, () => times(order, () => null));
}

/** Or the error in the list; or how many it has, where they make no square. */
const dealFrom = memo((typed: string): Deal | MagicSquareError | number =>
  attempt(() => {
    const tiles = numberList(typed);
    const order = DEALT_ORDERS.find((order) => order ** 2 === tiles.length);
    if (!order) return tiles.length;
    const solved = worked(empty(order), { sum: "", numbers: typed });
    return { order, tiles, constant: solved.constant ?? "", worked: solved };
  }),
);

const isDeal = (deal: ReturnType<typeof dealFrom>): deal is Deal =>
  typeof deal !== "number" && !(deal instanceof Error);

/** `dealTiles` has seen to it that they can be dealt. */
const keptDeal = memo((tiles: string) => dealFrom(tiles) as Deal);

export function dealOf(state: State): Deal {
  return keptDeal(state.practice.tiles);
}

/** While the field holds no set of tiles, the last good one stays in play. */
export function dealTiles(state: State, typedTiles: string): State {
  const tiles = typedTiles.trim() || normalTiles(3);
  return patch(state, "practice", {
    typedTiles,
    tiles: isDeal(dealFrom(tiles)) ? tiles : state.practice.tiles,
  });
}

export function tilesProblem(state: State): string | undefined {
  const { typedTiles } = state.practice;
  const text = wordsOf(state).solve;
  const deal = typedTiles.trim() ? dealFrom(typedTiles.trim()) : undefined;
  if (typeof deal === "number") return text.free.count(deal);
  if (!(deal instanceof MagicSquareError)) return undefined;
  return deal.code === "too-large"
    ? text.refusals.digits
    : text.refusals.word(String(deal.details.text ?? typedTiles));
}

export function chooseSize(state: State, order: number): State {
  return patch(state, "practice", { tiles: normalTiles(order), typedTiles: "" });
}

export function gameOf(state: State): Game {
  const { tiles, order } = dealOf(state);
  return state.practice.games[tiles.join(";")] ?? { rows: empty(order), found: [] };
}

function change(state: State, changes: Partial<Game>): State {
  const games = {
    ...state.practice.games,
    [dealOf(state).tiles.join(";")]: { ...gameOf(state), ...changes },
  };
  return patch(state, "practice", { games });
}

/** The squares that were found stay. */
export function restartGame(state: State): State {
  return change(state, {
    rows: empty(dealOf(state).order),
    held: undefined,
    chosen: undefined,
    kin: undefined,
  });
}

export function takeTile(state: State, tile: number): State {
  const { rows, held, chosen } = gameOf(state);
  if (rows.flat().includes(tile)) return state;
  const next = change(state, { held: held === tile ? undefined : tile });
  return chosen ? pickInGame(next, chosen) : next;
}

/** Puts down the tile in hand, if any, and picks up the one that lay there, if any. */
export function pickInGame(state: State, cell: Cell): State {
  const { rows, held, chosen } = gameOf(state);
  const lying = rows[cell[0]]?.[cell[1]] ?? undefined;
  const waits = held === undefined && lying === undefined && !(chosen && sameCell(chosen, cell));
  const next = change(state, {
    rows: rows.map((cells, row) =>
      cells.map((old, column) => (sameCell([row, column], cell) ? (held ?? null) : old)),
    ),
    held: lying,
    chosen: waits ? cell : undefined,
    kin: undefined,
  });
  return boardOf(next).wrong === 0 ? keepFound(next) : next;
}

export function boardOf(state: State) {
  const { tiles, constant } = dealOf(state);
  const rows = gameOf(state).rows.map((row) =>
    row.map((tile) => (tile === null ? null : (tiles[tile] ?? null))),
  );
  const { margins } = examine(rows, constant).advice;
  return { rows, margins, wrong: margins.filter(([, , line]) => line !== "right").length };
}

function keepFound(state: State): State {
  const [{ found }, square] = [gameOf(state), boardOf(state).rows as string[][]];
  const turns = found.map((old) => turnBetween(old, square));
  const same = turns.indexOf("none");
  if (same >= 0) return compareWith(state, same);
  return compareWith(change(state, { found: [...found, square] }), turns.findIndex(Boolean));
}

/** Turns one of the squares found into the one on the board, if a turn does that. */
export function compareWith(state: State, index: number): State {
  const [old, { rows, wrong }] = [gameOf(state).found[index], boardOf(state)];
  const turn = old && wrong === 0 ? turnBetween(old, rows) : undefined;
  const next = change(state, { kin: turn && { index, turn } });
  return turn && turn !== "none" ? showTurn(next, turn, LOOK_TIME) : next;
}

export function gameTask(state: State): Prompt & { subject: Subject } {
  const words = wordsOf(state);
  const [text, own] = [words.page.free, words.solve.free];
  const { order, tiles, constant, worked } = dealOf(state);
  const { held, chosen, found, kin } = gameOf(state);
  const { rows, margins, wrong } = boardOf(state);
  const subject = gridSubject(rows, margins, constant, shapesOf("active", chosen ? [areaOf(chosen)] : []));
  const sum = written(constant);
  if (worked.snag)
    return { subject, headline: own.impossible, details: [causeOf(worked.snag, order, words)] };
  if (wrong === 0) {
    const again = kin?.turn === "none" ? own.again(kin.index + 1) : undefined;
    const turned =
      kin && kin.turn !== "none" ? own.turned(kin.index + 1, words.solve.turns[kin.turn]) : undefined;
    const all = found.length === worked.count;
    return {
      subject,
      headline: text.won(sum),
      details: [words.sentences(again ?? turned ?? "", all ? own.all : own.more)],
      solved: true,
    };
  }
  const full = rows.flat().every((cell) => cell !== null);
  const advice =
    held === undefined ? (full ? text.full(wrong) : text.how) : text.holding(written(tiles[held] ?? ""));
  const normal = tiles.join(" ") === normalTiles(order);
  return { subject, headline: normal ? text.goal(tiles.length, sum) : own.goal(sum), details: [advice] };
}
