// The Export dialog's pictures: their buttons, their making and the result.

import { html, nothing, type TemplateResult } from "lit-html";
import { phaseTitle } from "../../view/caption/narration.js";
import type { OnScreen } from "../on-screen.js";
import { save } from "../share/download.js";
import { chip, select } from "../shell/controls.js";
import type { State } from "../state.js";
import { act, takesValue } from "../store.js";
import { wordsOf } from "../words.js";
import { LARGEST_WHOLE_ORDER, pictureOf, rasterize } from "./drawing.js";
import { animate, LARGEST_ANIMATED_ORDER } from "./gif.js";
import { setExporting } from "./state.js";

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
  const blob = await make(signal);
  // A data address can be saved by a long press even in the browsers inside chat apps.
  const address = blob && (await dataAddress(blob));
  if (!blob || !address || signal.aborted) return;
  act(setExporting, { progress: undefined, picture: { name, blob, address } });
  save(name, blob);
}

function result(state: State, order: number): unknown {
  const words = wordsOf(state);
  const { labels, exporting: text } = words.page;
  const { progress, picture } = state.exporting;
  if (progress !== undefined)
    return html`<div class="row"><progress .value=${progress} aria-label=${text.working}></progress>${chip(text.cancel, stop)}</div>`;
  if (!picture) return nothing;
  const reveal = ({ target }: Event) =>
    (target as Element).parentElement?.scrollIntoView({ block: "nearest" });
  return html`<img src=${picture.address} alt=${words.square(order)} @load=${reveal}>
    <p>${text.longPress}</p>
    ${chip(`${labels.downloadFile} ${picture.name}`, () => save(picture.name, picture.blob))}`;
}

export function pictureSection(state: State, { subject, style, area, moment }: OnScreen): TemplateResult {
  const words = wordsOf(state);
  const text = words.page.exporting;
  const { order } = subject;
  const { span } = state.exporting;

  const still = () => pictureOf(subject, style, order > LARGEST_WHOLE_ORDER ? area : undefined);
  const makeSvg = async () => new Blob([still().source], { type: "image/svg+xml" });
  const makePng = async () => {
    const picture = still();
    const { canvas } = await rasterize(picture, Math.min(PNG_SCALE, LARGEST_PNG_SIDE / picture.width));
    return new Promise<Blob | undefined>((resolve) => canvas.toBlob((blob) => resolve(blob ?? undefined)));
  };
  const offer = (kind: string, make: Maker, disabled = false) =>
    html`<button type="button" class="chip" ?disabled=${disabled}
      @click=${() => start(`magic-square-${order}.${kind.toLowerCase()}`, make)}>${kind}</button>`;

  const animation = ({ lesson, view }: NonNullable<typeof moment>) => {
    const phases = lesson.phases.length > 1 ? lesson.phases : [];
    const spans = phases.map((phase): [string, string] => [phase.id, phaseTitle(lesson, phase, words)]);
    const chosen = phases.find(({ id }) => id === span);
    const makeGif: Maker = (signal) => {
      const report = (progress: number) => act(setExporting, { progress });
      report(0);
      return animate(
        lesson,
        chosen ? [chosen] : lesson.phases,
        { ...style, path: Boolean(view.path) },
        signal,
        report,
      );
    };
    const chooseSpan = takesValue((state, span) => setExporting(state, { span }));
    return html`${offer("GIF", makeGif, order > LARGEST_ANIMATED_ORDER)}
      ${select(text.span, [["", text.everything], ...spans], chosen?.id ?? "", chooseSpan)}`;
  };

  return html`<p>${text.limits(LARGEST_WHOLE_ORDER, LARGEST_ANIMATED_ORDER)}</p>
    <div class="row">${offer("SVG", makeSvg)} ${offer("PNG", makePng)} ${moment && animation(moment)}</div>
    <div id="picture" role="status">${result(state, order)}</div>`;
}
