import { cellsOf, type Lesson, type Move, type Rule } from "../../engine/lesson.js";
import type { Cell } from "../../engine/types.js";
import { written } from "../../locales/notation.js";
import type { PageWords } from "../../locales/page-words.js";
import type { Words } from "../../locales/words.js";
import { areaOf, sameCell } from "../../view/board/scene.js";
import { shapesOf, subjectOf } from "../../view/board/subjects.js";
import { phaseTitle, tell } from "../../view/caption/narration.js";
import type { Exercise, Task } from "./exercise.js";

/** The pupil takes the method's steps. The counting and the marks, which ask for no thought, are given. */
export class Drill implements Exercise {
  private readonly start: number;
  private step: number;
  private misses: Cell[] = [];
  private revealed = false;
  private firstTry = 0;

  constructor(private readonly lesson: Lesson) {
    this.start = lesson.phases.find(({ kind }) => kind === "walk" || kind === "swap")?.start ?? 0;
    this.step = this.start;
  }

  private get move(): Move | undefined {
    return this.step < this.lesson.square.stepCount ? this.lesson.explain(this.step) : undefined;
  }

  reveal(): void {
    this.revealed = true;
  }

  pick(cell: Cell): Move | undefined {
    const { move } = this;
    if (!move) return undefined;
    if (
      !cellsOf(move.step)
        .slice(-1)
        .some((answer) => sameCell(answer, cell))
    ) {
      this.misses.push(cell);
      this.revealed ||= this.misses.length > 1;
      return undefined;
    }
    if (this.misses.length === 0 && !this.revealed) this.firstTry++;
    this.step++;
    this.misses = [];
    this.revealed = false;
    return move;
  }

  task(words: Words, pageWords: PageWords): Task {
    const { lesson, step, move, misses, revealed } = this;
    const count = lesson.square.stepCount - this.start;
    if (!move || move.step.kind === "mark") {
      const subject = subjectOf(lesson, { step });
      return {
        subject,
        focus: [],
        headline: pageWords.score(this.firstTry, count),
        details: [],
        solved: true,
      };
    }

    const phase = lesson.phaseOf(step);
    const { given, answer, question } =
      move.step.kind === "swap"
        ? {
            given: [move.step.cells[0]],
            answer: move.step.cells[1],
            question: pageWords.askSwap(written(move.step.values[0])),
          }
        : {
            given: move.walk ? [move.walk.from] : [],
            answer: move.step.cell,
            question: pageWords.askFill(written(move.step.value)),
          };
    const general = pageWords.rules[phase.partner ?? ((move.step.kind === "fill" && move.step.rule) as Rule)];
    const rule = tell(lesson, step, words, 1).hint?.(general) ?? general;
    const shapes = [
      ...shapesOf("lit", given.map(areaOf)),
      ...shapesOf("active", given.map(areaOf)),
      ...shapesOf("miss", misses.map(areaOf)),
      ...shapesOf("answer", revealed ? [areaOf(answer)] : []),
    ];
    const praise = step > this.start ? pageWords.right : "";
    const feedback = misses.length > 0 ? pageWords.miss(rule) : revealed ? rule : praise;
    return {
      subject: subjectOf(lesson, {
        step,
        shapes,
        highlights: phase.kind === "walk" ? [["upcoming", phase]] : [],
      }),
      focus: revealed ? [answer, ...given] : given.length > 0 ? given : [answer],
      headline: question,
      details: [
        `${phaseTitle(lesson, phase, words)} · ${pageWords.progress(step - this.start, count)}`,
        words.sentences(feedback, revealed ? pageWords.answer(answer[0] + 1, answer[1] + 1) : ""),
      ],
      solved: false,
    };
  }
}
