// What is on screen, as markup for somebody else's page. The DOM writes it, so that text stays text.

import { html } from "../view/dom.js";
import { currentParameters, PAGE_NAMES } from "./address.js";
import type { Page } from "./page.js";

const LARGEST_FALLBACK_ORDER = 12;
const FRAME_HEIGHT = 800;

/** The element's own options. The finished square needs no step, and so can take `autoplay` as it is. */
function elementParameters(page: Page): URLSearchParams {
  const parameters = currentParameters(page);
  for (const name of PAGE_NAMES) parameters.delete(name);
  if (page.player.step === page.player.end || page.square.stage) parameters.delete("step");
  return parameters;
}

function fallback({ lesson, player, widget }: Page): HTMLElement {
  const rows = lesson.square.rows(widget.viewer.look.stage?.end ?? player.step);
  return html(
    "table",
    {},
    ...rows.map((row) => html("tr", {}, ...row.map((cell) => html("td", {}, String(cell ?? ""))))),
  );
}

/** `folder` is where the two files are, or "" for beside the author's page. */
export function elementSnippet(page: Page, folder: string): string {
  // In a document of its own, the element is only markup: it does not start.
  const inert = document.implementation.createHTMLDocument();
  const element = inert.createElement("magic-square");
  for (const [name, value] of elementParameters(page)) element.setAttribute(name, value);
  let figure: HTMLElement = element;
  if (page.lesson.square.order <= LARGEST_FALLBACK_ORDER) {
    element.append(fallback(page));
    // Markdown would put a bare custom tag in a paragraph, which cannot hold a table.
    figure = inert.createElement("div");
    figure.append(element);
  }
  return `${html("script", { src: `${folder}magic-square.js` }).outerHTML}\n${figure.outerHTML}`;
}

export function frameSnippet(page: Page, folder: string): string {
  const src = `${folder}embed.html#${elementParameters(page)}`;
  const title = page.words.square(page.lesson.square.order);
  return html("iframe", { src, title, width: "100%", height: FRAME_HEIGHT, frameborder: 0 }).outerHTML;
}
