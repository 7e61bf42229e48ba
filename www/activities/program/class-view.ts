import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { AllWords } from "../../locales/all.js";
import { type Choices, chip, select } from "../../ui/controls.js";
import { save } from "../../ui/save.js";
import { markOf, type Row } from "./class.js";
import { cellsOf, csvOf, fileNameOf, titleOf } from "./class-table.js";

/** More rows than this would slow every key that is typed. */
const MOST_SHOWN = 1000;

export interface ClassView {
  rows: Row[];
  /** Until all files are read and marked. */
  progress: { done: number; count: number } | undefined;
  /** Stands in place of the title. */
  notice: string | undefined;
  opened: Row | undefined;
  methods: Choices;
  expected: string;
  sorted: boolean;
  onExpect(expected: string): void;
  onSort(): void;
  onOpen(row: Row): void;
  /** Left out where the rows are the squares of the pasted text. */
  onRemove: ((row: Row) => void) | undefined;
  onClose(): void;
  onStop(): void;
  /** Given while some files are left unmarked after Stop. */
  onResume: (() => void) | undefined;
}

/** The name's button is for the keyboard; its click reaches the row. A file's first row has the × for all of its rows. */
function line(row: Row, isFirst: boolean, view: ClassView, words: AllWords): TemplateResult {
  const [name, ...cells] = cellsOf(row, words);
  // The next row moves under the pointer, and would get the second click of a double click.
  const remove = (event: MouseEvent) => {
    event.stopPropagation();
    if (event.detail < 2) view.onRemove?.(row);
  };
  const open = (event: MouseEvent) => event.detail < 2 && view.onOpen(row);
  const removal = words.check.program.remove(fileNameOf(row, words));
  return html`<tr data-outcome=${markOf(row)} aria-current=${row === view.opened} @click=${open}>
    <th scope="row"><button type="button">${name}</button
      >${isFirst && view.onRemove ? html`<button type="button" class="remove" aria-label=${removal} title=${removal} @click=${remove}></button>` : nothing}</th>
    ${cells.map((text) => html`<td>${text}</td>`)}
  </tr>`;
}

export function classView(view: ClassView, words: AllWords): TemplateResult {
  const { rows, progress, opened, onRemove } = view;
  const { table } = words.check.compare;
  const download = ({ target }: Event) =>
    save(
      "marks.csv",
      new Blob([csvOf(rows, words)], { type: "text/csv" }),
      words,
      (target as Node).parentNode,
    );
  const status = progress
    ? html`${table.progress(progress.done, progress.count)} <progress max=${progress.count} value=${progress.done}></progress>`
    : titleOf(rows, words);
  const listed = new Set<Row["file"]>();
  const lines = rows.slice(0, MOST_SHOWN).map((row) => {
    const isFirst = !listed.has(row.file);
    listed.add(row.file);
    return guard([row, row === opened, words, isFirst && Boolean(onRemove)], () =>
      line(row, isFirst, view, words),
    );
  });
  const isComplete = rows.length > 0 && !progress && !view.onResume;
  return html`<div id="class" ?data-alone=${!opened}>
    <div class="row">
      <p id="class-status" role="status">${view.notice ?? status}</p>
      ${select(table.expected, view.methods, view.expected, view.onExpect)}
      ${chip(table.sort, view.onSort, view.sorted)}
      <button type="button" class="chip" ?disabled=${!isComplete} @click=${download}>${table.download}</button>
      ${progress ? chip(words.page.labels.stop, view.onStop) : view.onResume && chip(table.resume, view.onResume)}
      ${onRemove || view.notice ? chip(table.close, view.onClose) : nothing}
    </div>
    <div id="class-rows" ?hidden=${rows.length === 0}>
      <table aria-labelledby="class-status">
        <thead><tr>${table.heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
        <tbody>${lines}</tbody>
      </table>
      ${rows.length > MOST_SHOWN ? html`<p>${table.shown(MOST_SHOWN)}</p>` : nothing}
    </div>
  </div>`;
}
