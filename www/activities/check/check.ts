// Check: a person's square, with its verdict, a hint, a solution or an arrangement.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as v from "valibot";
import type { Turn } from "../../engine/compare.js";
import { attempt } from "../../engine/error.js";
import {
  type Edit,
  isBinary,
  type Judged,
  type JudgedText,
  judge,
  rewritten,
  withOtherOrder,
} from "../../engine/own-square.js";
import { wholeNumber } from "../../engine/typed.js";
import type { Area } from "../../engine/types.js";
import { wordError } from "../../locales/index.js";
import { Activity, type Host, type Problem } from "../../ui/activity.js";
import { board } from "../../ui/board/board.js";
import { type Prompt, prompt } from "../../ui/board/prompt.js";
import { type Choices, chip, menu, select, withValue } from "../../ui/controls.js";
import type { NamedFile } from "../../ui/files.js";
import { memo } from "../../ui/memo.js";
import { withEdits } from "../../ui/own/draft.js";
import { Judging, Unread } from "../../ui/own/judging.js";
import { judgedSubject } from "../../ui/own/subject.js";
import { TextBox, textIn } from "../../ui/own/text-box.js";
import { failureOf } from "../../ui/own/verdict.js";
import type { Embedding, Shown } from "../../ui/shown.js";
import type { Solution } from "../../ui/solution/lesson.js";
import type { Hint } from "../../ui/solution/narration.js";
import { Solving } from "../../ui/solution/solving.js";
import { notOneOf } from "../../ui/square/settings.js";
import type { Options } from "../../ui/tags.js";
import { listFromAddress, listToAddress, textFromAddress } from "../../ui/written.js";
import { areaOf } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import type { Turning } from "../../view/board/turning.js";
import { clamp, times } from "../../view/math.js";
import type { Command } from "../../view/player/keys.js";
import { GALLERY } from "./gallery.js";
import { shownSquare } from "./shown.js";
import { isEmpty, verdictOf } from "./verdict.js";
import {
  askedOf,
  authorsFault,
  EMPTY_ORDERS,
  NO_CLUES,
  NO_EDITS,
  sourceOf,
  WORK,
  type Work,
  withText,
  ZEROS,
} from "./work.js";

export class Check extends Activity<Work> {
  /** Why a file could not take the text's place. */
  private refusal: Error | "several" | undefined;
  /** The work that the options made, while the reader has not changed it. */
  private opened: Work | undefined;
  /** The cells of the last text that could be read. */
  private lastRows: Judged["rows"] = [];
  private hasBadZeros = false;
  private area: Area | undefined;
  private turning: Turning | undefined;
  private readonly solving = new Solving(this.host);
  private readonly box = new TextBox(
    (text, typed) => this.readText(text, typed),
    (files) => this.take(files),
  );
  private readonly judging = new Judging(this.host, () => this.solving.close());
  private readonly faultOf = memo(authorsFault);
  private readonly subjectOf = memo((square: Judged, hint: Hint | undefined) =>
    judgedSubject(square, hint?.shapes ?? shapesOf("active", (square.mend?.cells ?? []).map(areaOf))),
  );

  constructor(host: Host) {
    super(host, { ...withText(""), ...NO_CLUES });
  }

  open({ square, sum, numbers, zeros, solution, example }: Options): void {
    this.settle();
    this.solving.close();
    // After a reload the text says more than the address: its title, or other squares.
    if (square) this.judging.readNow(...askedOf(this.work));
    const isNew = square ? square !== this.options().square : !this.host.page && this.opened === this.work;
    const next = { ...this.work, ...(isNew && withText(square ? textFromAddress(square) : "")) };
    if (square || sum || numbers || !this.host.page)
      Object.assign(next, { sum: sum ?? "", numbers: listFromAddress(numbers ?? "") });
    const knownZeros = ZEROS.find((known) => known === zeros);
    this.hasBadZeros = Boolean(zeros) && !knownZeros;
    if (square) next.zeros = knownZeros;
    if (JSON.stringify({ ...next, text: 0 }) !== JSON.stringify({ ...this.work, text: 0 }) || isNew) {
      if (this.work.text || this.work.edits.length > 0) this.host.remember();
      this.opened = this.work = next;
    }
    const step = wholeNumber(solution ?? "");
    if (step !== undefined) this.solving.open(clamp((wholeNumber(example ?? "") ?? 1) - 1, 0, 1000), step);
  }

