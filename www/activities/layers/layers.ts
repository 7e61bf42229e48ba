// Why the method works: the square as the sum of two simple ones, at the step on screen.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Layer } from "../../engine/lesson.js";
import { wordsOf } from "../../locales/all.js";
import { layerWords } from "../../locales/page-layers.js";
import { styleOf } from "../learn/shown.js";
import { bringSquareIntoView } from "../../ui/scrolling.js";
import { lessonOf, setOptions, showWhy, stageOf, stepOf } from "../learn/learn.js";
import { memo } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { act, does } from "../../page/store.js";
import { board } from "../../ui/board/board.js";
import { chip, rich } from "../../ui/controls.js";
import { LAYERS, layerOf } from "../../view/board/layers.js";
import { whyFiveButton } from "../check/solving-view.js";

/** Past this, a phone has no room for the layers side by side. */
const LARGEST_PAIRED_ORDER = 5;
/** Past this, the layers are windows too, and need the square's overview to move them. */
const LARGEST_WHOLE_ORDER = 16;

const SUBJECTS = { groups: memo(layerOf), places: memo(layerOf) };

function isWindowed(state: State): boolean {
  const { area } = state.learn;
  return area !== undefined && Math.min(area.height, area.width) < lessonOf(state).order;
}

/** The classes by which why.css lays out the three squares. */
export function layering(state: State): string {
  const { order } = lessonOf(state);
  // Whoever colors the square wants to see it.
  const isColored = (state.learn.options.colors || "none") !== "none";
  const crowded = isWindowed(state) && order <= LARGEST_WHOLE_ORDER && !isColored;
  return `layered ${order > LARGEST_PAIRED_ORDER ? "large" : ""} ${crowded ? "crowded" : ""}`;
}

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
  // Only a window needs its rows numbered again.
  const labels = isWindowed(state);
  return html`<figure data-layer=${name}>
    <span class="sign" aria-hidden="true">${sign}</span>
    <figcaption>${rich(title)}</figcaption>
    ${board({ subject, style: { ...styleOf(state), labels }, around: area })}
  </figure>`;
}

export function layers(state: State): TemplateResult {
  const { why } = state.learn;
  return html`<div id="layers" slot="after" ?hidden=${!why}>
    ${why ? LAYERS.map((name, index) => layer(state, name, index ? "+" : "=")) : nothing}
  </div>`;
}

/** What to look at, and the colors of the main square. */
export function insight(state: State): TemplateResult {
  const words = wordsOf(state);
  const { labels, colors: names } = words.page;
  const lesson = lessonOf(state);
  const oneToNine = lesson.order === 3 && lesson.first === 1 && lesson.increment === 1;
  const chosen = state.learn.options.colors || "none";
  const choices = (["none", ...LAYERS] as const).map((name) =>
    chip(names[name], does(setOptions, { colors: name === "none" ? undefined : name }), name === chosen),
  );
  return html`<div id="insight">
      <p>${rich(layerWords(lesson, words.language).insight)}</p>${oneToNine ? whyFiveButton(state) : nothing}
    </div>
    <div id="colors" class="row" role="group" aria-labelledby="colors-label">
      <span id="colors-label">${labels.colors}</span>${choices}
    </div>`;
}
