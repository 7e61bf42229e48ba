// A question to answer, with Hint and Solution.

import { html, nothing, type TemplateResult } from "lit-html";
import * as v from "valibot";
import { Background } from "../../engine/background.js";
import {
  type Edit,
  type Judged,
  judgeIn,
  judgeRows,
  type Request,
  type Wish,
} from "../../engine/own-square.js";
import type { Area, Cell } from "../../engine/types.js";
import type { Host, Problem } from "../../ui/activity.js";
import { board } from "../../ui/board/board.js";
import { type Prompt, prompt } from "../../ui/board/prompt.js";
import { plain } from "../../ui/controls.js";
import { memo } from "../../ui/memo.js";
import { EDITS, withEdits } from "../../ui/own/draft.js";
import { judgedSubject, onBoard } from "../../ui/own/subject.js";
import { slipOf } from "../../ui/own/verdict.js";
import { Picker } from "../../ui/picker.js";
import type { Embedding, Shown, ShownQuestion } from "../../ui/shown.js";
import { goalLines, type Hint } from "../../ui/solution/narration.js";
import { Solvable } from "../../ui/solution/solvable.js";
import { printedSolution } from "../../ui/solution/solving.js";
import { COUNT } from "../../ui/stored.js";
import { ATTRIBUTES, type Options, pick } from "../../ui/tags.js";
import { areaOf, sameCell } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import { type Question, questionOf } from "./question.js";
import { sheetControls } from "./setup.js";
import { isExam, printedPuzzle } from "./sheet.js";

/** `faults` counts the hints, and the wrong numbers that were left in a cell. */
const ANSWER = v.object({ edits: EDITS, faults: COUNT, sawSolution: v.boolean() });
type Answer = v.InferOutput<typeof ANSWER>;
const FRESH: Answer = { edits: [], faults: 0, sawSolution: false };

/** Each question has its own answer, so that a look at another loses nothing. */
const WORK = v.object({ answers: v.record(v.string(), ANSWER) });
type Work = v.InferOutput<typeof WORK>;

function requestOf({ sum, numbers }: Question, edits: Edit[] = [], wish?: Wish): Request {
  return { purpose: "exercise", edits, sum, numbers, wish };
}

export class Puzzle extends Solvable<Work> {
  private asked: Options = {};
  private question = questionOf({});
  private area: Area | undefined;
  private readonly picker: Picker = new Picker(this.host, () => ({ order: this.asked.order ?? "3" }));
  private readonly examiner = new Background();
  private readonly subjectOf = memo((square: Judged, hint: Hint | undefined) =>
    judgedSubject(square, [
      ...(hint?.focus.length && hint.shapes.some(({ kind }) => kind === "lit")
        ? []
        : shapesOf("lit", square.open.map(areaOf))),
      ...(hint?.shapes ?? shapesOf("wavy", slipOf(square, this.words) ? square.slips.map(areaOf) : [])),
    ]),
  );

  constructor(host: Host) {
    super(host, { answers: {} });
  }

  open(options: Options): void {
    const asked = pick(options, ATTRIBUTES.puzzle);
    // The page's picker tells of a bad order, and keeps the last good one.
    if (this.host.page && !asked.square)
      asked.order = this.picker.admit({ order: asked.order })?.options.order ?? this.asked.order ?? "3";
    const [before, question] = [this.question, questionOf(asked)];
    this.asked = asked;
    if (typeof before !== "function" && before.name === question.name) return;
    this.question = question;
    this.solving.close();
    this.host.forget();
  }

  options(): Options {
    return this.asked;
  }

  override parse(stored: unknown): Work {
    this.solving.close();
    return v.parse(WORK, stored);
  }

  override problem(): Problem | undefined {
    return typeof this.question === "function" ? this.question(this.words) : undefined;
  }

  override settle(): void {
    this.picker.settle();
  }

  /** Whoever opens the solution has finished too. */
  override score(): number | undefined {
    const { question, answer } = this;
    if (typeof question === "function") return undefined;
    const count = question.blanks.length;
    if (answer.sawSolution) return 0;
    return this.square(question).solved ? count / (count + answer.faults) : undefined;
  }

  override rewound({ answers }: Work): Work {
    this.solving.close();
    return this.with({ edits: answers[this.question.name]?.edits ?? [] });
  }

  view(): TemplateResult {
    const { question, asked, words } = this;
    const { page } = this.host;
    const isRefused = typeof question === "function";
    const solution = isRefused ? undefined : this.solving.solution(this.square(question));
    const setup =
      page &&
      html`<div id="setup">${page.modes()}${asked.square || isExam(asked.level) ? nothing : this.picker.view()}</div>`;
    if (solution)
      return html`<div id="puzzle" class="workspace exercise solution">${setup}${this.solving.view(solution)}</div>`;
    // The board's room stays, or the field would jump while a sheet's number is typed.
    return html`<div id="puzzle" class="workspace exercise judged">
      ${setup}
      ${prompt("puzzle-prompt", isRefused ? { headline: question(words).message } : this.task(question))}
      ${isRefused ? html`<div class="board"></div>` : this.board(question)}
      <div class="tools">
        ${this.judging.notice()}
        <div class="row">${isRefused ? nothing : this.buttons(question)}</div>
        ${page && sheetControls(this.host, asked, !isRefused && !asked.square, words)}
      </div>
    </div>`;
  }