  options(): Options {
    const { square, solution } = this;
    const { sum, numbers, zeros } = this.withNamedSum;
    const { example } = this.solving;
    return {
      square: square && !isEmpty(square) && !this.judging.isBehind ? square.address : undefined,
      sum: sum.trim() || undefined,
      numbers: listToAddress(numbers) || undefined,
      zeros: square?.zeros && zeros,
      solution: solution && String(this.solving.stepIn(solution)),
      example: solution && example > 0 ? String(example + 1) : undefined,
    };
  }

  /** An element's attributes all hold, bad ones too, unless the square on its board is the reader's own. */
  override adjust(changes: Options, given: Options): void {
    if (!this.host.page && (this.work === this.opened || "square" in changes)) this.open(given);
    else super.adjust(changes);
  }

  override parse(stored: unknown): Work {
    const work = v.parse(WORK, stored);
    this.tidy();
    return work;
  }

  /** The reader's own slips are no fault of the element. */
  override problem(): Problem | undefined {
    if (this.hasBadZeros)
      return { code: "invalid-option", message: wordError(notOneOf("zeros", ZEROS), this.words) };
    return this.work === this.opened ? this.faultOf(this.work, this.reading.square, this.words) : undefined;
  }

  override take(input: string | NamedFile[]): void {
    if (typeof input === "string") this.box.take(input);
    else if (input.length > 1 && this.host.page) this.host.page.visit("program", {}, input);
    else if (input.length > 1) this.refuse("several");
    else if (input[0])
      textIn(input[0].file).then(
        (text) => this.box.take(text),
        (error) => this.refuse(error),
      );
  }

  override settle(): void {
    this.box.settle();
  }

  override connect(): void {
    this.judging.stop();
  }

  override drawn(): void {
    this.solving.drawn();
  }

  override pause(): void {
    this.solving.pause();
  }

  override commands(): ((command: Command) => boolean) | undefined {
    return this.solving.commands();
  }

  override rewound(work: Work): Work {
    this.tidy();
    return work;
  }

  view(): TemplateResult {
    const { work, words, square, solution } = this;
    const { labels } = words.page;
    const sizes = EMPTY_ORDERS.map((order): Choices[number] => [`${order}`, `${order} × ${order}`]);
    const empty = menu("check-blank", labels.blankGrid, sizes, (order) =>
      this.change({ ...withText("", Number(order)), ...NO_CLUES }),
    );
    const draft = work.edits.length > 0 ? { ...work, text: sourceOf(work) } : work;
    const box = this.box.view(draft, "check", words.check.placeholder, words, empty, this.host.undoButtons());
    const content = solution
      ? this.solving.view(solution, () => this.keep(solution))
      : html`${square && this.board(square)} ${prompt("verdict", this.verdict())} <div id="check-tools" class="tools">${this.judging.notice()}${this.tools()}</div>`;
    return html`<div class="workspace check ${solution ? "solution" : "judged"}">${box}${content}</div>`;
  }

  override shown(): Shown {
    this.judging.readNow(...askedOf(this.work, this.solving.wish));
    const { square, solution, withNamedSum: work } = this;
    const options = this.options();
    const isQuestion =
      square?.offer === "solve" && square.blanks > 0 && !square.always && options.square !== undefined;
    const embedding: Embedding = {
      name: isQuestion ? "puzzle" : "check",
      // A puzzle would read each 0 as a number.
      options:
        isQuestion && square.zeros === "blank"
          ? { ...options, square: options.square?.replace(/(^|[,;])0(?=[,;]|$)/g, "$1") }
          : options,
      omits: solution ? "solution" : !options.square && /\S/.test(work.text) ? "text" : undefined,
    };
    if (!square) return { kind: "nothing", embedding };
    const shown = shownSquare(square, work, this.solving.example, this.area, this.words);
    return {
      ...(solution ? this.solving.shown(solution, shown.kind === "question" ? shown : undefined) : shown),
      embedding,
    };
  }

