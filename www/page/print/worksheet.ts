import { html, type TemplateResult } from "lit-html";
import { shapesOf } from "../../view/board/subjects.js";
import { times } from "../../view/math.js";
import { blankAreas, gridSubject } from "../board/grid-subject.js";
import type { Sheet } from "../practice/puzzles.js";
import type { State } from "../state.js";
import { wordsOf } from "../words.js";
import { printedBoard } from "./printed-board.js";

/** A page of puzzles, and their answers on a page of their own. */
export function worksheet(state: State, { order, level, seed, puzzle }: Sheet): TemplateResult[] {
  const words = wordsOf(state);
  const text = words.page.puzzle;
  // Cells must be large enough to write in.
  const [count, side] = order <= 5 ? [6, 235] : [4, 325];
  const puzzles = times(count, puzzle);

  const part = (title: string, instruction: string, answered: boolean) => {
    const figures = puzzles.map(({ given, answer, constant }, index) => {
      const shapes = shapesOf("single", answered ? blankAreas(given) : []);
      const subject = gridSubject(answered ? answer : given, [], undefined, shapes);
      const board = printedBoard(subject, { words, sums: "none", base: 1 }, side);
      return html`<figure><figcaption>${text.figure(index + 1, constant)}</figcaption>${board}</figure>`;
    });
    return html`<section>
      <h2>${title}</h2>
      <p>${text.sheet(order, text.levels[level - 1] ?? "", seed)}</p>
      <p>${instruction}</p>
      <div>${figures}</div>
    </section>`;
  };
  return [part(text.title, text.instruction, false), part(text.answers, "", true)];
}
