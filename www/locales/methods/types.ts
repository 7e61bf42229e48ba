// The words of a method. Each has a file beside this one, with both languages.

import type { Lesson, LessonPhase, Rule } from "../../engine/lesson.js";

/** What every step knows. */
export interface Facts {
  lesson: Lesson;
  phase: LessonPhase;
  order: number;
  constant: string;
  /** The label of the first row and column. */
  base: number;
  /** The number that is written after `rank` others. */
  numberAt(rank: number): number;
}

/** As it is labelled. */
interface Place {
  row: number;
  column: number;
}

export interface Filled extends Facts, Place {
  value: string;
  previous: string;
  rank: number;
  /** It is the last step of its phase. */
  last: boolean;
  rule: Rule;
  /** It is in the block of the number before. */
  stays: boolean;
  /** The letter of its block. */
  sign: string;
}

interface Swapped extends Facts, Place {
  a: string;
  b: string;
  partner: Place;
  /** Which of the phase's rectangles the swap is in. */
  part: number;
}

export interface FillWords {
  title: string;
  action(facts: Filled): string;
  reason(facts: Filled): string;
  /** For a pupil who has missed: what the Siamese rule, given in words, means here. */
  hint?(facts: Filled, rule: string): string;
}

interface MarkWords {
  title: string;
  action(facts: Facts): string;
  reason(facts: Facts): string;
}

interface SwapWords {
  title: string;
  action(facts: Swapped): string;
  /** Follows the sentence on the two lines that trade. */
  result(facts: Facts): string;
}

export interface MethodWords {
  name: string;
  /** For a button. */
  short: string;
  /** Why it suits an order, which is 4k and a rest. */
  why(order: number, k: number): string;
  /** Left out, each stage has the title of its one phase. */
  stages?: string[];
  /** How the Siamese rules apply, where they are not for the cells of the whole square. */
  walk?: string;
  /** By the id of their phase. */
  fills: Record<string, FillWords>;
  mark?: MarkWords;
  swaps?: Record<string, SwapWords>;
}
