// What the page knows beyond the public API. None of it is a promise.

import { describe } from "./construction.js";
import type { Area, Cell, Construction, Method, Phase, Step } from "./types.js";
import { call } from "./wasm.js";

export type Partner = "left-right" | "up-down" | "opposite" | "other-half";
export type Rule = "start" | "corner" | "wrap-top" | "wrap-right" | "blocked" | "diagonal";
export type Axis = "row" | "column";
export type Span = [start: number, end: number];
/** A line's sum, and that sum less the constant, as exact text. */
export type Margin = [sum: string, difference: string, state: "empty" | "open" | "wrong" | "right"];

export interface LessonPhase extends Phase {
  kind: "count" | "walk" | "mark" | "swap";
  /** In a fill: how many numbers go into a block before the next is chosen. */
  blockSize?: number;
  partner?: Partner;
  /** The lines whose sums it changes. */
  rows: Span[];
  columns: Span[];
}

/** The two lines that a swap trades between, and their distances from the constant around its phase. */
interface Balance {
  axis: Axis;
  lines: [number, number];
  before: [bigint, bigint];
  after: [bigint, bigint];
}

export interface Move {
  step: Step;
  /** In a Siamese fill: the last number, its cell, and the cell up and right of that, even off the square.
   * It `stays` if it is in the last number's block. */
  walk?: { previous: number; from: Cell; wanted: Cell; stays: boolean };
  /** In a fill: how many numbers came before, and the letter of its block. */
  rank?: number;
  sign?: string;
  /** In a swap: which of the phase's rectangles it is in. */
  part?: number;
  balance?: Balance;
}

/** Some cells that a phase works on, or that it marks with a sign: `band`, `cross` or a letter. */
export interface Patch {
  area: Area;
  sign?: string;
}

export interface Stage {
  number: number;
  start: number;
  end: number;
  phases: LessonPhase[];
}

export interface Lesson {
  square: Construction;
  first: number;
  last: number;
  increment: number;
  /** The sum of all the numbers. */
  total: bigint;
  /** All that build this order, the default first. */
  methods: Method[];
  phases: LessonPhase[];
  stages: Stage[];
  /** The phase of a step; the first or last one for an index outside. */
  phaseOf(index: number): LessonPhase;
  explain(index: number): Move;
  /** The area's rows, its columns, then the diagonals from the top left and the top right. */
  margins(area: Area, at: number): Margin[];
  /** The moves from number to number that start or end in the area. */
  path(area: Area, at: number): [Cell, Cell][];
  /** A pattern that repeats is listed only within the window. A fill of the whole square has none. */
  patches(phase: Phase, window: Area): Patch[];
  /** Colors a square canvas by the numbers of the whole square. */
  paint(at: number, context: CanvasRenderingContext2D): void;
}

export function createLesson(order: unknown, options?: unknown): Lesson {
  const { square, recipe } = describe(order, options);
  const outline: Pick<Lesson, "first" | "last" | "increment" | "total" | "methods" | "phases"> = call(
    (rust) => rust.outline(recipe),
  );
  const phases = outline.phases.map((phase, index) => ({ ...phase, ...square.phases[index] }));
  const stages: Stage[] = [];
  for (const phase of phases) {
    const stage = stages[phase.stage - 1] ?? { number: phase.stage, start: phase.start, end: 0, phases: [] };
    stages[phase.stage - 1] = { ...stage, end: phase.end, phases: [...stage.phases, phase] };
  }
  return {
    ...outline,
    square,
    phases,
    stages,
    phaseOf: (index) => phases.reduce((found, phase) => (phase.start <= index ? phase : found)),
    explain: (index) => call((rust) => rust.explain(recipe, index)),
    margins: (area, at) => call((rust) => rust.margins(recipe, area, at)),
    path: (area, at) => call((rust) => rust.path(recipe, area, at)),
    patches: ({ start }, window) => call((rust) => rust.patches(recipe, start, window)),
    paint: (at, context) => call((rust) => rust.paint(recipe, at, context, context.canvas.width)),
  };
}

export function cellsOf(step: Step): Cell[] {
  if (step.kind === "mark") return [];
  return step.kind === "fill" ? [step.cell] : step.cells;
}
