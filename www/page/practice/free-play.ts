import { examine } from "../../engine/check.js";
import { construct } from "../../engine/construction.js";
import type { Cell } from "../../engine/types.js";
import type { PageWords } from "../../locales/page-words.js";
import type { Words } from "../../locales/words.js";
import { areaOf, sameCell } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import { times } from "../../view/math.js";
import { gridSubject } from "../grid-subject.js";
import type { Exercise, Task } from "./exercise.js";

/** An empty square and its tiles. A tile and a cell may be tapped in either order. */
export class FreePlay implements Exercise {
  /** The tile in hand. */
  held: number | undefined;
  private chosen: Cell | undefined;
  private readonly rows: (number | null)[][];

  constructor(readonly order: number) {
    this.rows = times(order, () => times(order, () => null));
  }

  isPlaced(tile: number): boolean {
    return this.rows.some((row) => row.includes(tile));
  }

  take(tile: number): void {
    if (this.isPlaced(tile)) return;
    this.held = this.held === tile ? undefined : tile;
    if (this.chosen) this.pick(this.chosen);
  }

  /** Puts down the tile in hand, if any, and picks up the one that lay there, if any. */
  pick(cell: Cell): undefined {
    const row = this.rows[cell[0]] ?? [];
    const lying = row[cell[1]] ?? undefined;
    const again = this.chosen && sameCell(this.chosen, cell);
    this.chosen = this.held || lying || again ? undefined : cell;
    row[cell[1]] = this.held ?? null;
    this.held = lying;
  }

  task(_: Words, pageWords: PageWords): Task {
    const { order, rows, held, chosen } = this;
    const { constant } = construct(order);
    const { margins } = examine(rows, Number(constant)).advice;
    const wrong = margins.filter(([, , state]) => state !== "right").length;
    const full = rows.flat().every((cell) => cell !== null);
    const advice = held ? pageWords.freeHolding(held) : full ? pageWords.freeFull(wrong) : pageWords.freeHow;
    return {
      subject: gridSubject(rows, margins, `${constant}`, shapesOf("active", chosen ? [areaOf(chosen)] : [])),
      focus: [],
      headline: wrong ? pageWords.freeGoal(order ** 2, `${constant}`) : pageWords.freeWon(`${constant}`),
      details: wrong ? [advice] : [],
      solved: wrong === 0,
    };
  }
}
