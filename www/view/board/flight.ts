// Where the moving numbers are, as a pure function of a step and its progress.

import type { Move } from "../../engine/lesson.js";
import type { Area, Cell } from "../../engine/types.js";
import { clamp } from "../math.js";
import { sameCell } from "./scene.js";

export interface Token {
  value: number;
  /** In cells, and between them. */
  at: Cell;
  /** It is where it may not stay: off the square, or on a taken cell. */
  refused?: boolean;
}

type Place = (cell: Cell) => Cell;

/** How far outside the window a number may go, in cells from the center of the last one. */
const BEYOND = 0.76;

/** Counts from the window's corner, and brings a cell that is out of sight to its edge. */
export function placeWithin({ row, column, height, width }: Area): Place {
  return ([r, c]) => [
    clamp(r - row, -BEYOND, height - 1 + BEYOND),
    clamp(c - column, -BEYOND, width - 1 + BEYOND),
  ];
}

function between(from: Cell, to: Cell, progress: number, bend = 0): Cell {
  const time = clamp(progress, 0, 1);
  const eased = time * time * (3 - 2 * time);
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const aside = (bend * Math.sin(eased * Math.PI)) / (Math.hypot(down, right) || 1);
  return [from[0] + down * eased - right * aside, from[1] + right * eased + down * aside];
}

export function tokensOf({ step, walk }: Move, progress: number, place: Place): Token[] {
  if (step.kind === "mark") return [];
  if (step.kind === "swap") {
    const [a, b] = [place(step.cells[0]), place(step.cells[1])];
    // Both bend to their own left, so they pass each other.
    return [
      { value: step.values[0], at: between(a, b, progress, 0.42) },
      { value: step.values[1], at: between(b, a, progress, 0.42) },
    ];
  }

  // A number that is merely counted needs no journey.
  if (!step.rule) return [{ value: step.value, at: place(step.cell) }];
  const { value } = step;
  const target = place(step.cell);
  if (!walk) return [{ value, at: between(place([step.cell[0] - 1, step.cell[1]]), target, progress * 1.5) }];
  const from = place(walk.from);
  if (sameCell(walk.wanted, step.cell)) return [{ value, at: between(from, target, progress * 1.5) }];

  // It goes to the cell it wanted, waits there to be seen, and then goes where it may.
  // A blocked number stops short, so that the number in its way can still be read.
  const wanted = place(step.rule === "blocked" ? between(walk.from, walk.wanted, 0.55) : walk.wanted);
  if (progress < 0.6) return [{ value, at: between(from, wanted, progress / 0.3), refused: progress > 0.25 }];
  return [{ value, at: between(wanted, target, (progress - 0.6) / 0.4) }];
}
