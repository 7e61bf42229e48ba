import { html, type TemplateResult } from "lit-html";
import type { AllWords } from "../../locales/all.js";
import type { Subject } from "../../view/board/scene.js";
import { printedBoard } from "./printed-board.js";

export interface PrintedQuestion {
  title: string;
  task: string[];
  subject: Subject;
  answer: { subject: Subject; sentences: string[] };
}

/** The sides of a question and an answer in CSS pixels, by how many share the page. */
const FEW = { most: 4, side: 300, answerSide: 200, class: "few" };
const MANY = { side: 185, answerSide: 120, class: "many" };
/** Past this order, a square needs the larger size to be written in. */
const LARGEST_SMALL_ORDER = 6;

/** A sheet of questions, and their answers on a sheet of their own. */
export function questionSheets(
  heading: string,
  questions: PrintedQuestion[],
  words: AllWords,
): TemplateResult {
  const text = words.printing;
  const isRoomy =
    questions.length <= FEW.most || questions.some(({ subject }) => subject.order > LARGEST_SMALL_ORDER);
  const size = isRoomy ? FEW : MANY;
  const grid = (subject: Subject, side: number) =>
    printedBoard(subject, { words, sums: "none", base: 1, labels: false }, side).element;
  const caption = (title: string, index: number, sentences: string[]) =>
    html`<figcaption><b>${text.figure(index + 1)} ${title}</b>${sentences.map((sentence) => html`<p>${sentence}</p>`)}</figcaption>`;
  return html`<div id="questions" class="printed ${size.class}">
    <section class="asked">
      <div class="heading"><h2>${heading}</h2><span>${text.name}</span></div>
      <div>${questions.map(({ title, task, subject }, index) => html`<figure>${caption(title, index, task)}${grid(subject, size.side)}</figure>`)}</div>
    </section>
    <section class="answered">
      <div class="heading"><h2>${heading}</h2><h2>${text.answers}</h2></div>
      <div>${questions.map(({ title, answer }, index) => html`<figure>${grid(answer.subject, size.answerSide)}${caption(title, index, answer.sentences)}</figure>`)}</div>
    </section>
  </div>`;
}
