// The method as a program, with the running line lit.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Lesson } from "../../engine/lesson.js";
import { hasListing, LARGEST_LISTED_ORDER, listing, running, type Syntax } from "../../listings/index.js";
import { wordsOf } from "../../locales/all.js";
import { chooseMethod, lessonOf, SYNTAXES, showCode, stepOf } from "../learn/learn.js";
import { memo } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { does } from "../../page/store.js";
import { copy } from "../../ui/clipboard.js";
import { chip } from "../../ui/controls.js";

const linesFor = memo(listing);
const outputOf = memo(({ square }: Lesson) => square.toText("aligned"));

function linesOf(state: State, syntax: Syntax): ReturnType<typeof listing> {
  return linesFor(lessonOf(state), syntax, wordsOf(state).language);
}

function tools(state: State, code: Syntax): TemplateResult {
  const source = () =>
    linesOf(state, code)
      .map(({ text }) => `${text}\n`)
      .join("");
  return html`<span class="row">
    ${(Object.keys(SYNTAXES) as Syntax[]).map((syntax) => chip(SYNTAXES[syntax], does(showCode, syntax), syntax === code))}
    ${chip(wordsOf(state).page.labels.copyCode, (event) => copy(event, source()))}
  </span>`;
}

export function codeButtons(state: State): TemplateResult {
  const { code } = state.learn;
  return html`<button type="button" id="code-toggle" aria-expanded=${Boolean(code)} aria-controls="code"
      @click=${does(showCode, code ? undefined : "c")}>${wordsOf(state).page.labels.code}</button>
    ${code && hasListing(lessonOf(state).square.method) ? tools(state, code) : nothing}`;
}

function noProgram(state: State): TemplateResult {
  const { square, methods } = lessonOf(state);
  const words = wordsOf(state);
  return html`<p>${words.page.noProgram(words.method(square.method).name)}</p>
    <div class="row">${methods.filter(hasListing).map((method) => chip(words.method(method).name, does(chooseMethod, method)))}</div>`;
}

export function codePanel(state: State, syntax: Syntax): TemplateResult {
  const lesson = lessonOf(state);
  const { order, method } = lesson.square;
  if (!hasListing(method)) return noProgram(state);
  const { labels, tooLargeToRun } = wordsOf(state).page;
  const lines = linesOf(state, syntax);
  const { lit, variables } = running(lines, lesson, stepOf(state));
  const source = lines.map(
    ({ text, comment }, number) =>
      html`<code class=${comment ? "comment" : ""} style="--indent: ${text.search(/\S|$/)}"
        aria-current=${lit.includes(number) ? "step" : nothing}>${`${text}\n`}</code>`,
  );
  const output = order > LARGEST_LISTED_ORDER ? tooLargeToRun(LARGEST_LISTED_ORDER) : outputOf(lesson);
  return html`<p id="variables">${Object.entries(variables).map(([name, value]) => html`<span>${name} = <b>${value}</b> </span>`)}</p>
    <pre id="listing" tabindex="0" role="group" translate="no" aria-label=${labels.listing}>${source}</pre>
    <details>
      <summary>${labels.output}</summary>
      <pre id="output" tabindex="0" role="group" aria-label=${labels.output}>${output}</pre>
    </details>`;
}
