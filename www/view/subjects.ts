// The two ways to look at a lesson: a moment of it, and the textbook figure of a stage.

import { cellsOf, type Lesson, type Stage } from "../engine/lesson.js";
import type { Area } from "../engine/types.js";
import { areaOf, type Outline, type Scene, type Shape, type Subject } from "./scene.js";

const OUTLINES: Record<string, Outline> = {
  "row-sides": "wavy",
  "column-centers": "wavy",
  "row-centers": "single",
  "top-center": "single",
};

export function outlineOf(phaseId: string): Outline {
  return OUTLINES[phaseId] ?? "bold";
}

export function shapesOf(kind: Exclude<Shape["kind"], "arrow">, areas: Area[]): Shape[] {
  return areas.map((area) => ({ kind, area }));
}

interface View {
  step: number;
  /** The step that the margins show: they change when the numbers land. */
  landed?: number;
  path?: boolean;
  shapes: Shape[];
  watched?: Scene["watched"];
}

/** The lesson's grid with its marks, under some shapes of the caller's. */
export function subjectOf(lesson: Lesson, { step, landed = step, path, shapes, watched }: View): Subject {
  const { square, first, last, phases } = lesson;
  const marks = phases.flatMap(({ kind, end, areas }) => (kind === "mark" && end <= step ? areas : []));
  const links = (area: Area) =>
    path && phases[0]?.kind === "walk" ? lesson.path(area, Math.min(step, landed)) : [];
  return {
    order: square.order,
    digits: Math.max(String(first).length, String(last).length),
    // One more character, for the sign of a difference or the tick after a total.
    marginDigits: String(BigInt(Math.max(Math.abs(first), Math.abs(last))) * BigInt(square.order)).length + 1,
    constant: String(square.constant),
    term: (cell) => square.cell(...cell, landed),
    scene: (area) => ({
      cells: square.window(area, step),
      margins: lesson.margins(area, landed),
      shapes: [
        ...shapesOf("mark", marks),
        ...shapes,
        ...links(area).map(([from, to]): Shape => ({ kind: "arrow", from, to })),
      ],
      watched,
    }),
  };
}

export function momentOf(lesson: Lesson, step: number, landed: number, path: boolean): Subject {
  const moving = landed !== step;
  const index = Math.max(step, landed) - 1;
  if (index < 0 || (step === lesson.square.stepCount && !moving))
    return subjectOf(lesson, { step, path, shapes: [] });

  const phase = lesson.phaseOf(index);
  const upcoming = lesson.phaseOf(step);
  const swept = Math.abs(step - landed) > 1;
  const shapes = [
    ...shapesOf("lit", phase.kind === "swap" ? phase.areas : []),
    ...shapesOf("upcoming", !moving && upcoming !== phase && upcoming.kind === "swap" ? upcoming.areas : []),
    ...shapesOf("active", swept ? [] : cellsOf(lesson.square.step(index)).map(areaOf)),
  ];
  return subjectOf(lesson, { step, landed, path, shapes, watched: phase });
}

/** The start of a phase, with its cells lit before any has moved. */
export function introductionOf(lesson: Lesson, step: number): Subject {
  const phase = lesson.phaseOf(step);
  return subjectOf(lesson, {
    step,
    shapes: shapesOf("lit", phase.kind === "swap" ? phase.areas : []),
    watched: phase,
  });
}

export function figureOf(lesson: Lesson, stage: Stage, path: boolean): Subject {
  const shapes = stage.phases.flatMap(({ id, kind, areas }) =>
    shapesOf(outlineOf(id), kind === "swap" ? areas : []),
  );
  return subjectOf(lesson, { step: stage.end, path, shapes });
}
