// Chooses the words for a moment, and hands them the engine's numbers.

import type { Lesson, LessonPhase, Rule } from "../engine/lesson.js";
import type { SwapPhase, Words } from "../locales/words.js";
import { addition, magnitude, written } from "./numbers.js";

export interface Narration {
  /** What the step just done did, and by which rule. */
  action: string;
  /** The line of the traditional rhyme. */
  verse: string;
  reason: string;
  /** What comes next, between phases; or that nothing does. */
  outlook: string;
  finished: boolean;
}

export function phaseTitle({ id, kind }: LessonPhase, words: Words): string {
  return kind === "swap" ? words.swaps[id as SwapPhase].title : words.titles[kind];
}

/** Why the constant is what it is. */
export function derivation({ square, first, increment, total }: Lesson, words: Words): string {
  const sum = addition(square.order ** 2, (rank) => first + rank * increment, 3);
  return words.derivation(
    square.order > 1 ? `${sum} = ${written(total)}` : sum,
    square.order,
    written(square.constant),
  );
}

/** Why the phase of this step helps. */
export function reason(lesson: Lesson, index: number, words: Words, base: number): string {
  const { square, first, increment } = lesson;
  const { order } = square;
  const { id, kind, end } = lesson.phaseOf(index);
  const constant = written(square.constant);
  const { balance } = lesson.explain(index);
  if (balance) {
    const { axis, lines, before, after } = balance;
    const name = (line: number) => words.line({ axis, index: line }, base);
    const moved = words.balance(
      [name(lines[0]), name(lines[1])],
      before,
      magnitude(after[0] - before[0]),
      magnitude(after[0]),
    );
    return words.sentences(moved, words.swaps[id as SwapPhase].result);
  }
  if (kind === "mark") return words.markReason(order);
  if (kind === "count")
    return words.countReason(
      constant,
      square.rowSum(0, end) - square.constant,
      square.rowSum(order - 1, end) - square.constant,
    );
  if (order === 1) return derivation(lesson, words);
  const starts = addition(order, (group) => first + group * order * increment, 5);
  const places = addition(order, (place) => place * increment, 5);
  const lines = words.walkReason(order, `(${starts}) + (${places}) = ${constant}`);
  return index === end - 1 ? `${lines}\n${words.walkDiagonals}` : lines;
}

function action(lesson: Lesson, index: number, words: Words, base: number): [action: string, verse?: string] {
  const { step, walk, part = 0 } = lesson.explain(index);
  if (step.kind === "mark") {
    const lines = lesson.phaseOf(index).areas.filter(({ height }) => height === 1);
    return [words.mark(lines.map(({ row }) => row + base))];
  }
  const [row, column] = step.kind === "swap" ? step.cells[0] : step.cell;
  const place = { row: row + base, column: column + base };
  if (step.kind === "swap") {
    const [a, b] = [written(step.values[0]), written(step.values[1])];
    const partner = { row: step.cells[1][0] + base, column: step.cells[1][1] + base };
    return [words.swaps[step.phase as SwapPhase].action({ a, b, part, ...place, partner })];
  }
  if (!step.rule) return [words.count(written(step.value), place)];
  const rule = step.rule as Rule;
  return [words.walk[rule](written(step.value), written(walk?.previous ?? 0)), words.rhyme[rule]];
}

export function narrate(lesson: Lesson, step: number, words: Words, base: number): Narration {
  const finished = step === lesson.square.stepCount;
  const upcoming = lesson.phaseOf(step);
  const ahead = upcoming.start === step ? words.upcoming(phaseTitle(upcoming, words)) : "";
  const outlook = finished ? words.finished(written(lesson.square.constant)) : ahead;
  if (step === 0) {
    const goal = words.goal(written(lesson.first), written(lesson.last));
    return { action: goal, verse: "", reason: derivation(lesson, words), outlook, finished };
  }
  const [done, verse = ""] = action(lesson, step - 1, words, base);
  return {
    action: finished ? words.lastStep + done : done,
    verse,
    reason: reason(lesson, step - 1, words, base),
    outlook,
    finished,
  };
}
