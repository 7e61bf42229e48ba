// The programs of the code panel. A comment `@name` tags the line that runs for that phase or rule.

import type { Lesson } from "../engine/lesson.js";
import type { Method } from "../engine/types.js";
import doubleFlipC from "./double-flip.c";
import doubleFlipPython from "./double-flip.py";
import jingC from "./jing.c";
import jingPython from "./jing.py";
import siameseC from "./siamese.c";
import siamesePython from "./siamese.py";

export type Syntax = "c" | "python";

export interface ListingLine {
  text: string;
  tag: string | undefined;
}

/** The programs refuse a larger order. */
export const LARGEST_LISTED_ORDER = 100;

const SOURCES: Partial<Record<Method, Record<Syntax, string>>> = {
  siamese: { c: siameseC, python: siamesePython },
  "double-flip": { c: doubleFlipC, python: doubleFlipPython },
  jing: { c: jingC, python: jingPython },
};

export function hasListing(method: Method): boolean {
  return method in SOURCES;
}

export function listing(method: Method, syntax: Syntax): ListingLine[] {
  const lines = SOURCES[method]?.[syntax].trimEnd().split(/\r?\n/) ?? [];
  return lines.map((line) => {
    const [text = "", tag] = line.split(/ +(?:\/\/|#) @/);
    return { text, tag };
  });
}

/** The lines that the step at `index` runs, and the program's variables just after. */
export function running(
  lines: ListingLine[],
  lesson: Lesson,
  index: number,
): { lit: number[]; variables: Record<string, number> } {
  const { order, method } = lesson.square;
  const { step, part = 0 } = lesson.explain(index);
  const tagged = (tag: string) => lines.flatMap((line, number) => (line.tag === tag ? [number] : []));
  // A phase has one line, or one for each of its rectangles.
  const own = tagged(step.phase)
    .slice(0, part + 1)
    .slice(-1);
  const k = Math.floor(order / 4);
  if (step.kind === "mark") return { lit: own, variables: { n: order, k } };
  if (step.kind === "swap")
    return {
      lit: own,
      variables: { n: order, k, last: order - 1, row: step.cells[0][0], column: step.cells[0][1] },
    };
  const variables = {
    n: order,
    ...(method === "double-flip" && { k }),
    row: step.cell[0],
    column: step.cell[1],
    number: index + 1,
  };
  return { lit: [...(step.rule ? tagged(step.rule) : []), ...own], variables };
}
