// What is on screen, as markup for somebody else's page. The DOM writes it, so that text stays text.

import type { Tag } from "../../ui/descriptor.js";
import { boardOf, LARGEST_ON_PAPER, type Shown } from "../../ui/shown.js";
import { html, setAttributes } from "../../view/dom.js";

/** What stands in an element where scripts are stripped. The table is ruled by attributes, which such hosts keep. */
function fallback(shown: Shown): HTMLElement[] {
  const asked = shown.asked ?? boardOf(shown);
  if (!asked || asked.subject.order > LARGEST_ON_PAPER) return [];
  const side = Math.max(40, 12 * asked.subject.digits + 16);
  // Each column and each row needs its size once.
  const cell = (text: string, row: number, column: number) =>
    html("td", { width: row === 0 && side, height: column === 0 && side }, text);
  const lines = asked
    .rows()
    .map((cells, row) =>
      html(
        "tr",
        { align: "center" },
        ...cells.map((value, column) => cell(String(value ?? ""), row, column)),
      ),
    );
  const task = shown.asked?.caption ?? [];
  return [
    ...task.map((sentence) => html("p", {}, sentence)),
    html("table", { border: 1, cellspacing: 0 }, ...lines),
  ];
}

export function elementSnippet(shown: Shown, tags: Tag[], script: string): string {
  // In a document of its own, an element is only markup: it does not start.
  const inert = document.implementation.createHTMLDocument();
  const elements = tags.map(([name, attributes]) => {
    const element = inert.createElement(name);
    setAttributes(element, attributes);
    return element;
  });
  const children = fallback(shown);
  elements[0]?.append(...children);
  const markup = elements.map(({ outerHTML }) => outerHTML).join("\n");
  // Markdown would put a bare custom tag in a paragraph, which cannot hold a table.
  return `${html("script", { src: script }).outerHTML}\n${children.length > 0 ? `<div>${markup}</div>` : markup}`;
}

export function frameSnippet(src: string, title: string, height: number): string {
  return html("iframe", { src, title, width: "100%", height, frameborder: 0 }).outerHTML;
}
