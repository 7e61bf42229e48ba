import { html, type TemplateResult } from "lit-html";
import { construct } from "../../engine/construction.js";
import { attempt, MagicSquareError } from "../../engine/error.js";
import { firstForSum } from "../../engine/exercises.js";
import { wholeNumber } from "../../engine/typed.js";
import { wordsOf } from "../../locales/all.js";
import { chip } from "../../ui/controls.js";
import { closeFrom } from "../../ui/dialog.js";
import { patch } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { type Action, act, currentState } from "../../page/store.js";
import { lessonOf, setOptions } from "./learn.js";

function refuse(state: State, refusal: string | undefined): State {
  return patch(state, "shell", { refusal });
}

function useRun(state: State, ...typed: string[]): State {
  const words = wordsOf(state).page.numbers;
  const [first, increment] = typed.map((text) => wholeNumber(text));
  if (first === undefined || increment === undefined) return refuse(state, words.notWhole);
  if (increment === 0) return refuse(state, words.noIncrement);
  if (
    attempt(() => construct(lessonOf(state).square.order, { first, increment })) instanceof MagicSquareError
  )
    return refuse(state, words.tooLarge);
  const written = (number: number) => (number === 1 ? undefined : String(number));
  const next = setOptions(state, { first: written(first), increment: written(increment) });
  return patch(refuse(next, undefined), "learn", { problem: undefined, typedOrder: undefined });
}

function useSum(state: State, typed = ""): State {
  const words = wordsOf(state).page.numbers;
  const { order } = lessonOf(state).square;
  const sum = wholeNumber(typed);
  if (sum === undefined || !Number.isSafeInteger(sum)) return refuse(state, words.notWhole);
  const found = firstForSum(order, sum);
  return "first" in found
    ? useRun(state, String(found.first), "1")
    : refuse(state, words.unreachable(order, sum, found.nearest));
}

function submit(event: Event, action: Action<string[]>, ...typed: string[]): void {
  event.preventDefault();
  act(action, ...typed);
  if (!currentState().shell.refusal) closeFrom(event);
}

export function otherNumbersView(state: State): TemplateResult {
  const words = wordsOf(state).page.numbers;
  const { first, increment, square } = lessonOf(state);
  const form = (title: string, action: Action<string[]>, fields: [string, number | bigint][]) => {
    const onSubmit = (event: Event) =>
      submit(
        event,
        action,
        ...[...(event.target as Element).querySelectorAll("input")].map(({ value }) => value),
      );
    return html`<form @submit=${onSubmit}>
      <h3>${title}</h3>
      <div class="row">
        ${fields.map(([label, value]) => html`<label>${label}<input type="text" class="chip" autocomplete="off" value=${value}></label>`)}
        <button class="chip">${words.use}</button>
      </div>
    </form>`;
  };
  return html`${form(words.byRun, useRun, [
    [words.first, first],
    [words.increment, increment],
  ])}
    ${form(words.bySum, useSum, [[words.sum, square.constant]])}
    <p class="problem" role="alert">${state.shell.refusal}</p>
    ${chip(words.reset, (event) => submit(event, useRun, "1", "1"))}`;
}
