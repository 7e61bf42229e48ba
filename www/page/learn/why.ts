// Why the method works: the square as the sum of two simple ones, at the step on screen.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Layer } from "../../engine/lesson.js";
import { layerWords } from "../../locales/page-layers.js";
import { LAYERS, layerOf } from "../../view/board/layers.js";
import { board } from "../board/board.js";
import { chip, rich } from "../shell/controls.js";
import { memo } from "../slice.js";
import type { State } from "../state.js";
import { act, does } from "../store.js";
import { wordsOf } from "../words.js";
import { styleOf } from "./on-screen.js";
import { bringSquareIntoView } from "./scrolling.js";
import { lessonOf, setOptions, showWhy, stageOf, stepOf } from "./state.js";

/** Past this, a phone has no room for the layers side by side. */
const LARGEST_SMALL_ORDER = 5;

const SUBJECTS = { groups: memo(layerOf), places: memo(layerOf) };

export function whyButton(state: State): TemplateResult {
  const { why } = state.learn;
  const toggle = () => {
    act(showWhy, !why);
    bringSquareIntoView();
  };
  return html`<button type="button" id="why-toggle" class="chip" aria-expanded=${why} aria-controls="layers"
    @click=${toggle}>${wordsOf(state).page.labels.why}</button>`;
}

function layer(state: State, name: Layer, sign: string): TemplateResult {
  const { area, landed } = state.learn;
  const lesson = lessonOf(state);
  // Like the margins, the layers change when the numbers land.
  const subject = SUBJECTS[name](lesson, name, stageOf(state) ? stepOf(state) : (landed ?? stepOf(state)));
  const title = layerWords(lesson, wordsOf(state).language)[name];
  return html`<figure data-layer=${name}>
    <span class="sign" aria-hidden="true">${sign}</span>
    <figcaption>${rich(title)}</figcaption>
    ${board({ subject, style: { ...styleOf(state), sums: "total", labels: area && area.width < lesson.order }, around: area })}
  </figure>`;
}

export function layers(state: State): TemplateResult {
  const { why } = state.learn;
  return html`<div id="layers" slot="after" class=${lessonOf(state).order > LARGEST_SMALL_ORDER ? "large" : ""} ?hidden=${!why}>
    ${why ? LAYERS.map((name, index) => layer(state, name, index ? "+" : "=")) : nothing}
  </div>`;
}

/** What to look at, and the colors of the main square. */
export function insight(state: State): TemplateResult {
  const words = wordsOf(state);
  const { labels, colors: names } = words.page;
  const chosen = state.learn.options.colors || "none";
  const choices = (["none", ...LAYERS] as const).map((name) =>
    chip(names[name], does(setOptions, { colors: name === "none" ? undefined : name }), name === chosen),
  );
  return html`<p id="insight">${rich(layerWords(lessonOf(state), words.language).insight)}</p>
    <div id="colors" class="row" role="group" aria-labelledby="colors-label">
      <span id="colors-label">${labels.colors}</span>${choices}
    </div>`;
}
