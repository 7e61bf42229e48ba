import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { attempt, MagicSquareError } from "../engine/error.js";
import { wordsOf } from "../locales/all.js";
import { wordError } from "../locales/index.js";
import { copy, selectAll } from "./clipboard.js";
import { chip } from "./controls.js";
import { patch } from "./memo.js";
import type { State } from "../page/page.js";
import { act, currentState, does, takesValue } from "../page/store.js";
import { applyTypedOrder, chooseOrder, lessonOf, typeOrder } from "../activities/learn/learn.js";

const PRESETS = [3, 4, 5, 6, 8, 10];

/** A button is down, and acts when it comes up. */
let pressing = false;

/**
 * A phone's number pad has no Enter, so a press anywhere else applies the order, just before the press acts.
 * For a button that is at its click: a new layout any sooner would move it from under the finger.
 */
export function applyOrderOnPress(): void {
  for (const type of ["pointerdown", "click", "pointercancel", "keydown"]) {
    const listener = (event: Event) => {
      const target = event.composedPath()[0] as Element;
      pressing = type === "pointerdown" && Boolean(target.closest?.("button, label, summary"));
      if (!pressing && target.id !== "order") act(applyTypedOrder);
    };
    document.addEventListener(type, listener, true);
  }
}

function submit(event: Event): void {
  event.preventDefault();
  act(applyTypedOrder);
  const { learn, shell } = currentState();
  // The keys are for the lesson now.
  if (learn.typedOrder === undefined && shell.tab === "learn") document.getElementById("order")?.blur();
}

function copySquare(event: Event): void {
  const error = attempt(() => copy(event, lessonOf(currentState()).square.toText("tsv")));
  if (error instanceof MagicSquareError)
    act((state) => patch(state, "learn", { problem: { about: "copy", error } }));
}

/** The top row and the left column share a, so b must equal c. */
function orderTwoProof({ equation, conclusion }: { equation: string; conclusion: string }): TemplateResult {
  return html`<svg class="proof" viewBox="0 0 240 84" role="img" aria-label="${equation}, ${conclusion}">
    <rect class="lit" x="2" y="2" width="80" height="40" /><rect class="pointed" x="2" y="2" width="40" height="80" />
    <path class="edge" fill="none" d="M2 2h80v80H2zM42 2v80M2 42h80" />
    <text x="22" y="28">a</text><text x="62" y="28" class="twin">b</text>
    <text x="22" y="68" class="twin">c</text><text x="62" y="68">d</text>
    <text x="165" y="34">${equation}</text><text x="165" y="62" class="twin">${conclusion}</text>
  </svg>`;
}

function problem(state: State): unknown {
  if (!state.learn.problem) return nothing;
  const { about, error } = state.learn.problem;
  const words = wordsOf(state);
  if (about === "copy") return html`<p>${words.page.tooLargeToCopy(Number(error.details.limit))}</p>`;
  if (about === "order" && error.code === "invalid-option")
    return html`<p>${words.page.numbers.outgrown}</p>`;
  const proof = error.code === "no-such-square" ? orderTwoProof(words.page.orderTwo) : nothing;
  return html`<p>${wordError(error, words)}</p>${proof}`;
}

/** Learn and Practice each show it, and only Learn has Copy. */
export function picker(state: State): TemplateResult {
  const { labels } = wordsOf(state).page;
  const { order } = lessonOf(state).square;
  const { typedOrder, problem: said } = state.learn;
  return html`<form id="picker" slot="before" class=${String(order).length > 4 ? "long-order" : ""} novalidate @submit=${submit}>
    <div class="row">
      <label for="order">${labels.order}</label>
      <input id="order" type="text" inputmode="numeric" enterkeyhint="go" autocomplete="off"
        placeholder=${labels.anyOrder} aria-describedby="problem" aria-invalid=${said?.order === undefined ? nothing : "true"}
        .value=${live(typedOrder ?? String(order))}
        @focus=${selectAll} @input=${takesValue(typeOrder)} @blur=${() => pressing || act(applyTypedOrder)}>
      <span id="presets">
        ${PRESETS.map((preset) => chip(`${preset}`, does(chooseOrder, `${preset}`), preset === order))}
      </span>
      <button type="button" id="copy" class="chip" title=${labels.copyHint} ?hidden=${state.shell.tab !== "learn"}
        @click=${copySquare}>${labels.copy}</button>
    </div>
    <div id="problem" role="status">${problem(state)}</div>
  </form>`;
}
