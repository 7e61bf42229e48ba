// Chooses the order and the method of a lesson, for the activities that have one.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { attempt, MagicSquareError } from "../engine/error.js";
import { createLesson, type Lesson } from "../engine/lesson.js";
import { WORDS } from "../locales/all.js";
import { wordError } from "../locales/index.js";
import type { Host, Problem } from "./activity.js";
import { chip, selectAll, withValue } from "./controls.js";
import { memo } from "./memo.js";
import type { Attributes, OptionName } from "./square/options.js";
import { resolve, type Settings } from "./square/settings.js";
import type { Options } from "./tags.js";

const PRESETS = [3, 4, 5, 6];

/** The options that name a lesson. */
export const LESSON_NAMES = ["order", "method", "first", "increment"] as const;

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

export class Picker {
  /** What stands in the Order field, until it is the order. */
  private typed: string | undefined;
  /** `order` is the text that is wrong, if it is the order. */
  private refused: { error: MagicSquareError; order?: string; typed?: boolean } | undefined;
  private readonly lessonOf = memo((order?: string, method?: string, first?: string, increment?: string) =>
    createLesson(order, {
      method: method || undefined,
      first: Number(first || 1),
      increment: Number(increment || 1),
    }),
  );

  constructor(
    private readonly host: Host,
    /** The activity's options, all of them valid. */
    private readonly options: () => Options,
  ) {}

  get lesson(): Lesson {
    const { order, method, first, increment } = this.options();
    return this.lessonOf(order, method, first, increment);
  }

  /** Drops the bad options, and reports the first of them. With a bad order it returns nothing. */
  admit(given: Attributes): { options: Attributes; settings: Settings } | undefined {
    const options = { ...given };
    this.typed = this.refused = undefined;
    for (;;) {
      const settings = attempt(() => resolve(options));
      if (!(settings instanceof MagicSquareError))
        return { options: { ...options, order: String(settings.lesson.order) }, settings };
      const name = (settings.code === "wrong-method" ? "method" : settings.details.name) as OptionName;
      if (name === "order" || options[name] === undefined) {
        this.typed = options.order ?? "";
        this.refused = { error: settings, order: this.typed };
        return undefined;
      }
      this.refused ??= { error: settings };
      delete options[name];
    }
  }

  problem(): Problem | undefined {
    const error = this.refused?.error;
    return error && { code: error.code, message: wordError(error, WORDS[this.host.language]) };
  }

  /** A phone's number pad has no Enter, so a press anywhere else applies the order too. */
  settle(): void {
    if (this.typed !== undefined && this.typed !== this.refused?.order) this.chooseOrder(this.typed);
  }

  /** The field is for the orders that have no button. `remark` stands under it. */
  view(remark?: string): TemplateResult {
    const { labels } = WORDS[this.host.language].page;
    const { order } = this.lesson;
    const submit = (event: Event) => {
      event.preventDefault();
      this.settle();
      // The keys are for the lesson now.
      if (this.typed === undefined) (event.target as Element).querySelector("input")?.blur();
    };
    const type = (typed: string) => {
      this.typed = typed;
    };
    return html`<form id="picker" slot="before" novalidate @submit=${submit}>
      <div class="row">
        <label for="order">${labels.order}</label>
        <span id="presets">
          ${PRESETS.map((preset) => chip(`${preset}`, () => this.chooseOrder(`${preset}`), preset === order))}
        </span>
        <input id="order" type="text" inputmode="numeric" enterkeyhint="go" autocomplete="off"
          placeholder=${labels.anyOrder} aria-describedby="problem" aria-invalid=${this.refused?.order === undefined ? nothing : "true"}
          .value=${live(this.typed ?? (PRESETS.includes(order) ? "" : String(order)))} @focus=${selectAll} @input=${withValue(type)}>
      </div>
      <div id="problem" role="status">${remark ? html`<p>${remark}</p>` : this.refusal()}</div>
    </form>`;
  }

  /** A button for each method that builds the order, where there is more than one. */
  methods(): TemplateResult {
    const { methods, square } = this.lesson;
    const words = WORDS[this.host.language];
    // The same press may have applied a newly typed order, which has other methods.
    const choose = (method: (typeof methods)[number]) => () => {
      if (method !== this.lesson.square.method && this.lesson.methods.includes(method)) this.pick({ method });
    };
    const buttons = repeat(methods, String, (method) =>
      chip(words.method(method).short, choose(method), method === square.method),
    );
    return html`<div class="row methods" role="group" aria-label=${words.page.labels.method} ?hidden=${methods.length < 2}>
      ${buttons}
    </div>`;
  }

  /** The method that the user chose lasts while it suits the order. */
  private chooseOrder(typed: string): void {
    const { first, increment, order } = this.lesson;
    const lesson = attempt(() => createLesson(typed.trim() ? typed : order, { first, increment }));
    if (lesson instanceof MagicSquareError) {
      this.typed = typed;
      this.refused = { error: lesson, order: typed, typed: true };
      this.host.redraw();
      return;
    }
    const method = lesson.methods.find((method) => method === this.options().method);
    this.pick(lesson.order === order ? undefined : { order: String(lesson.order), method });
  }

  private pick(changes: Options | undefined): void {
    this.typed = this.refused = undefined;
    if (changes) this.host.choose(changes);
    else this.host.redraw();
  }

  private refusal(): unknown {
    if (!this.refused) return nothing;
    const { error, typed } = this.refused;
    const words = WORDS[this.host.language];
    if (typed && error.code === "invalid-option") return html`<p>${words.page.numbers.outgrown}</p>`;
    const proof = error.code === "no-such-square" ? orderTwoProof(words.page.orderTwo) : nothing;
    return html`<p>${wordError(error, words)}</p>${proof}`;
  }
}
