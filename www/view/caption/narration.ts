// Chooses the words for a moment, and hands them the engine's numbers.

import type { Lesson, LessonPhase, Move, Rule, Stage } from "../../engine/lesson.js";
import type { Facts, Filled } from "../../locales/methods/types.js";
import { addition, magnitude, written } from "../../locales/notation.js";
import type { Words } from "../../locales/words.js";

export interface Narration {
  headline: string;
  /** Paragraphs by kind: the step just done, its line of the rhyme, the reason, and what comes next. */
  details: Partial<Record<"last" | "verse" | "reason" | "outlook", string>>;
  finished: boolean;
}

/** What there is to say about one step. */
interface Telling {
  action: string;
  /** Why its phase helps. */
  reason: string;
  verse?: string | undefined;
  hint?: (rule: string) => string;
}

function present<T>(words: T | undefined, { id }: LessonPhase): T {
  if (!words) throw new Error(`the phase ${id} has no words`);
  return words;
}

export function phaseTitle({ square }: Lesson, phase: LessonPhase, words: Words): string {
  const { fills, swaps, mark } = words.method(square.method);
  return present(fills[phase.id] ?? swaps?.[phase.id] ?? mark, phase).title;
}

export function stageTitle(lesson: Lesson, { number, start }: Stage, words: Words): string {
  const { stages } = words.method(lesson.square.method);
  return stages?.[number - 1] ?? phaseTitle(lesson, lesson.phaseOf(start), words);
}

/** Why the order takes its method. */
export function suitability({ square: { order, method } }: Lesson, words: Words): string {
  return words.method(method).why(order, Math.floor(order / 4));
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

/** What a phase does for the two lines that one of its swaps trades between. */
function trade({ balance }: Move, { constant, base }: Facts, words: Words): string {
  if (!balance) return "";
  const { axis, lines, before, after } = balance;
  const name = (line: number) => words.line({ axis, index: line }, base);
  return words.balance(
    [name(lines[0]), name(lines[1])],
    constant,
    before,
    magnitude(after[0] - before[0]),
    magnitude(after[0]),
    before[0] * after[0] < 0n,
  );
}

export function tell(lesson: Lesson, index: number, words: Words, base: number): Telling {
  const { square, first, increment } = lesson;
  const { fills, swaps, mark } = words.method(square.method);
  const phase = lesson.phaseOf(index);
  const facts: Facts = {
    lesson,
    phase,
    base,
    order: square.order,
    constant: written(square.constant),
    numberAt: (rank) => first + rank * increment,
  };
  const move = lesson.explain(index);
  const { step, walk, part = 0, rank = 0, sign = "" } = move;
  const place = ([row, column]: [number, number]) => ({ row: row + base, column: column + base });

  if (step.kind === "mark") {
    const { action, reason } = present(mark, phase);
    return { action: action(facts), reason: reason(facts) };
  }
  if (step.kind === "swap") {
    const { action, result } = present(swaps?.[phase.id], phase);
    const [a, b] = [written(step.values[0]), written(step.values[1])];
    return {
      action: action({ ...facts, a, b, part, ...place(step.cells[0]), partner: place(step.cells[1]) }),
      reason: words.sentences(trade(move, facts, words), result(facts)),
    };
  }
  const { action, reason, hint } = present(fills[phase.id], phase);
  const filled: Filled = {
    ...facts,
    ...place(step.cell),
    rank,
    sign,
    value: written(step.value),
    previous: written(walk?.previous ?? 0),
    last: index === phase.end - 1,
    rule: step.rule as Rule,
    stays: walk?.stays ?? false,
  };
  return {
    action: action(filled),
    reason: reason(filled),
    verse: filled.stays ? undefined : words.rhyme[filled.rule],
    hint: (rule) => hint?.(filled, rule) ?? rule,
  };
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
  const outlook = upcoming.start === step ? words.upcoming(phaseTitle(lesson, upcoming, words)) : "";
  if (step === 0) {
    const headline = words.goal(written(lesson.first), written(lesson.last));
    return { headline, details: { reason: derivation(lesson, words), outlook }, finished: false };
  }
  const { action, reason, verse = "" } = tell(lesson, step - 1, words, base);
  const last = words.sentences(words.lastStep, action, verse);
  if (introducing && outlook) {
    return {
      headline: outlook,
      details: { reason: tell(lesson, step, words, base).reason, last },
      finished: false,
    };
  }
  return step === lesson.square.stepCount
    ? {
        headline: words.finished(written(lesson.square.constant)),
        details: { last, reason },
        finished: true,
      }
    : { headline: action, details: { verse, reason, outlook }, finished: false };
}