  protected override change(changes: Partial<Work>, gesture?: string): void {
    this.tidy();
    super.change(changes, gesture);
  }

  /** Drops what belonged to the work as it was. */
  private tidy(): void {
    this.refusal = undefined;
    this.box.cancel();
    this.solving.close();
  }

  private get reading(): JudgedText {
    return this.judging.read(...askedOf(this.work, this.solving.wish));
  }

  private get square(): Judged | undefined {
    const { square } = this.reading;
    return square instanceof Error || this.refusal ? undefined : square;
  }

  /** Until Line sum is typed into, it has the sum that the text names. */
  private get withNamedSum(): Work {
    const named = this.square?.namedSum;
    return named && !this.work.sum ? { ...this.work, sum: named } : this.work;
  }

  private get solution(): Solution | undefined {
    return this.square && this.solving.solution(this.square);
  }

  private refuse(refusal: Error | "several"): void {
    this.refusal = refusal;
    this.host.redraw();
  }

  private readText(text: string, typed: boolean): void {
    // What is no text must not push the user's own out of the box. A workbook shows that in its first bytes.
    const start = typed ? undefined : judge(text.slice(0, 2000), {}).square;
    if (start && isBinary(start)) this.refuse(start);
    else
      this.change(
        { ...withText(text), ...(!(typed && this.keepsClues(text)) && NO_CLUES) },
        typed ? "text" : undefined,
      );
  }

  /** A sum or a list stays while its square is retyped cell by cell, but is not for the next square. */
  private keepsClues(text: string): boolean {
    if (!this.work.sum && !this.work.numbers) return false;
    const before = this.square?.rows ?? this.lastRows;
    const { square } = this.judging.read(...askedOf({ ...this.work, ...withText(text) }));
    this.lastRows = square instanceof Error ? before : square.rows;
    if (square instanceof Error || !before.flat().some(Boolean)) return !(square instanceof Unread);
    const changed = square.rows.flatMap((cells, row) =>
      cells.filter((cell, column) => cell !== before[row]?.[column]),
    );
    return changed.length < 2 && square.order === before.length;
  }

  /** Writes the edits into the text, and then these; and turns the square. */
  private rewrite(more: Edit[], turn?: Turn, index = this.work.index): void {
    const { work } = this;
    const text = attempt(() => rewritten(sourceOf(work), work.index, withEdits(work.edits, more), turn));
    if (typeof text === "string") this.change({ text, edits: NO_EDITS, index });
  }

  /** The answer takes the question's place, to be edited, turned or shared. */
  private keep({ worked: { script } }: Solution): void {
    const { order, cells } = script;
    this.rewrite(cells.map(({ text }, index) => [[Math.floor(index / order), index % order], text]));
  }

  private board(square: Judged): unknown {
    const { text, index, edits } = this.work;
    const hint = this.solving.hint(square);
    return board({
      subject: this.subjectOf(square, hint),
      style: { words: this.words, sums: "total", base: 1 },
      // The window stays where the user is typing.
      focus: hint?.focus ?? (edits.length > 0 ? [] : square.mend?.cells),
      topic: [index, hint?.focus, text.length, text.slice(0, 1000)].join(),
      turning: this.turning,
      onWindow: (area) => {
        this.area = area;
      },
      typing: {
        onEdits: (more, gesture) => this.change({ edits: withEdits(this.work.edits, more) }, gesture),
        onSquare: (text) => this.take(text),
      },
    });
  }

  private verdict(): Prompt {
    const { words, refusal } = this;
    const square = refusal ?? this.reading.square;
    if (square === "several") return { headline: words.check.oneFile };
    return square instanceof Error
      ? failureOf(square, words)
      : verdictOf(square, this.solving.hint(square), words);
  }

