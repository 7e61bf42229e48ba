import { html, nothing, type TemplateResult } from "lit-html";
import type { Lesson } from "../../engine/lesson.js";
import { panelsOf } from "../../view/board/subjects.js";
import { Caption } from "../../view/caption/caption.js";
import { derivation, suitability } from "../../view/caption/narration.js";
import { styleOf } from "../learn/on-screen.js";
import { rich } from "../shell/controls.js";
import type { State } from "../state.js";
import { wordsOf } from "../words.js";
import { printedBoard } from "./printed-board.js";

/** The side of a figure in CSS pixels: beside its caption, or across the narrower of A4 and Letter. */
const SMALL_FIGURE = 360;
const LARGE_FIGURE = 680;
const PANEL = 210;
const LARGEST_SMALL_ORDER = 12;
const RULES = ["start", "diagonal", "wrap-top", "wrap-right", "blocked", "corner"] as const;

export function handout(state: State, lesson: Lesson): TemplateResult {
  const words = wordsOf(state);
  const { order, method } = lesson.square;
  const side = order > LARGEST_SMALL_ORDER ? LARGE_FIGURE : SMALL_FIGURE;
  const figures = lesson.stages.map((stage) => {
    const style = { ...styleOf(state), base: 1 } as const;
    const panels = panelsOf(lesson, stage, { path: true, words });
    const board = panels.map(({ subject, focus }) =>
      panels.length > 1
        ? printedBoard(subject, { ...style, sums: "none", labels: false }, PANEL, focus)
        : printedBoard(subject, style, side, focus),
    );
    const caption = new Caption();
    caption.describe(lesson, stage, words, 1);
    return html`<figure>${board}<figcaption>${caption.element}</figcaption></figure>`;
  });
  const rules = RULES.map(
    (name) => html`<li>${words.page.rules[name]}${words.rhyme[name] && `（${words.rhyme[name]}）`}</li>`,
  );
  return html`<h2>${words.page.heading(order, words.method(method).name)}</h2>
    <p>${rich(words.sentences(suitability(lesson, words), derivation(lesson, words)))}</p>
    ${figures}
    ${lesson.phases.some(({ kind }) => kind === "walk") ? html`<p>${words.method(method).walk}</p><ol>${rules}</ol>` : nothing}`;
}
