// The two ways to look at a lesson: a moment of it, and the textbook figure of a stage.

import { cellsOf, type Lesson, type LessonPhase, type Patch, type Stage } from "../../engine/lesson.js";
import type { Area, Cell } from "../../engine/types.js";
import {
  areaOf,
  contains,
  type Highlight,
  type Outline,
  type Scene,
  type Shape,
  type Subject,
} from "./scene.js";

const OUTLINES: Record<string, Outline> = {
  "row-sides": "wavy",
  "column-centers": "wavy",
  "row-centers": "single",
  "top-center": "single",
};

export function outlineOf(phaseId: string): Outline {
  return OUTLINES[phaseId] ?? "bold";
}

export function shapesOf(kind: Highlight, areas: Area[]): Shape[] {
  return areas.map((area) => ({ kind, area }));
}

/** Once the path runs through a block, it draws the letter. */
function markOf({ area, sign = "" }: Patch, links: [Cell, Cell][]): Shape {
  if (sign === "band") return { kind: "mark", area };
  return { kind: "sign", area, sign: links.some(([from]) => contains(area, from)) ? "" : sign };
}

interface View {
  step: number;
  /** The step that the margins show: they change when the numbers land. */
  landed?: number;
  path?: boolean;
  /** Phases whose cells are to be shown, and how. */
  highlights?: [Highlight, LessonPhase][];
  shapes?: Shape[];
  watched?: Scene["watched"];
}

/** The lesson's grid with its marks, under some shapes of the caller's. */
export function subjectOf(
  lesson: Lesson,
  { step, landed = step, path, highlights = [], shapes = [], watched }: View,
): Subject {
  const { square, first, last, phases } = lesson;
  const marks = phases.filter(({ kind, end }) => kind === "mark" && end <= step);
  const shapesIn = (area: Area): Shape[] => {
    const links = path ? lesson.path(area, Math.min(step, landed)) : [];
    return [
      ...marks.flatMap((phase) => lesson.patches(phase, area).map((patch) => markOf(patch, links))),
      ...highlights.flatMap(([kind, phase]) =>
        phase.kind === "mark" ? [] : lesson.patches(phase, area).map((patch) => ({ ...patch, kind })),
      ),
      ...shapes,
      ...links.map(([from, to]): Shape => ({ kind: "arrow", from, to })),
    ];
  };
  return {
    order: square.order,
    digits: Math.max(String(first).length, String(last).length),
    // One more character, for the sign of a difference or the tick after a total.
    marginDigits: String(BigInt(Math.max(Math.abs(first), Math.abs(last))) * BigInt(square.order)).length + 1,
    constant: String(square.constant),
    term: (cell) => square.cell(...cell, landed),
    paint: (context) => lesson.paint(step, context),
    scene: (area) => ({
      cells: square.window(area, step),
      margins: lesson.margins(area, landed),
      shapes: shapesIn(area),
      watched,
    }),
  };
}

export function momentOf(lesson: Lesson, step: number, landed: number, path: boolean): Subject {
  const moving = landed !== step;
  const index = Math.max(step, landed) - 1;
  if (index < 0 || (step === lesson.square.stepCount && !moving)) return subjectOf(lesson, { step, path });

  const phase = lesson.phaseOf(index);
  const upcoming = lesson.phaseOf(step);
  const swept = Math.abs(step - landed) > 1;
  const highlights: View["highlights"] = [["lit", phase]];
  if (!moving && upcoming !== phase) highlights.push(["upcoming", upcoming]);
  const shapes = shapesOf("active", swept ? [] : cellsOf(lesson.square.step(index)).map(areaOf));
  return subjectOf(lesson, { step, landed, path, highlights, shapes, watched: phase });
}

/** The start of a phase, with its cells lit before any has moved. */
export function introductionOf(lesson: Lesson, step: number): Subject {
  const phase = lesson.phaseOf(step);
  return subjectOf(lesson, { step, highlights: [["lit", phase]], watched: phase });
}

export function figureOf(lesson: Lesson, stage: Stage, path: boolean): Subject {
  const highlights: View["highlights"] = stage.phases.map((phase) => [outlineOf(phase.id), phase]);
  return subjectOf(lesson, { step: stage.end, path, highlights });
}

/** Where a window on a figure opens: at the first cell that the stage fills or swaps. */
export function figureFocus({ square }: Lesson, { phases }: Stage): Cell[] {
  const first = phases.find(({ kind }) => kind !== "mark");
  return first ? cellsOf(square.step(first.start)).slice(0, 1) : [];
}
