// What is on screen, as markup for somebody else's page. The DOM writes it, so that text stays text.

import type { Attributes } from "../../ui/square/options.js";
import type { OnScreen } from "../../ui/shown.js";
import { html, setAttributes } from "../../view/dom.js";

const LARGEST_FALLBACK_ORDER = 12;
const FRAME_HEIGHT = 800;

function table({ rows }: OnScreen, attributes = {}): HTMLElement {
  const lines = rows().map((row) => html("tr", {}, ...row.map((cell) => html("td", {}, String(cell ?? "")))));
  return html("table", attributes, ...lines);
}

/** A square with blanks means little without its question. */
function question({ task = [] }: OnScreen): string {
  return task.map((sentence) => `${html("p", {}, sentence).outerHTML}\n`).join("");
}

/** Ruled by attributes, which blog editors keep where they strip styles. */
export function tableSnippet(shown: OnScreen): string {
  return question(shown) + table(shown, { border: 1, cellspacing: 0, cellpadding: 8 }).outerHTML;
}

/** `folder` is where the two files are, or "" for beside the author's page. */
export function elementSnippet(shown: OnScreen, options: Attributes, folder: string): string {
  // In a document of its own, the element is only markup: it does not start.
  const inert = document.implementation.createHTMLDocument();
  const element = inert.createElement("magic-square");
  setAttributes(element, options);
  let figure: HTMLElement = element;
  if (shown.subject.order <= LARGEST_FALLBACK_ORDER) {
    element.append(table(shown));
    // Markdown would put a bare custom tag in a paragraph, which cannot hold a table.
    figure = inert.createElement("div");
    figure.append(element);
  }
  return `${html("script", { src: `${folder}magic-square.js` }).outerHTML}\n${question(shown)}${figure.outerHTML}`;
}

export function frameSnippet(shown: OnScreen, options: Attributes, folder: string): string {
  const { subject, style } = shown;
  const src = `${folder}embed.html#${new URLSearchParams(options)}`;
  const title = style.words.square(subject.order);
  return (
    question(shown) +
    html("iframe", { src, title, width: "100%", height: FRAME_HEIGHT, frameborder: 0 }).outerHTML
  );
}
