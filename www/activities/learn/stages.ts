import { html, nothing, type TemplateResult } from "lit-html";
import type { Lesson, Stage } from "../../engine/lesson.js";
import type { AllWords } from "../../locales/all.js";
import { stageTitle } from "../../view/caption/narration.js";

export interface Stages {
  readonly lesson: Lesson;
  /** The stage whose figure is open. */
  readonly stage: Stage | undefined;
  readonly step: number;
  readonly landed: number | undefined;
  visitStage(number: number): void;
  toggleFigure(number: number): void;
}

export function figureButton(learn: Stages, number: number, { page }: AllWords): TemplateResult {
  return html`<button type="button" class="figure" aria-label=${page.figureOf(number)}
    aria-pressed=${number === learn.stage?.number} @click=${() => learn.toggleFigure(number)}>${page.labels.figure}</button>`;
}

/** The method's stages. A click goes to the start of one, or shows its figure. */
export function stages(learn: Stages, words: AllWords): TemplateResult {
  const { lesson, stage: figure } = learn;
  const reached = Math.min(learn.step, learn.landed ?? Infinity);
  const items = lesson.stages.map((stage) => {
    const current = figure ? stage === figure : stage.start <= reached && reached < stage.end;
    const tick = html`<span class="done" role="img" aria-label=${words.page.labels.done}>✓</span>`;
    return html`<li>
      <button type="button" class="go" aria-current=${current ? "step" : nothing} @click=${() => learn.visitStage(stage.number)}
        ><span class="number">${stage.number}</span
        ><span>${stageTitle(lesson, stage, words)}${figure || reached < stage.end ? nothing : tick}</span></button>
      ${figureButton(learn, stage.number, words)}
    </li>`;
  });
  return html`<ol id="stages">${items.length > 1 ? items : nothing}</ol>`;
}
