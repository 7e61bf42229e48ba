// Many steps as one motion, as a pure function of its progress.

import type { AnyLesson, Layer, Partner } from "../../engine/lesson.js";
import type { Cell } from "../../engine/types.js";
import { between, ease } from "./flight.js";
import { sameCell, wholeOf } from "./scene.js";

export interface Tile {
  value: number | string;
  cell: Cell;
  tint: number;
}

/** Numbers that move as one: turned about the square's center or axis, or else shifted. */
export interface Leaf {
  tiles: Tile[];
  shift: Cell;
}

export interface Sweep {
  /** How the leaves turn, if they do. */
  turn: Partner | undefined;
  leaves: Leaf[];
  /** The numbers that are written, in turn. */
  written: Tile[];
  /** The cells that the leaves leave or land on. */
  vacated: Cell[];
  /** Of colors, or 0. */
  levels: number;
}

/** A leaf's place: `matrix` turns it about the center, and `at` shifts it by rows and columns.
 * Its numbers take `upright` first, so that they land the right way up. */
export interface Pose {
  matrix: Matrix;
  at: Cell;
  upright: Matrix;
}

type Matrix = [a: number, b: number, c: number, d: number];

export function turnOf(lesson: AnyLesson, low: number): Partner | undefined {
  const { partner } = lesson.phaseOf(low);
  return partner === "other-half" ? undefined : partner;
}

/** What changes from step `low` to step `high`, within one phase of a square that is shown whole. */
export function sweepOf(lesson: AnyLesson, low: number, high: number, colors?: Layer): Sweep {
  const { order } = lesson;
  const [before, after] = [low, high].map((step) => {
    const { cells, ghosts, tints, levels } = lesson.scene(wholeOf(order), { step, colors });
    const inside = cells.flat().flatMap((value, index): Tile[] => {
      const cell: Cell = [Math.floor(index / order), index % order];
      return value === null ? [] : [{ value, cell, tint: tints[index] ?? 0 }];
    });
    // A lesson of many steps never has a number twice.
    return { levels, tiles: new Map([...inside, ...ghosts].map((tile) => [tile.value, tile])) };
  });
  const turn = turnOf(lesson, low);
  const sweep: Sweep = { turn, leaves: [], written: [], vacated: [], levels: after?.levels ?? 0 };
  for (const [value, to] of after?.tiles ?? []) {
    const from = before?.tiles.get(value);
    if (!from) sweep.written.push(to);
    if (!from || sameCell(from.cell, to.cell)) continue;
    const shift: Cell = turn ? [0, 0] : [to.cell[0] - from.cell[0], to.cell[1] - from.cell[1]];
    const leaf = sweep.leaves.find((leaf) => sameCell(leaf.shift, shift));
    if (leaf) leaf.tiles.push(from);
    else sweep.leaves.push({ shift, tiles: [from] });
    sweep.vacated.push(from.cell, to.cell);
  }
  const first = Number(lesson.explain(low).values[0]);
  const distance = ({ value }: Tile) => Math.abs(Number(value) - first);
  sweep.written.sort((a, b) => distance(a) - distance(b));
  return sweep;
}

/** How many of the written numbers are there. */
export function writtenAt({ written }: Sweep, progress: number): number {
  return Math.ceil(written.length * progress);
}

/** `smooth` keeps the numbers upright all through a half turn. Else they are righted midway, which costs less. */
export function poseOf(turn: Partner | undefined, shift: Cell, progress: number, smooth = true): Pose {
  const angle = Math.PI * ease(progress);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const side = cos < 0 ? -1 : 1;
  // A slant makes a flat leaf seem to come out of the page, and a turning one shrinks to clear the margins.
  const [slant, size] = [0.16 * sin, 1 - 0.16 * sin];
  const poses: Partial<Record<string, [Matrix, Matrix]>> = {
    "left-right": [
      [cos, -slant, 0, 1],
      [side, 0, 0, 1],
    ],
    "up-down": [
      [1, 0, slant, cos],
      [1, 0, 0, side],
    ],
    opposite: [
      [size * cos, size * sin, -size * sin, size * cos],
      smooth ? [cos, -sin, sin, cos] : [side, 0, 0, side],
    ],
  };
  const still: Matrix = [1, 0, 0, 1];
  const [matrix, upright] = poses[turn ?? ""] ?? [still, still];
  return { matrix, upright, at: between([0, 0], shift, progress, Math.hypot(...shift) * 0.12) };
}
