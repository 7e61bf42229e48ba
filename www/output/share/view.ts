import { html, nothing, type TemplateResult } from "lit-html";
import { largestSolvable } from "../../engine/own-square.js";
import { wordsOf } from "../../locales/all.js";
import { addressOf, type State } from "../../page/page.js";
import { copy } from "../../ui/clipboard.js";
import { chip } from "../../ui/controls.js";
import { onScreen } from "../../ui/shown.js";
import { download, type FileName } from "./download.js";
import { elementSnippet, frameSnippet, tableSnippet } from "./snippets.js";

/** Empty in the one-file page. */
const SCRIPT_ADDRESS = document.currentScript?.getAttribute("src") ?? "";

/** Whether only this computer can open the page's address. */
function isLocal({ protocol, hostname }: Location): boolean {
  return (
    !protocol.startsWith("http") || /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname)
  );
}

export function shareView(state: State): TemplateResult {
  const { page, solve } = wordsOf(state);
  const { labels } = page;
  const shown = onScreen(state);
  if (!shown) return html`<p>${solve.share.nothing}</p>`;
  const { options, subject, sheet } = shown;
  if (!options && subject.order > largestSolvable())
    return html`<p>${solve.share.noLink(largestSolvable())}</p>`;
  const local = isLocal(location);
  // Only beside the page's own script are the other files known to be.
  const folder = local || !SCRIPT_ADDRESS ? "" : new URL(".", new URL(SCRIPT_ADDRESS, location.href)).href;

  const offer = (file: FileName) => chip(`${labels.downloadFile} ${file}`, () => download(file));
  const copyable = (title: string, text: string, rows: number, file?: FileName) => html`<section>
    <h3>${title}</h3>
    <textarea readonly rows=${rows} aria-label=${title} translate="no" .value=${text}></textarea>
    <div class="row">${chip(labels.copy, (event) => copy(event, text))} ${file && offer(file)}</div>
  </section>`;
  const link = local
    ? html`<section><p>${labels.localLink}</p>${offer("magic-square.html")}</section>
      ${shown.moment ? nothing : copyable(solve.share.linkBesideFile, `magic-square.html#${addressOf(state)}`, 2)}`
    : copyable(labels.link, `${location.origin}${location.pathname}#${addressOf(state)}`, 2);
  if (!options)
    return html`${link} ${copyable(solve.share.table, tableSnippet(shown), 3)}<p>${solve.share.whyTable}</p>`;
  return html`${sheet ? html`<p>${solve.share.puzzle}</p>` : nothing} ${link}
    ${copyable(labels.snippet, elementSnippet(shown, options, folder), 3, "magic-square.js")}
    ${copyable(labels.frameSnippet, frameSnippet(shown, options, folder), 2, "embed.html")}
    ${folder ? nothing : html`<p>${labels.besideYourPage}</p>`}`;
}
