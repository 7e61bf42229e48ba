// Check: a person's square, with its verdict, a hint, a solution or an arrangement.

import { html, type TemplateResult } from "lit-html";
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
} from "../../engine/own-square.js";
import { wholeNumber } from "../../engine/typed.js";
import type { Area } from "../../engine/types.js";
import { wordError } from "../../locales/index.js";
import type { Host, Problem } from "../../ui/activity.js";
import { board } from "../../ui/board/board.js";
import { type Prompt, prompt } from "../../ui/board/prompt.js";
import { type Choices, menu } from "../../ui/controls.js";
import type { NamedFile } from "../../ui/files.js";
import { memo } from "../../ui/memo.js";
import { withEdits } from "../../ui/own/draft.js";
import { Unread } from "../../ui/own/judging.js";
import { judgedSubject } from "../../ui/own/subject.js";
import { TextBox, textIn } from "../../ui/own/text-box.js";
import { failureOf } from "../../ui/own/verdict.js";
import type { Embedding, Shown } from "../../ui/shown.js";
import type { PlayableSolution } from "../../ui/solution/lesson.js";
import type { Hint } from "../../ui/solution/narration.js";
import { Solvable } from "../../ui/solution/solvable.js";
import { notOneOf } from "../../ui/square/settings.js";
import type { Options } from "../../ui/tags.js";
import { listFromAddress, listToAddress, textFromAddress } from "../../ui/written.js";
import { areaOf } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import { type Turning, turnedCell } from "../../view/board/turning.js";
import { clamp } from "../../view/math.js";
import { shownSquare } from "./shown.js";
import { toolsView } from "./tools.js";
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
  withTyped,
  ZEROS,
} from "./work.js";

export class Check extends Solvable<Work> {
  /** Why a file could not take the text's place. */
  private refusal: Error | "several" | undefined;
  /** The work that the options made, while the reader has not changed it. */
  private opened: Work | undefined;
  /** The cells of the last text that could be read. */
  private lastRows: Judged["rows"] = [];
  private hasBadZeros = false;
  private area: Area | undefined;
  private turning: Turning | undefined;
  private readonly box = new TextBox(
    (text, typed) => this.readText(text, typed),
    (files) => this.take(files),
  );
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
    // Numbers to arrange stay in one row, or their link would open as a square that is wrong.
    const address = square?.isList ? square.address?.replace(/;/g, ",") : square?.address;
    return {
      square: square && !isEmpty(square) && !this.judging.isBehind ? address : undefined,
      sum: sum.trim() || undefined,
      numbers: listToAddress(numbers) || undefined,
      zeros: square?.zeros && zeros,
      solution: solution && String(this.solving.stepIn(solution)),
      example: solution && example > 0 ? String(example + 1) : undefined,
    };
  }

  /** An element opens all its attributes anew. But once the reader has changed the square, only a new `square` replaces it. */
  override adjust(changes: Options, given: Options): void {
    if (!this.host.page && (this.work === this.opened || "square" in changes)) this.open(given);
    else super.adjust(changes);
  }

  override parse(stored: unknown): Work {
    const work = v.parse(WORK, stored);
    this.tidy();
    return work;
  }

  /** Only an author's bad attribute is an error of the element. What the reader has typed never is. */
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

  private get solution(): PlayableSolution | undefined {
    return this.square && this.solving.solution(this.square);
  }

  private refuse(refusal: Error | "several"): void {
    this.refusal = refusal;
    this.host.redraw();
  }

  private readText(text: string, typed: boolean): void {
    // A binary file, such as a workbook, must not replace the user's text. Its first bytes are enough to tell.
    const start = typed ? undefined : judge(text.slice(0, 2000), {}).square;
    if (start && isBinary(start)) this.refuse(start);
    else
      this.change(
        { ...withText(text), ...(!(typed && this.keepsClues(text)) && NO_CLUES) },
        typed ? "text" : undefined,
      );
  }

  /** The sum and the list stay if the new text changes at most one cell. More than that is another square. */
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

  /** Writes the edits into the text, and then these. */
  private rewrite(more: Edit[], index = this.work.index): void {
    const { work } = this;
    const text = attempt(() => rewritten(sourceOf(work), work.index, withEdits(work.edits, more)));
    if (typeof text === "string") this.change({ text, edits: NO_EDITS, index, zeros: undefined });
  }

  /** The edits turn apart from the text, or a pupil's wrong answer would become a part of the question. */
  private turn(turn: Turn): void {
    const { work, square } = this;
    const text = attempt(() => rewritten(sourceOf(work), work.index, [], turn));
    if (!square || typeof text !== "string") return;
    const edits = work.edits.map(([cell, typed]): Edit => [turnedCell(cell, turn, square.order), typed]);
    this.turning = { turn, delay: 0 };
    this.change({ text, edits });
  }

  /** The answer takes the question's place, to be edited, turned or shared. */
  private keep({ worked: { script } }: PlayableSolution): void {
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
        onEdits: (more, gesture) => this.change(withTyped(this.work, square, more), gesture),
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

  private tools(): unknown {
    const { work } = this;
    return toolsView(
      {
        square: this.square,
        titles: this.reading.titles,
        work: this.withNamedSum,
        solving: this.solving,
        page: this.host.page,
        text: () => this.box.text({ ...work, text: sourceOf(work) }),
        take: (text) => this.take(text),
        change: (changes, gesture) => this.change(changes, gesture),
        chooseSquare: (index) =>
          work.edits.length > 0 ? this.rewrite([], index) : this.change({ index, zeros: undefined }),
        turn: (turn) => this.turn(turn),
      },
      this.words,
    );
  }
}
