// Chooses the words for a moment, and hands them the engine's numbers.

import type { Lesson, LessonPhase, Rule } from "../engine/lesson.js";
import type { SwapPhase, Words } from "../locales/words.js";
import { addition, magnitude, written } from "./numbers.js";

export interface Narration {
  headline: string;
  /** Paragraphs by kind: the step just done, its line of the rhyme, the reason, and what comes next. */
  details: Partial<Record<"last" | "verse" | "reason" | "outlook", string>>;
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
      constant,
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
  const numberAt = (rank: number) => first + rank * increment;
  if (index < end - 1) {
    const start = index - (index % order);
    return words.runReason(order, written(numberAt(start)), written(numberAt(start + order - 1)));
  }
  // No line breaks inside a bracket.
  const bracket = (term: (index: number) => number) =>
    `(${addition(order, term, 5).replaceAll(" ", "\u00a0")})`;
  const sum = `${bracket((run) => numberAt(run * order))} + ${bracket((place) => place * increment)} = ${constant}`;
  return words.walkReason(order, sum, written(numberAt((end - 1) / 2)));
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
  if (!step.rule && step.value === lesson.last)
    return [words.counted(written(lesson.first), written(lesson.last))];
  if (!step.rule) return [words.count(written(step.value), place)];
  const rule = step.rule as Rule;
  return [words.walk[rule](written(step.value), written(walk?.previous ?? 0)), words.rhyme[rule]];
}

/** Tells of the step just done. When `introducing`, the phase that is about to start comes first. */
export function narrate(
  lesson: Lesson,
  step: number,
  words: Words,
  base: number,
  introducing = false,
): Narration {
  const upcoming = lesson.phaseOf(step);
  const outlook = upcoming.start === step ? words.upcoming(phaseTitle(upcoming, words)) : "";
  if (step === 0) {
    const headline = words.goal(written(lesson.first), written(lesson.last));
    return { headline, details: { reason: derivation(lesson, words), outlook }, finished: false };
  }
  const [done, verse = ""] = action(lesson, step - 1, words, base);
  const last = words.sentences(words.lastStep, done, verse);
  if (introducing && outlook) {
    return {
      headline: outlook,
      details: { reason: reason(lesson, step, words, base), last },
      finished: false,
    };
  }
  const why = reason(lesson, step - 1, words, base);
  return step === lesson.square.stepCount
    ? {
        headline: words.finished(written(lesson.square.constant)),
        details: { last, reason: why },
        finished: true,
      }
    : { headline: done, details: { verse, reason: why, outlook }, finished: false };
}
