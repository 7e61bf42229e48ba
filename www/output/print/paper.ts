// What goes on paper in place of the screen.

import { html, type TemplateResult } from "lit-html";
import type { AllWords } from "../../locales/all.js";
import type { Shown, ShownTable } from "../../ui/shown.js";
import { handout } from "./handout.js";
import { printedLayers } from "./layers.js";
import { printout } from "./printout.js";
import { worksheet } from "./worksheet.js";

export function paper(shown: Shown, words: AllWords): TemplateResult {
  const sheet = (id: string, content: TemplateResult) => html`<div id=${id} class="printed">${content}</div>`;
  const line = (cells: string[]) => html`<tr>${cells.map((text) => html`<td>${text}</td>`)}</tr>`;
  const table = ({ title, heads, rows }: ShownTable) =>
    sheet(
      "printed-class",
      html`<h2>${title}</h2><table><thead>${line(heads)}</thead><tbody>${rows().map(line)}</tbody></table>`,
    );
  switch (shown.kind) {
    case "nothing":
      return sheet(
        "printout",
        html`<h2>${words.page.labels.title}</h2><p>${shown.reason ?? words.printing.nothing}</p>`,
      );
    case "table":
      return table(shown);
    case "sheet":
      return sheet("worksheet", worksheet(shown, words));
    case "moment":
      return shown.layered
        ? sheet("printed-layers", printedLayers(shown, words))
        : sheet("handout", handout(shown.lesson, shown.view, shown.style, words));
    case "square":
      return shown.table
        ? table(shown.table)
        : sheet("printout", printout((shown.omits === "solution" && shown.asked) || shown, words));
    case "question":
      return sheet("printout", printout(shown, words));
  }
}
