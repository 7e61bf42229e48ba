import { html, type TemplateResult } from "lit-html";
import type { AllWords } from "../../locales/all.js";
import { blankAreas, gridSubject } from "../../ui/board/grid-subject.js";
import { LARGEST_WORKED_ORDER, type SheetPuzzle, type ShownSheet } from "../../ui/shown.js";
import type { Subject } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import { times } from "../../view/math.js";
import { printedBoard } from "./printed-board.js";

/** How many puzzles a page has, and the sides of a puzzle and an answer in CSS pixels. Cells must be large enough to write in. */
const SMALL = { count: 6, side: 240, answerSide: 150 };
const LARGE = { count: 4, side: 325, answerSide: 225 };

/** A page of puzzles, and their answers on a page of their own. */
export function worksheet(
  { subject: { order }, title: name, puzzle, tellsSum }: ShownSheet,
  words: AllWords,
): TemplateResult {
  const text = words.printing;
  const { count, side, answerSide } = order <= 5 ? SMALL : LARGE;
  const brief = order > LARGEST_WORKED_ORDER;
  const puzzles = times(count, puzzle);
  const grid = (subject: Subject, side: number) =>
    printedBoard(subject, { words, sums: "none", base: 1, labels: false }, side).element;

  const asked = ({ given, constant }: SheetPuzzle, index: number) =>
    html`<figure><figcaption>${text.figure(index + 1, tellsSum ? constant : undefined)}</figcaption>${grid(gridSubject(given, [], undefined), side)}</figure>`;
  const answered = ({ given, answer, constant, reasoning }: SheetPuzzle, index: number) => {
    const subject = gridSubject(answer, [], undefined, shapesOf("lit", blankAreas(given)));
    const steps = reasoning(brief).map((line) => html`<li>${line}</li>`);
    return html`<figure><figcaption>${text.figure(index + 1, constant)}</figcaption>${grid(subject, answerSide)}<ol class=${brief ? "brief" : ""}>${steps}</ol></figure>`;
  };
  return html`<section class="puzzles">
      <h2>${text.title}</h2>
      <p class="heading"><span>${name}</span><span>${text.name}</span></p>
      <p>${tellsSum ? text.instruction : words.solve.puzzle.examInstruction}</p>
      <div>${puzzles.map(asked)}</div>
    </section>
    <section class="answers">
      <h2>${text.answers}</h2>
      <p>${name}</p>
      ${puzzles.map(answered)}
    </section>`;
}
