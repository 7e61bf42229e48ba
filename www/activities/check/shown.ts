// Check's square for Share, Export and Print.

import { type Judged, judge } from "../../engine/own-square.js";
import type { Area } from "../../engine/types.js";
import type { AllWords } from "../../locales/all.js";
import { plain } from "../../ui/controls.js";
import { judgedSubject, onBoard, readableRows } from "../../ui/own/subject.js";
import { headlineOf } from "../../ui/own/verdict.js";
import type { ShownQuestion, ShownSquare } from "../../ui/shown.js";
import { goalLines } from "../../ui/solution/narration.js";
import { printedSolution } from "../../ui/solution/solving.js";
import { askedOf, type Work } from "./work.js";

export function shownSquare(
  square: Judged,
  work: Work,
  example: number,
  area: Area | undefined,
  words: AllWords,
): ShownSquare | ShownQuestion {
  const shown = {
    ...onBoard(judgedSubject(square), readableRows(square), words, area),
    name: `square-${square.order}`,
  };
  if (square.always) return { ...shown, kind: "square", caption: plain([words.solve.always(square.always)]) };
  if (square.offer !== "solve" || square.blanks === 0)
    return { ...shown, kind: "square", caption: plain([headlineOf(square, words)]) };
  const solution = () => {
    const solved = judge(...askedOf(work, { solution: example })).square;
    return printedSolution(solved instanceof Error ? square : solved, words);
  };
  return { ...shown, kind: "question", caption: goalLines(work, words), solution };
}
