// A square as a plain table, for somebody else's page or document.

import type { Value } from "../view/board/scene.js";
import { html } from "../view/dom.js";

/** Word takes no more columns than 63. */
export const LARGEST_TABLE = 63;

/** It is ruled and sized by attributes, which a host that strips styles keeps. */
export function tableOf(rows: Value[][]): HTMLElement {
  const texts = rows.map((cells) => cells.map((value) => String(value ?? "")));
  const side = Math.max(40, ...texts.flat().map(({ length }) => 12 * length + 16));
  // Each column and each row needs its size once.
  const cell = (text: string, row: number, column: number) =>
    html("td", { width: row === 0 && side, height: column === 0 && side }, text);
  const lines = texts.map((cells, row) =>
    html("tr", { align: "center" }, ...cells.map((text, column) => cell(text, row, column))),
  );
  return html("table", { border: 1, cellspacing: 0 }, ...lines);
}

/** The markup for the clipboard. An office program wants each cell told how to stand, and that `1/2` is no date. */
export function pastedTable(rows: Value[][]): string {
  const table = tableOf(rows);
  for (const cell of table.querySelectorAll("td")) {
    const isText = !/^-?[\d.]*$/.test(cell.textContent ?? "");
    cell.setAttribute("align", "center");
    cell.setAttribute("valign", "middle");
    cell.setAttribute(
      "style",
      `border:1px solid #000;text-align:center${isText ? ';mso-number-format:"\\@"' : ""}`,
    );
  }
  table.setAttribute("style", "border-collapse:collapse;page-break-inside:avoid");
  return table.outerHTML;
}
