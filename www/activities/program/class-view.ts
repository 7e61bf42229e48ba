import { html, nothing, type TemplateResult } from "lit-html";
import { methodNames } from "../../engine/finding.js";
import { type AllWords, wordsOf } from "../../locales/all.js";
import { save } from "../../output/share/download.js";
import { memo } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { act, does, takesValue } from "../../page/store.js";
import { chip, select } from "../../ui/controls.js";
import { type Cells, cellsOf, csvOf } from "./class-table.js";
import {
  expect,
  isOpen,
  listsText,
  type MarkedRow,
  MOST_FILES,
  openRow,
  outcomeOf,
  rowsOf,
  showsClassAlone,
  sortRows,
  takeClass,
} from "./class.js";

/** More rows than this would slow every key that is typed. */
const MOST_SHOWN = 1000;

const worded = memo((rows: MarkedRow[], words: AllWords) =>
  rows.slice(0, MOST_SHOWN).map((row): [MarkedRow, Cells] => [row, cellsOf(row, words)]),
);

function open(row: MarkedRow, { currentTarget }: Event): void {
  act(openRow, row);
  // The table has made room for the square, which on a phone is still out of sight.
  (currentTarget as Element).scrollIntoView({ block: "nearest" });
  document.getElementById("verdict")?.scrollIntoView({ block: "nearest" });
}

/** The button is for the keyboard; its click reaches the row. */
function line(state: State, [row, [name, ...cells]]: [MarkedRow, Cells]): TemplateResult {
  return html`<tr data-outcome=${outcomeOf(row)} aria-current=${isOpen(state, row)} @click=${(event: Event) => open(row, event)}>
    <th scope="row"><button type="button">${name}</button></th>${cells.map((text) => html`<td>${text}</td>`)}
  </tr>`;
}

function status(state: State, rows: MarkedRow[]): unknown {
  const { table } = wordsOf(state).check.compare;
  const { files, marked, offered } = state.marking;
  if (offered && offered > MOST_FILES) return table.tooMany(offered, MOST_FILES);
  const [done, count] = offered ? [0, offered] : [marked.length, files.length];
  if (done < count)
    return html`${table.progress(done, count)} <progress max=${count} value=${done}></progress>`;
  return table.title(rows.length, rows.filter((row) => outcomeOf(row) === "exact").length);
}

export function printedClass(state: State): TemplateResult {
  const [words, rows] = [wordsOf(state), rowsOf(state)];
  const line = (cells: string[]) => html`<tr>${cells.map((text) => html`<td>${text}</td>`)}</tr>`;
  return html`<h2>${status(state, rows)}</h2>
    <table><thead>${line(words.check.compare.table.heads)}</thead><tbody>${rows.map((row) => line(cellsOf(row, words)))}</tbody></table>`;
}

export function classView(state: State): unknown {
  const { files, marked, offered, opened, expected = "", sorted } = state.marking;
  const isText = listsText(state);
  if (!isText && !offered && files.length === 0) return nothing;
  const words = wordsOf(state);
  const { table } = words.check.compare;
  const rows = rowsOf(state);
  const choices: [string, string][] = [
    ["", table.anyMethod],
    ["default", table.defaultMethod],
    ...methodNames().map((method): [string, string] => [method, words.method(method).short]),
  ];
  const download = () => save("marks.csv", new Blob([csvOf(rows, words)], { type: "text/csv" }));
  return html`<div id="class" ?data-alone=${showsClassAlone(state)} data-showing=${isText ? "text" : opened === undefined ? "table" : "file"}>
    <div class="row">
      <p id="class-status" role="status">${status(state, rows)}</p>
      ${select(table.expected, choices, expected, takesValue(expect))}
      ${chip(table.sort, does(sortRows, !sorted), sorted)}
      <button type="button" class="chip" ?disabled=${rows.length === 0 || marked.length < files.length} @click=${download}>${table.download}</button>
      ${isText && !offered ? nothing : chip(table.close, does(takeClass, []))}
    </div>
    <div id="class-rows" ?hidden=${rows.length === 0}>
      <table aria-labelledby="class-status">
        <thead><tr>${table.heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
        <tbody>${worded(rows, words).map((row) => line(state, row))}</tbody>
      </table>
      ${rows.length > MOST_SHOWN ? html`<p>${table.shown(MOST_SHOWN)}</p>` : nothing}
    </div>
  </div>`;
}
