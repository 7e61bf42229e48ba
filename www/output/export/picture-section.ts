// The Export dialog's pictures: their buttons, their making and the result.

import { html, nothing, type TemplateResult } from "lit-html";
import { wordsOf } from "../../locales/all.js";
import type { State } from "../../page/page.js";
import { act, does, takesValue } from "../../page/store.js";
import { chip, select } from "../../ui/controls.js";
import type { OnScreen } from "../../ui/shown.js";
import { extentOf } from "../../view/board/board.js";
import { phaseTitle } from "../../view/caption/narration.js";
import { save } from "../share/download.js";
import { animate, LARGEST_ANIMATED_ORDER } from "./gif.js";
import { screenName, spanName } from "./names.js";
import { canvasOf, type Picture, pictureOf, rasterize } from "./picture.js";
import { setExporting, type Trimmings, trim } from "./state.js";
import { type Finish, LARGEST_WHOLE_ORDER, screenPicture, stagesPicture } from "./stills.js";

/** PNG pixels to an SVG pixel, within what a phone's canvas can hold. */
const PNG_SCALE = 2;
const LARGEST_PNG_SIDE = 4000;

type Maker = (signal: AbortSignal) => Promise<Blob | undefined>;

let job = new AbortController();

function stop(): void {
  job.abort();
  act(setExporting, { progress: undefined, picture: undefined });
}

export function stopUnwantedPicture({ shell }: State, before: State | undefined): void {
  if (before?.shell.dialog === "export" && shell.dialog !== "export") stop();
}

function dataAddress(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.readAsDataURL(blob);
  });
}

async function start(name: string, make: Maker): Promise<void> {
  stop();
  job = new AbortController();
  const { signal } = job;
  // A browser may lack the memory for the canvas.
  const blob = await make(signal).catch(console.error);
  // A data address can be saved by a long press even in the browsers inside chat apps.
  const address = blob && (await dataAddress(blob));
  if (signal.aborted) return;
  act(setExporting, { progress: undefined, picture: blob && address ? { name, blob, address } : "failed" });
  if (blob) save(name, blob);
}

async function pngOf(picture: Picture): Promise<Blob | undefined> {
  const { width, height } = picture;
  const scale = Math.min(PNG_SCALE, LARGEST_PNG_SIDE / Math.max(width, height));
  const context = canvasOf(width * scale, height * scale);
  await rasterize(picture, context);
  return new Promise((resolve) => context.canvas.toBlob((blob) => resolve(blob ?? undefined)));
}

function result(state: State, order: number): unknown {
  const words = wordsOf(state);
  const text = words.exporting;
  const { progress, picture } = state.exporting;
  if (progress !== undefined)
    return html`<div class="row"><progress .value=${progress} aria-label=${text.working}></progress>${chip(text.cancel, stop)}</div>`;
  if (!picture) return nothing;
  if (picture === "failed") return html`<p class="problem">${text.failed}</p>`;
  const { name, blob, address } = picture;
  const reveal = ({ target }: Event) =>
    (target as Element).parentElement?.scrollIntoView({ block: "nearest" });
  return html`<img src=${address} alt=${words.square(order)} @load=${reveal}>
    <p>${text.longPress}</p>
    ${chip(`${words.page.labels.downloadFile} ${name} (${Math.ceil(blob.size / 1000)} kB)`, () => save(name, blob))}`;
}

function trimmingsOf(state: State, { subject, style }: OnScreen): Trimmings {
  const [margins, labels] = [style.sums !== "none", extentOf(subject, style).labelled];
  return { caption: true, margins, key: true, labels, white: false, ...state.exporting.trimmings };
}

function finishOf(state: State, shown: OnScreen): Finish {
  const { margins, ...others } = trimmingsOf(state, shown);
  const { sums, base } = shown.style;
  const chosen = sums === "none" ? "difference" : sums;
  return { ...others, base, words: wordsOf(state), sums: margins ? chosen : "none" };
}

function switches(state: State, shown: OnScreen): TemplateResult {
  const trimmings = trimmingsOf(state, shown);
  const boxes = Object.entries(wordsOf(state).exporting.trimmings).map(([name, label]) => {
    const on = trimmings[name as keyof Trimmings];
    return html`<label><input type="checkbox" .checked=${on} ?disabled=${name === "key" && !trimmings.margins}
      @change=${does(trim, { [name]: !on })}><span>${label}</span></label>`;
  });
  return html`<div class="row trimmings">${boxes}</div>`;
}

function offer(kind: string, name: string, make: Maker, disabled = false): TemplateResult {
  return html`<button type="button" class="chip" ?disabled=${disabled}
    @click=${() => start(`${name}.${kind.toLowerCase()}`, make)}>${kind}</button>`;
}

function stills(state: State, shown: OnScreen): TemplateResult {
  const finish = finishOf(state, shown);
  const { words, white } = finish;
  const text = words.exporting;
  const whole = state.exporting.allStages ? shown.moment : undefined;
  const name = whole ? spanName(whole.lesson) : screenName(shown);
  const draw = () => {
    const block = whole
      ? stagesPicture(whole.lesson, whole.view, finish)
      : screenPicture(shown, state.learn.why, finish);
    return pictureOf(block, { words, white, title: words.square(shown.subject.order) });
  };
  const choose = takesValue((state, still) => setExporting(state, { allStages: still === "stages" }));
  return html`<div class="row">
    ${offer("SVG", name, async () => new Blob([draw().source], { type: "image/svg+xml" }))}
    ${offer("PNG", name, async () => pngOf(draw()))}
    ${shown.moment && select(text.still, Object.entries(text.stills), whole ? "stages" : "screen", choose)}
  </div>`;
}

function animation(state: State, shown: OnScreen): unknown {
  if (!shown.moment) return nothing;
  const { lesson, view, pace } = shown.moment;
  const words = wordsOf(state);
  const text = words.exporting;
  const phases = lesson.phases.length > 1 ? lesson.phases : [];
  const spans = phases.map((phase): [string, string] => [phase.id, phaseTitle(lesson, phase, words)]);
  const chosen = phases.find(({ id }) => id === state.exporting.span);
  const make: Maker = (signal) => {
    const report = (progress: number) => act(setExporting, { progress });
    report(0);
    const film = { lesson, view, pace, phases: chosen ? [chosen] : lesson.phases };
    return animate(film, finishOf(state, shown), signal, report);
  };
  const choose = takesValue((state, span) => setExporting(state, { span }));
  return html`<div class="row">
    ${offer("GIF", spanName(lesson, chosen), make, lesson.order > LARGEST_ANIMATED_ORDER)}
    ${select(text.span, [["", text.everything], ...spans], chosen?.id ?? "", choose)}
  </div>`;
}

export function pictureSection(state: State, shown: OnScreen): TemplateResult {
  const words = wordsOf(state);
  const { stillLimit, animatedLimit } = words.exporting;
  const limits = words.sentences(
    stillLimit(LARGEST_WHOLE_ORDER),
    shown.moment ? animatedLimit(LARGEST_ANIMATED_ORDER) : "",
  );
  return html`${switches(state, shown)}
    <div class="makers">${stills(state, shown)} ${animation(state, shown)}</div>
    <p class="limits">${limits}</p>
    <div id="picture" role="status">${result(state, shown.subject.order)}</div>`;
}