  private tools(): TemplateResult {
    const { square, words, work } = this;
    const { check } = words;
    const { page } = this.host;
    const { titles } = this.reading;
    const squares = titles.map((title, index): Choices[number] => [
      `${index}`,
      title ?? check.compare.table.numbered(index + 1),
    ]);
    const choose = (index: string) =>
      work.edits.length > 0
        ? this.rewrite([], "none", Number(index))
        : this.change({ index: Number(index), zeros: undefined });
    const toProgram = () => page?.visit("program", {}, this.box.text({ ...work, text: sourceOf(work) }));
    const toOtherOrder = () => this.change({ text: withOtherOrder(work.text, work.index), zeros: undefined });
    const hasClues = Boolean(this.withNamedSum.sum || work.numbers);
    return html`${titles.length > 1 ? html`<div class="row">${select(check.chooseSquare, squares, `${work.index}`, choose)}</div>` : nothing}
      ${
        square?.otherOrder
          ? html`<p id="other-order">${check.mayBePadding(square.order, square.otherOrder)} <button type="button" @click=${toOtherOrder}>${check.readAs(square.otherOrder)}</button></p>`
          : nothing
      }
      ${square && (hasClues || !isEmpty(square)) ? this.solveTools(square, hasClues) : nothing}
      ${
        page && (square?.replays || titles.length > 1)
          ? html`<p id="to-program">${check.fromProgram} <button type="button" @click=${toProgram}>${check.toProgram}</button></p>`
          : nothing
      }
      ${
        page &&
        html`<div id="gallery" class="row">
          <span>${words.page.labels.famous}</span>
          ${GALLERY.map(([name, text]) => chip(check.gallery[name].name, () => this.take(text)))}
          ${chip(check.birthday, () => page.visit("birthday", {}))}
        </div>`
      }`;
  }

  private solveTools(square: Judged, hasClues: boolean): TemplateResult {
    const { solving, words } = this;
    const { labels, turnNames } = words.solve;
    const { offer, zeros, always } = square;
    const turn = (turn: string) => {
      this.turning = { turn: turn as Turn, delay: 0 };
      this.rewrite([], turn as Turn);
    };
    const switchZeros = () => this.change({ zeros: zeros === "blank" ? "number" : "blank" });
    return html`<div id="solve">
      <div class="row">
        ${offer === "solve" && !always ? [solving.hintButton(), solving.solutionButton(labels.solution)] : nothing}
        ${always ? solving.solutionButton(labels.tryValue) : nothing}
        ${offer === "arrange" ? solving.solutionButton(labels.arrange) : nothing}
        ${square.order > 1 && !square.isList ? menu("turn", labels.turn, Object.entries(turnNames), turn) : nothing}
        ${zeros && !square.isList ? chip(words.check.zeroIsNumber, switchZeros, zeros === "number") : nothing}
      </div>
      <div class="row">${solving.proofButtons(solving.hint(square)?.proofs)}</div>
      ${offer === "solve" || hasClues ? this.clueFields(square.order) : nothing}
    </div>`;
  }

  private clueFields(order: number): TemplateResult {
    const text = this.words.solve;
    // A space keeps the text's own sum from coming back into a field that was emptied.
    const enter = (name: "sum" | "numbers", typed: string) =>
      this.change({ [name]: typed || (name === "sum" && this.square?.namedSum ? " " : "") }, name);
    const field = (
      name: "sum" | "numbers",
      placeholder: string,
    ) => html`<label class=${name}>${text.labels[name]}<input
      id="solve-${name}" type="text" class="chip" autocomplete="off" spellcheck="false" placeholder=${placeholder}
      .value=${live(this.withNamedSum[name].trimStart())} @input=${withValue((typed) => enter(name, typed))}></label>`;
    const holdToNormal = () => this.change({ numbers: times(order ** 2, (index) => index + 1).join(" ") });
    return html`<div class="row clues">
      ${field("sum", text.labels.unknown)}
      <div class="list">${field("numbers", text.labels.anyNumbers)} ${chip(text.oneTo(order ** 2), holdToNormal)}</div>
    </div>`;
  }
}