  /** The puzzle as it is set, with nothing typed. */
  override shown(): Shown {
    const { question, words, asked } = this;
    const options = isExam(asked.level) ? { ...asked, order: undefined } : asked;
    const embedding: Embedding = {
      name: "puzzle",
      options,
      omits: this.answer.edits.length > 0 ? "answers" : undefined,
    };
    if (typeof question === "function")
      return { kind: "nothing", reason: question(words).message, embedding };
    const { sheet } = question;
    const set = judgeRows(question.rows, requestOf(question));
    const shown: ShownQuestion = {
      ...onBoard(judgedSubject(set), set.rows, words, this.area),
      kind: "question",
      name: sheet ? `puzzle-${sheet.order}-${sheet.level}-${sheet.seed}` : `puzzle-${set.order}`,
      caption: sheet ? plain([this.goal(question)]) : goalLines(question, words),
      solution: () =>
        printedSolution(judgeRows(question.rows, requestOf(question, [], { solution: 0 })), words),
    };
    const solution = this.solving.solution(this.square(question));
    if (solution)
      return { ...this.solving.shown(solution, shown), embedding: { ...embedding, omits: "solution" } };
    if (!sheet) return { ...shown, embedding };
    const { levels, sheet: titleOf } = words.page.puzzle;
    const title = titleOf(sheet.order, levels[sheet.level - 1] ?? "", sheet.seed);
    return {
      ...shown,
      embedding,
      kind: "sheet",
      title,
      tellsSum: sheet.tellsSum,
      puzzle: (index) => printedPuzzle(sheet, index, words),
    };
  }

  private get answer(): Answer {
    return this.work.answers[this.question.name] ?? FRESH;
  }

  private square(question: Question): Judged {
    const { square } = this.judging.read(
      question.rows,
      requestOf(question, this.answer.edits, this.solving.wish),
    );
    if (square instanceof Error) throw square;
    return square;
  }

  private with(changes: Partial<Answer>): Work {
    return { answers: { ...this.work.answers, [this.question.name]: { ...this.answer, ...changes } } };
  }

  private goal({ sheet, sum }: Question): string {
    const { page, solve } = this.words;
    return sheet?.tellsSum ? page.puzzle.goal(sheet.first.constant) : solve.goal(sum.trim());
  }

  private task(question: Question): Prompt {
    const { words } = this;
    const text = words.page.puzzle;
    const square = this.square(question);
    if (square.solved) return { headline: text.solved, solved: true };
    const isMagic = square.verdict === "magic" || square.verdict === "normal";
    const full = isMagic ? words.check.unasked : text.wrong;
    const hasLetters = square.margins.some(([sum]) => /\p{L}/u.test(sum));
    const how = hasLetters
      ? words.solve.puzzle.lettersHow
      : !question.sum
        ? words.solve.puzzle.examHow
        : question.sheet
          ? text.how
          : undefined;
    const slip = slipOf(square, words);
    const advice = slip ? [slip] : (this.solving.hint(square)?.sentences ?? [square.blanks > 0 ? how : full]);
    return {
      headline: this.goal(question),
      details: [...goalLines(question, words).slice(1), ...plain(advice)],
    };
  }

  private board(question: Question): unknown {
    const square = this.square(question);
    const hint = this.solving.hint(square);
    const onEdits = (edits: Edit[], gesture: string | undefined) => {
      const { edits: before } = this.answer;
      if (edits.every((edit) => before.some((old) => String(old) === String(edit)))) return;
      this.solving.close();
      this.change(this.with({ edits: withEdits(before, edits) }), gesture);
    };
    // A pupil who types 12 first types 1, so a wrong number counts only when the cell is left.
    const onLeave = async (cells: Cell[]) => {
      const request = requestOf(question, this.answer.edits, "hint");
      // A sheet's puzzle is forced line by line. An author's may need a search.
      const isQuick = question.sheet || question.rows.length < 5;
      const after = isQuick
        ? judgeRows(question.rows, request)
        : (await judgeIn(this.examiner, question.rows, request)).square;
      const help = after instanceof Error || question !== this.question ? undefined : after.help;
      if (help?.kind === "mistake" && cells.some((cell) => sameCell(cell, help.cell))) this.countFault();
    };
    return board({
      subject: this.subjectOf(square, hint),
      style: { words: this.words, sums: "total", base: 1 },
      focus: hint?.focus,
      topic: `${question.name} ${hint?.focus}`,
      onWindow: (area) => {
        this.area = area;
      },
      typing: {
        editable: (cell) => question.blanks.some((blank) => sameCell(blank, cell)),
        onEdits,
        onLeave,
      },
    });
  }

  private countFault(): void {
    this.note(this.with({ faults: this.answer.faults + 1 }));
  }

  private buttons(question: Question): unknown {
    const { solving } = this;
    const square = this.square(question);
    const help = [
      solving.hintButton(() => this.countFault()),
      solving.solutionButton(this.words.solve.labels.solution, () =>
        this.note(this.with({ sawSolution: true })),
      ),
    ];
    return html`${square.solved ? nothing : help} ${solving.proofButtons(solving.hint(square)?.proofs)} ${this.host.undoButtons()}`;
  }
}
