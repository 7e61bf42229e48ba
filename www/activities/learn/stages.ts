import { html, nothing, type TemplateResult } from "lit-html";
import { wordsOf } from "../../locales/all.js";
import { stageTitle } from "../../view/caption/narration.js";
import type { State } from "../../page/page.js";
import { act } from "../../page/store.js";
import { bringSquareIntoView } from "../../ui/scrolling.js";
import { lessonOf, stageOf, stepOf, toggleFigure, visitStage } from "./learn.js";

function choosing(action: typeof visitStage, number: number): () => void {
  return () => {
    act(action, number);
    bringSquareIntoView();
  };
}

/** Opens the figure of a stage. */
export function figureButton(state: State, number: number): TemplateResult {
  const { labels, figureOf } = wordsOf(state).page;
  return html`<button type="button" class="figure" aria-label=${figureOf(number)}
    aria-pressed=${number === stageOf(state)?.number} @click=${choosing(toggleFigure, number)}>${labels.figure}</button>`;
}

/** The method's stages. A click goes to the start of one, or shows its figure. */
export function stages(state: State): TemplateResult {
  const [lesson, figure, words] = [lessonOf(state), stageOf(state), wordsOf(state)];
  const reached = Math.min(stepOf(state), state.learn.landed ?? Infinity);
  const items = lesson.stages.map((stage) => {
    const current = figure ? stage === figure : stage.start <= reached && reached < stage.end;
    const tick = html`<span class="done" role="img" aria-label=${words.page.labels.done}>✓</span>`;
    return html`<li>
      <button type="button" class="go" aria-current=${current ? "step" : nothing} @click=${choosing(visitStage, stage.number)}
        ><span class="number">${stage.number}</span
        ><span>${stageTitle(lesson, stage, words)}${figure || reached < stage.end ? nothing : tick}</span></button>
      ${figureButton(state, stage.number)}
    </li>`;
  });
  return html`<ol id="stages">${items.length > 1 ? items : nothing}</ol>`;
}
