// Where the moving numbers are, as a pure function of a step and its progress.

import type { Explanation } from "../../engine/lesson.js";
import type { Area, Cell } from "../../engine/types.js";
import { clamp } from "../math.js";
import { sameCell } from "./scene.js";

export interface Token {
  value: number | string;
  /** In cells, and between them. */
  at: Cell;
  /** It is where it may not stay: off the square, or on a taken cell. */
  refused?: boolean;
}

type Place = (cell: Cell) => Cell;

/** How far outside the window a number may go, in cells from the center of the last one. */
const BEYOND = 0.76;

/** Counts from the window's corner, and brings a cell that is out of sight to its edge. */
export function placeWithin({ row, column, height, width }: Area, reach = 0): Place {
  const beyond = reach || BEYOND;
  return ([r, c]) => [
    clamp(r - row, -beyond, height - 1 + beyond),
    clamp(c - column, -beyond, width - 1 + beyond),
  ];
}

export function ease(progress: number): number {
  const time = clamp(progress, 0, 1);
  return time * time * (3 - 2 * time);
}

export function between(from: Cell, to: Cell, progress: number, bend = 0): Cell {
  const eased = ease(progress);
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const aside = (bend * Math.sin(eased * Math.PI)) / (Math.hypot(down, right) || 1);
  return [from[0] + down * eased - right * aside, from[1] + right * eased + down * aside];
}

export function tokensOf(
  { cells, values, rule, walk }: Explanation,
  progress: number,
  place: Place,
): Token[] {
  const [[cell, other], [value, otherValue]] = [cells, values];
  if (!cell || value === undefined) return [];
  const target = place(cell);
  if (other) {
    // Two that trade both bend to their own left, so they pass each other.
    const there = { value, at: between(target, place(other), progress, 0.42) };
    if (otherValue === undefined) return [there];
    return [there, { value: otherValue, at: between(place(other), target, progress, 0.42) }];
  }

  // A number that is merely written needs no journey.
  if (!rule) return [{ value, at: target }];
  if (!walk) return [{ value, at: between(place([cell[0] - 1, cell[1]]), target, progress * 1.5) }];
  const from = place(walk.from);
  if (sameCell(walk.wanted, cell)) return [{ value, at: between(from, target, progress * 1.5) }];

  // It goes to the cell it wanted, waits there to be seen, and then goes where it may.
  // A blocked number stops short, so that the number in its way can still be read.
  const wanted = place(rule === "blocked" ? between(walk.from, walk.wanted, 0.55) : walk.wanted);
  if (progress < 0.6) return [{ value, at: between(from, wanted, progress / 0.3), refused: progress > 0.25 }];
  return [{ value, at: between(wanted, target, (progress - 0.6) / 0.4) }];
}
