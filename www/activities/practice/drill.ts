// The pupil takes the method's steps. The counting and the marks, which ask for no thought, are given.

import type { Lesson, Move } from "../../engine/lesson.js";
import type { Cell } from "../../engine/types.js";
import { wordsOf } from "../../locales/all.js";
import { written } from "../../locales/notation.js";
import { lessonOf } from "../learn/learn.js";
import { patch } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import type { Prompt } from "../../ui/board/prompt.js";
import { areaOf, type Subject, sameCell } from "../../view/board/scene.js";
import { shapesOf, subjectOf } from "../../view/board/subjects.js";
import { phaseTitle, tell } from "../../view/caption/narration.js";

export interface Drill {
  step: number;
  misses: Cell[];
  revealed: boolean;
  firstTry: number;
}

function startOf({ phases }: Lesson): number {
  return phases.find(({ kind }) => kind !== "count" && kind !== "mark")?.start ?? 0;
}

function nameOf({ square }: Lesson): string {
  return `${square.method} ${square.order}`;
}

function fresh(lesson: Lesson): Drill {
  return { step: startOf(lesson), misses: [], revealed: false, firstTry: 0 };
}

export function drillOf(state: State): Drill {
  const lesson = lessonOf(state);
  return state.practice.drills[nameOf(lesson)] ?? fresh(lesson);
}

function change(state: State, changes: Partial<Drill>): State {
  const drills = { ...state.practice.drills, [nameOf(lessonOf(state))]: { ...drillOf(state), ...changes } };
  return patch(state, "practice", { drills });
}

/** The cells that a step starts from, which are lit, and the one that the pupil must find. */
function questionAt(lesson: Lesson, index: number): { move: Move; given: Cell[]; answer: Cell } | undefined {
  if (index < startOf(lesson) || index >= lesson.square.stepCount) return undefined;
  const move = lesson.explain(index);
  const { step, walk } = move;
  if ("cells" in step) return { move, given: [step.cells[0]], answer: step.cells[1] };
  return "cell" in step ? { move, given: walk ? [walk.from] : [], answer: step.cell } : undefined;
}

export function restartDrill(state: State): State {
  return change(state, fresh(lessonOf(state)));
}

export function reveal(state: State): State {
  return change(state, { revealed: true });
}

export function pickInDrill(state: State, cell: Cell): State {
  const lesson = lessonOf(state);
  const { step, misses, revealed, firstTry } = drillOf(state);
  const question = questionAt(lesson, step);
  if (!question) return state;
  if (sameCell(question.answer, cell)) {
    const unaided = misses.length === 0 && !revealed;
    return change(state, {
      step: step + 1,
      misses: [],
      revealed: false,
      firstTry: firstTry + Number(unaided),
    });
  }
  // A pupil touches the lit number, or what has just been put down, to think from there.
  const last = questionAt(lesson, step - 1);
  const placed = last ? [last.answer, ...(last.move.step.kind === "swap" ? last.given : [])] : [];
  if ([...question.given, ...placed].some((other) => sameCell(other, cell))) return state;
  return change(state, { misses: [...misses, cell], revealed: revealed || misses.length > 0 });
}

/** What the board shows and the prompt says, and the step that was taken last. */
export function drillTask(
  state: State,
): Prompt & { subject: Subject; focus: Cell[]; move: Move | undefined } {
  const [lesson, words] = [lessonOf(state), wordsOf(state)];
  const text = words.page.drill;
  const { step, misses, revealed, firstTry } = drillOf(state);
  const [done, count] = [step - startOf(lesson), lesson.square.stepCount - startOf(lesson)];
  const move = questionAt(lesson, step - 1)?.move;
  const question = questionAt(lesson, step);
  if (!question)
    return {
      subject: subjectOf(lesson, { step }),
      focus: [],
      move,
      headline: text.score(firstTry, count),
      solved: true,
    };

  const { given, answer } = question;
  const ask = { swap: text.askSwap, move: text.askMove }[question.move.step.kind as string] ?? text.askFill;
  const phase = lesson.phaseOf(step);
  const named = phase.partner ?? question.move.rule;
  const general = named ? words.page.rules[named] : text.bringIn(lesson.order);
  const rule = tell(lesson, step, words, 1).hint(general);
  const shapes = [
    ...shapesOf("lit", given.map(areaOf)),
    ...shapesOf("active", given.map(areaOf)),
    ...shapesOf("miss", misses.map(areaOf)),
    ...shapesOf("answer", revealed ? [areaOf(answer)] : []),
  ];
  const praise = done > 0 ? text.right : "";
  const feedback = misses.length > 0 ? text.miss(rule) : revealed ? rule : praise;
  return {
    subject: subjectOf(lesson, { step, shapes }),
    focus: revealed ? [answer, ...given] : given.length > 0 ? given : [answer],
    move,
    headline: ask(written(question.move.values[0] ?? "")),
    details: [
      `${phaseTitle(lesson, phase, words)} · ${text.progress(done, count)}`,
      words.sentences(feedback, revealed ? text.answer(answer[0] + 1, answer[1] + 1) : ""),
    ],
  };
}
