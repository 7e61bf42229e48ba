import { html, nothing, type TemplateResult } from "lit-html";
import { codeButtons, codePanel } from "../code/code.js";
import { insight, layering, layers, whyButton } from "../layers/layers.js";
import type { OptionName } from "../../ui/square/options.js";
import { wordsOf } from "../../locales/all.js";
import { rich } from "../../ui/controls.js";
import { derivation, suitability } from "../../view/caption/narration.js";
import type { State } from "../../page/page.js";
import { does } from "../../page/store.js";
import { hosts } from "./host.js";
import { marksKey } from "./marks.js";
import { methodChoice } from "./method-choice.js";
import { picker } from "../../ui/picker.js";
import { figureButton, stages } from "./stages.js";
import { lessonOf, setOptions } from "./learn.js";

function about(state: State): TemplateResult {
  const [lesson, words] = [lessonOf(state), wordsOf(state)];
  // At step 0 the caption has the derivation. Its room is kept, so that nothing moves as play starts.
  const told = state.learn.options.step === "0" && state.learn.options.caption !== "none";
  return html`<div id="about" slot="before">
    <h2 id="method">${words.method(lesson.square.method).name}</h2>
    ${methodChoice(state)}
    <p id="why">${rich(suitability(lesson, words))}
      <span class=${told ? "told" : ""}>${rich(derivation(lesson, words))}</span></p>
  </div>`;
}

function switches(state: State): TemplateResult {
  const { labels } = wordsOf(state).page;
  const lesson = lessonOf(state);
  const box = (id: "totals" | "path", name: OptionName, value: string) => {
    const on = state.learn.options[name] === value;
    const toggle = does(setOptions, { [name]: on ? undefined : value });
    return html`<label><input id=${id} type="checkbox" .checked=${on} @change=${toggle}><span>${labels[id]}</span></label>`;
  };
  return html`<div class="row switches">
    ${box("totals", "sums", "total")}
    ${lesson.phases.some(({ kind }) => kind === "walk") ? box("path", "path", "") : nothing}
    ${lesson.stages.length === 1 ? figureButton(state, 1) : nothing}
  </div>`;
}

/** The page's own panels stand among the element's parts, in its two slots. */
export function learnView(state: State): TemplateResult {
  const { code, why } = state.learn;
  return html`<magic-square class="workspace ${code ? "coding" : why ? layering(state) : ""}" ${hosts(state.learn)}>
    ${state.shell.tab === "practice" ? nothing : picker(state)} ${about(state)}
    ${marksKey(state)} ${layers(state)}
    <div id="aids" slot="after">
      ${stages(state)}
      <div id="switchboard">
        ${switches(state)} ${why ? insight(state) : nothing}
        <div id="code-bar" class="row">${whyButton(state)} ${codeButtons(state)}</div>
      </div>
      <div id="code" ?hidden=${!code}>${code ? codePanel(state, code) : nothing}</div>
    </div>
  </magic-square>`;
}
