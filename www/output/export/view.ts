import { html, nothing, type TemplateResult } from "lit-html";
import { limits } from "../../engine/typed.js";
import type { Format } from "../../engine/types.js";
import { wordsOf } from "../../locales/all.js";
import type { State } from "../../page/page.js";
import { takesValue } from "../../page/store.js";
import { copy } from "../../ui/clipboard.js";
import { chip, select } from "../../ui/controls.js";
import { type OnScreen, onScreen } from "../../ui/shown.js";
import { save } from "../share/download.js";
import { lessonName, screenName } from "./names.js";
import { pictureSection } from "./picture-section.js";
import { setExporting } from "./state.js";

/** Phones rename a download whose type does not suit its extension. */
const FILE_TYPES: Record<Format, [extension: string, type: string]> = {
  aligned: ["txt", "text/plain"],
  text: ["txt", "text/plain"],
  csv: ["csv", "text/csv"],
  tsv: ["tsv", "text/tab-separated-values"],
  json: ["json", "application/json"],
  markdown: ["md", "text/markdown"],
  latex: ["tex", "text/x-tex"],
  matlab: ["m", "text/x-matlab"],
};
const LARGEST_PREVIEWED_ORDER = 50;

function textSection(state: State, shown: OnScreen): TemplateResult {
  const {
    subject: { order },
    toText,
    moment,
  } = shown;
  const {
    exporting: words,
    page: { labels, tooLargeToCopy },
  } = wordsOf(state);
  const { listedOrder } = limits();
  if (order > listedOrder) return html`<p>${tooLargeToCopy(listedOrder)}</p>`;
  const { format, finished } = state.exporting;
  const text = () => toText(format, finished);
  const [extension, type] = FILE_TYPES[format];
  const name = finished && moment ? lessonName(moment.lesson) : screenName(shown);
  // MATLAB's file names take no hyphen.
  const download = () => save(`${name.replaceAll("-", "_")}.${extension}`, new Blob([text()], { type }));
  const chooseMoment = takesValue((state, moment) =>
    setExporting(state, { finished: moment === "finished" }),
  );
  const chooseFormat = takesValue((state, format) => setExporting(state, { format: format as Format }));
  return html`<div class="row">
      ${moment && select(words.moment, Object.entries(words.moments), finished ? "finished" : "onScreen", chooseMoment)}
      ${select(words.format, Object.entries(words.formats), format, chooseFormat)}
      ${chip(labels.copy, (event) => copy(event, text()))} ${chip(labels.downloadFile, download)}
    </div>
    ${order > LARGEST_PREVIEWED_ORDER ? nothing : html`<textarea readonly rows="4" wrap="off" aria-label=${words.text} .value=${text()}></textarea>`}`;
}

export function exportView(state: State): TemplateResult {
  const words = wordsOf(state).exporting;
  const shown = onScreen(state);
  if (!shown) return html`<p>${words.nothing}</p>`;
  return html`<section><h3>${words.text}</h3>${textSection(state, shown)}</section>
    <section><h3>${words.picture}</h3>${pictureSection(state, shown)}</section>`;
}
