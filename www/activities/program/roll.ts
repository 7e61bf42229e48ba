// The class in Program: files join it and leave it, and its table opens one of them.

import { nothing } from "lit-html";
import { type Expected, methodNames } from "../../engine/finding.js";
import type { Method } from "../../engine/types.js";
import type { AllWords } from "../../locales/all.js";
import type { Host } from "../../ui/activity.js";
import type { Choices } from "../../ui/controls.js";
import { MOST_FILES, type NamedFile } from "../../ui/files.js";
import { memo } from "../../ui/memo.js";
import { type Draft, draftOf, LONG_TEXT, textOf } from "../../ui/own/draft.js";
import { byOutcome, type ClassFile, Marker, type Row, readFiles } from "./class.js";
import { classView } from "./class-view.js";
import type { Work } from "./work.js";

/** What the class needs of Program. */
interface Owner {
  work(): Work;
  expected(): Expected | undefined;
  /** Whether the text on the board holds several squares. */
  hasSeveral(): boolean;
  change(changes: Partial<Work>): void;
}

export function methodChoices(methods: Method[], words: AllWords): Choices {
  return methods.map((method) => [method, words.method(method).short]);
}

function placeOf(files: ClassFile[], { name, text }: ClassFile): number {
  return files.findIndex((old) => old.name === name && old.text === text);
}

export class Roll {
  /** The number of files that are being read, and of those that were refused for being too many. */
  private arriving = 0;
  private refused = 0;
  private arrivals = new AbortController();
  private readonly marker = new Marker(() => this.host.redraw());
  /** Rewriting a long text at each key is slow, so its rows show the edits only once another row is opened. */
  private readonly pastedText = memo(({ text, index, edits }: Draft) =>
    text.length > LONG_TEXT ? text : textOf(text, index, edits),
  );
  private readonly pastedFile = memo((text: string): ClassFile => ({ name: "", text }));

  constructor(
    private readonly host: Host,
    private readonly owner: Owner,
  ) {}

  /** A file that is there already, by name and text, is not listed twice. One that comes alone is opened. */
  async add(input: NamedFile[]): Promise<void> {
    const count = this.owner.work().files.length + this.arriving + input.length;
    this.refused = count > MOST_FILES ? count : 0;
    if (this.refused) return this.host.redraw();
    this.arriving += input.length;
    this.host.redraw();
    const { signal } = this.arrivals;
    const read = await readFiles(input, this.owner.work().files, signal);
    this.arriving -= input.length;
    if (signal.aborted) return this.host.redraw();
    const { files: kept, opened } = this.owner.work();
    const files = [...kept, ...read.filter((file) => placeOf(kept, file) < 0)];
    const [only, second] = read;
    this.owner.change({ files, opened: only && !second ? { file: placeOf(files, only), index: 0 } : opened });
  }

  /** Marking goes on when the rows are next asked for. */
  pause(): void {
    this.marker.stop();
  }

  /** The pasted text has rows too, beside files or if it holds several squares. */
  marks(): { rows: Row[]; done: number; count: number } {
    const { files, pasted, sorted } = this.owner.work();
    const isListed = /\S/.test(pasted.text) && (files.length > 0 || this.owner.hasSeveral());
    const all = isListed ? [...files, this.pastedFile(this.pastedText(pasted))] : files;
    const { rows, done } = this.marker.rowsOf(all, this.owner.expected());
    return { rows: sorted ? rows.sort(byOutcome) : rows, done, count: all.length + this.arriving };
  }

  view(words: AllWords): unknown {
    const { files, opened, pasted, sorted } = this.owner.work();
    const { table } = words.check.compare;
    const { rows, done, count } = this.marks();
    if (count === 0 && !this.refused) return nothing;
    const isOpen = ({ file, index = 0 }: Row) =>
      opened ? file === files[opened.file] && index === opened.index : !file.name && index === pasted.index;
    return classView(
      {
        rows,
        progress: done < count ? { done, count } : undefined,
        notice: this.refused ? table.tooMany(this.refused, MOST_FILES) : undefined,
        opened: rows.find(isOpen),
        methods: [
          ["", table.anyMethod],
          ["default", table.defaultMethod],
          ...methodChoices(methodNames(), words),
        ],
        expected: this.owner.expected() ?? "",
        sorted,
        onExpect: (method) => this.host.choose({ method: method || undefined }),
        onSort: () => this.change({ sorted: !sorted }),
        onOpen: (row) => this.open(row),
        onRemove: files.length + this.arriving > 0 ? (row) => this.remove(row) : undefined,
        // A refusal is closed first, so that the class behind it is not lost.
        onClose: () => (this.refused ? this.change({}) : this.keep(() => false)),
        onStop: () => this.stop(rows),
      },
      words,
    );
  }

  private change(changes: Partial<Work>): void {
    this.refused = 0;
    this.owner.change(changes);
  }

  private keep(stays: (file: ClassFile) => boolean): void {
    this.change({ files: this.owner.work().files.filter(stays), opened: undefined });
  }

  private remove({ file }: Row): void {
    if (file.name) this.keep((other) => other !== file);
    else this.change({ pasted: draftOf("") });
  }

  /** The files that are not marked yet leave the class. Undo brings them back. */
  private stop(rows: Row[]): void {
    const marked = new Set(rows.map(({ file }) => file));
    this.arrivals.abort();
    this.arrivals = new AbortController();
    this.marker.stop();
    this.keep((file) => marked.has(file));
  }

  private open({ file, index = 0 }: Row): void {
    const { files, pasted } = this.owner.work();
    const moved = () => draftOf(textOf(pasted.text, pasted.index, pasted.edits), index);
    if (file.name) this.change({ opened: { file: files.indexOf(file), index } });
    else this.change({ opened: undefined, pasted: index === pasted.index ? pasted : moved() });
    // The table has made room for the square, which on a phone is still out of sight.
    const verdict = this.host.element.querySelector("#verdict");
    if (verdict) this.host.page?.reveal(verdict);
  }
}
