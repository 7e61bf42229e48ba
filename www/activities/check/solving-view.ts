// Check's help with a square: the hint, the solution, and what else is known of it.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Turn } from "../../engine/compare.js";
import { largestSolvable } from "../../engine/own-square.js";
import { wordsOf } from "../../locales/all.js";
import { memo } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { act, does, takesValue } from "../../page/store.js";
import { chip } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { type Hint, hintOf, proofsOf, refusalOf } from "../../ui/solution/narration.js";
import { goToSolution, solutionPlayer } from "../../ui/solution/player.js";
import { type Proof, proofTitle, proofView } from "../../ui/solution/proofs.js";
import { type Question, questionOf, type Solution } from "./question.js";
import {
  anotherExample,
  asked,
  closeSolution,
  giveClue,
  holdToNormal,
  keepAnswer,
  show,
  showProof,
  stepOf,
  turnSquare,
} from "../../ui/solution/solving.js";
import { readingOf } from "./check.js";

const hintFor = memo(hintOf);

export function openHint(state: State): Hint | undefined {
  const solution = asked(state, "hint");
  return solution && !(solution instanceof Error) ? hintFor(solution.worked, wordsOf(state)) : undefined;
}

export function proofButtons(state: State, proofs: Proof[]): TemplateResult[] {
  const text = wordsOf(state).solve.proofs;
  return proofs.map((proof) =>
    chip(text[proof.rule === "corner" ? "corner" : "center"].ask, does(showProof, proof)),
  );
}

/** For Learn, where the numbers are 1 to 9. */
export function whyFiveButton(state: State): TemplateResult {
  return chip(wordsOf(state).solve.proofs.whyFive, does(showProof, { rule: "five" }));
}

export function proofDialog(state: State): unknown {
  const [{ proof }, text] = [state.solving, wordsOf(state).solve];
  return proof
    ? dialog(state, proofTitle(proof, text), does(showProof, undefined), proofView(proof, text))
    : nothing;
}

function clueFields(state: State, order: number): TemplateResult {
  const text = wordsOf(state).solve;
  const field = (
    name: "sum" | "numbers",
    placeholder: string,
  ) => html`<label class=${name}>${text.labels[name]}<input
    id="solve-${name}" type="text" class="chip" autocomplete="off" spellcheck="false" placeholder=${placeholder}
    .value=${live(state.solving[name])} @input=${takesValue((state, typed) => giveClue(state, name, typed))}></label>`;
  return html`<div class="row clues">
    ${field("sum", text.labels.unknown)}
    <div class="list">${field("numbers", text.labels.anyNumbers)} ${chip(text.oneTo(order ** 2), does(holdToNormal, order))}</div>
  </div>`;
}

function turnMenu(state: State): TemplateResult {
  const { labels, turnNames } = wordsOf(state).solve;
  return html`<select id="turn" class="chip" aria-label=${labels.turn} .value=${live("")}
    @change=${takesValue((state, turn) => turnSquare(state, turn as Turn))}>
    <option value="">${labels.turn}</option>
    ${Object.entries(turnNames).map(([turn, name]) => html`<option value=${turn}>${name}</option>`)}
  </select>`;
}

function openSolution(): void {
  act(show, "solution");
  goToSolution();
}

function remarks(state: State, question: Question | undefined): string[] {
  const words = wordsOf(state);
  const refusal = asked(state, "solution") ?? asked(state, "hint");
  if (question && refusal instanceof Error) return [refusalOf(refusal, question, words)];
  const { outcome } = readingOf(state);
  const unsolvable = !question && !(outcome instanceof Error) && outcome.verdict === "incomplete";
  return unsolvable ? [words.solve.refusals.order(largestSolvable())] : [];
}

/** Nothing, until there is a square. */
export function solveTools(state: State): unknown {
  const { labels } = wordsOf(state).solve;
  const { outcome, text } = readingOf(state);
  const { sum, numbers } = state.solving;
  if (outcome instanceof Error || state.check.refusal || !(text.trim() || sum || numbers)) return nothing;
  const question = questionOf(state);
  const solving = question && !question.arranging;
  return html`<div id="solve">
    <div class="row">
      ${solving ? [chip(labels.hint, does(show, "hint")), chip(labels.solution, openSolution)] : nothing}
      ${question?.arranging ? chip(labels.arrange, openSolution) : nothing}
      ${turnMenu(state)}
    </div>
    <div id="solve-remark" role="status">${remarks(state, question).map((sentence) => html`<p>${sentence}</p>`)}</div>
    <div class="row">${proofButtons(state, openHint(state)?.proofs ?? [])}</div>
    ${solving ? clueFields(state, outcome.order) : nothing}
  </div>`;
}

function leave(action: () => void): () => void {
  return () => {
    action();
    document.querySelector<HTMLElement>("#solve .chip")?.focus({ preventScroll: true });
  };
}

/** It takes the place of the grid and the verdict. */
export function solutionView(state: State, solution: Solution): TemplateResult {
  const words = wordsOf(state);
  const { labels } = words.solve;
  const { steps, examples } = solution.worked;
  const covered = Boolean(state.shell.dialog || state.shell.blank || state.solving.proof);
  return html`${solutionPlayer({ solution, step: stepOf(state, solution), words, covered })}
    <div id="solution-tools" class="tools">
      <div class="row">
        ${chip(labels.back, leave(does(closeSolution)))}
        ${examples > 1 ? chip(labels.another, does(anotherExample, solution)) : nothing}
        ${examples > 0 ? chip(labels.keep, leave(does(keepAnswer, solution))) : nothing}
        ${proofButtons(state, proofsOf(steps))}
      </div>
    </div>`;
}
