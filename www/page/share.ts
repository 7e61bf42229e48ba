import { button, html } from "../view/dom.js";
import { currentParameters } from "./address.js";
import { copyFrom } from "./clipboard.js";
import { showDialog } from "./dialog.js";
import { download, type FileName } from "./download.js";
import { byId, type Page } from "./page.js";
import { elementSnippet, frameSnippet } from "./snippets.js";

/** Whether only this computer can open the page's address. */
function isLocal({ protocol, hostname }: Location): boolean {
  return (
    !protocol.startsWith("http") || /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname)
  );
}

function sections(page: Page, scriptAddress: string): HTMLElement[] {
  const { labels } = page.pageWords;
  const local = isLocal(location);
  // Only beside the page's own script are the other files known to be.
  const folder = local || !scriptAddress ? "" : new URL(".", new URL(scriptAddress, location.href)).href;

  const offer = (file: FileName) =>
    button({ class: "chip" }, () => download(file), `${labels.downloadFile} ${file}`);
  const copyable = (title: string, text: string, rows: number, ...offers: HTMLElement[]) => {
    const copy = button({ class: "chip" }, () => copyFrom(copy, text, page), labels.copy);
    const area = html("textarea", { readonly: true, rows, "aria-label": title, translate: "no" }, text);
    return html("section", {}, html("h3", {}, title), area, html("div", { class: "row" }, copy, ...offers));
  };
  const link = local
    ? html("section", {}, html("p", {}, labels.localLink), offer("magic-square.html"))
    : copyable(labels.link, `${location.origin}${location.pathname}#${currentParameters(page)}`, 2);
  return [
    link,
    copyable(labels.snippet, elementSnippet(page, folder), 3, offer("magic-square.js")),
    copyable(labels.frameSnippet, frameSnippet(page, folder), 2, offer("embed.html")),
    ...(folder ? [] : [html("p", {}, labels.besideYourPage)]),
  ];
}

export function mountShare(page: Page, scriptAddress: string): void {
  byId("share").addEventListener("click", () => {
    page.player.pause();
    showDialog(page, page.pageWords.labels.share, ...sections(page, scriptAddress));
  });
}
