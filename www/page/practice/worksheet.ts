import type { Puzzle } from "../../engine/exercises.js";
import { shapesOf } from "../../view/board/subjects.js";
import { html } from "../../view/dom.js";
import { times } from "../../view/math.js";
import { blankAreas, gridSubject } from "../grid-subject.js";
import type { Page } from "../page.js";
import { printedBoard } from "../printing.js";

/** A page of puzzles, and their answers on a page of their own. */
export function worksheet(
  { lesson, puzzle: choice, words, pageWords }: Page,
  sheet: (index: number) => Puzzle,
): HTMLElement[] {
  const { order } = lesson.square;
  // Cells must be large enough to write in.
  const [count, side] = order <= 5 ? [6, 235] : [4, 325];
  const puzzles = times(count, sheet);
  const text = pageWords.puzzle;
  const name = text.sheet(order, text.levels[Number(choice?.level) - 1] ?? "", choice?.seed ?? "");

  const part = (title: string, instruction: string, answered: boolean) => {
    const figures = puzzles.map(({ given, answer, constant }, index) => {
      const subject = gridSubject(
        answered ? answer : given,
        [],
        undefined,
        shapesOf("single", answered ? blankAreas(given) : []),
      );
      const caption = html("figcaption", {}, text.figure(index + 1, constant));
      return html("figure", {}, caption, printedBoard(subject, { words, sums: "none", base: 1 }, side));
    });
    return html(
      "section",
      {},
      html("h2", {}, title),
      html("p", {}, name),
      html("p", {}, instruction),
      html("div", {}, ...figures),
    );
  };
  return [part(text.title, text.instruction, false), part(text.answers, "", true)];
}
