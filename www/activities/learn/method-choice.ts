import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { wordsOf } from "../../locales/all.js";
import { chip } from "../../ui/controls.js";
import type { State } from "../../page/page.js";
import { does } from "../../page/store.js";
import { chooseMethod, lessonOf } from "./learn.js";

/** A button for each method that builds the order, where there is more than one. */
export function methodChoice(state: State): TemplateResult {
  const { methods, square } = lessonOf(state);
  const words = wordsOf(state);
  // Each button keeps its method, or a press that ends the typing of an order would choose another.
  const buttons = repeat(methods, String, (method) =>
    chip(words.method(method).short, does(chooseMethod, method), method === square.method),
  );
  return html`<div class="row methods" role="group" aria-label=${words.page.labels.method} ?hidden=${methods.length < 2}>
    ${buttons}
  </div>`;
}
