// An empty square and its tiles. A tile and a cell may be tapped in either order.

import { examine } from "../../engine/check.js";
import { construct } from "../../engine/construction.js";
import type { Cell } from "../../engine/types.js";
import { areaOf, type Subject, sameCell } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import { times } from "../../view/math.js";
import { gridSubject } from "../board/grid-subject.js";
import type { Prompt } from "../board/prompt.js";
import { patch } from "../slice.js";
import type { State } from "../state.js";
import { wordsOf } from "../words.js";

export interface Game {
  rows: (number | null)[][];
  /** The tile in hand. */
  held?: number | undefined;
  /** The cell that waits for a tile. */
  chosen?: Cell | undefined;
}

function fresh(order: number): Game {
  return { rows: times(order, () => times(order, () => null)) };
}

export function gameOf({ practice: { games, freeOrder } }: State): Game {
  return games[freeOrder] ?? fresh(freeOrder);
}

function withGame(state: State, game: Game): State {
  return patch(state, "practice", { games: { ...state.practice.games, [state.practice.freeOrder]: game } });
}

export function chooseSize(state: State, freeOrder: number): State {
  return patch(state, "practice", { freeOrder });
}

export function restartGame(state: State): State {
  return withGame(state, fresh(state.practice.freeOrder));
}

export function takeTile(state: State, tile: number): State {
  const game = gameOf(state);
  if (game.rows.flat().includes(tile)) return state;
  const next = withGame(state, { ...game, held: game.held === tile ? undefined : tile });
  return game.chosen ? pickInGame(next, game.chosen) : next;
}

/** Puts down the tile in hand, if any, and picks up the one that lay there, if any. */
export function pickInGame(state: State, cell: Cell): State {
  const { rows, held, chosen } = gameOf(state);
  const lying = rows[cell[0]]?.[cell[1]] ?? undefined;
  const waits = held === undefined && lying === undefined && !(chosen && sameCell(chosen, cell));
  return withGame(state, {
    rows: rows.map((cells, row) =>
      cells.map((old, column) => (sameCell([row, column], cell) ? (held ?? null) : old)),
    ),
    held: lying,
    chosen: waits ? cell : undefined,
  });
}

export function gameTask(state: State): Prompt & { subject: Subject } {
  const text = wordsOf(state).page.free;
  const { rows, held, chosen } = gameOf(state);
  const constant = String(construct(rows.length).constant);
  const { margins } = examine(rows, Number(constant)).advice;
  const wrong = margins.filter(([, , line]) => line !== "right").length;
  const full = rows.flat().every((cell) => cell !== null);
  const subject = gridSubject(rows, margins, constant, shapesOf("active", chosen ? [areaOf(chosen)] : []));
  if (wrong === 0) return { subject, headline: text.won(constant), solved: true };
  const advice = held === undefined ? (full ? text.full(wrong) : text.how) : text.holding(held);
  return { subject, headline: text.goal(rows.length ** 2, constant), details: [advice] };
}
