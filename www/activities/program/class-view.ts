import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { AllWords } from "../../locales/all.js";
import { type Choices, chip, select } from "../../ui/controls.js";
import { save } from "../../ui/save.js";
import { outcomeOf, type Row } from "./class.js";
import { cellsOf, csvOf } from "./class-table.js";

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
}

export function titleOf(rows: Row[], words: AllWords): string {
  return words.check.compare.table.title(
    rows.length,
    rows.filter((row) => outcomeOf(row) === "exact").length,
  );
}

/** The name's button is for the keyboard; its click reaches the row. */
function line(row: Row, view: ClassView, words: AllWords): TemplateResult {
  const [name, ...cells] = cellsOf(row, words);
  const remove = (event: Event) => {
    event.stopPropagation();
    view.onRemove?.(row);
  };
  const removal = words.check.program.remove(row.file.name || name);
  return html`<tr data-outcome=${outcomeOf(row)} ?data-crashed=${row.crash} aria-current=${row === view.opened} @click=${() => view.onOpen(row)}>
    <th scope="row"><button type="button">${name}</button
      >${view.onRemove && html`<button type="button" class="remove" aria-label=${removal} title=${removal} @click=${remove}></button>`}</th>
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
  const lines = rows
    .slice(0, MOST_SHOWN)
    .map((row) => guard([row, row === opened, words, Boolean(onRemove)], () => line(row, view, words)));
  return html`<div id="class" ?data-alone=${!opened}>
    <div class="row">
      <p id="class-status" role="status">${view.notice ?? status}</p>
      ${select(table.expected, view.methods, view.expected, view.onExpect)}
      ${chip(table.sort, view.onSort, view.sorted)}
      <button type="button" class="chip" ?disabled=${rows.length === 0 || progress} @click=${download}>${table.download}</button>
      ${progress && onRemove ? chip(words.page.labels.stop, view.onStop) : onRemove || view.notice ? chip(table.close, view.onClose) : nothing}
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
