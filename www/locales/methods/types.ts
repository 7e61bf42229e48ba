// The words of a method. Each has a file beside this one, with both languages.

import type { Filling, Lesson, LessonPhase, Rule, Trade } from "../../engine/lesson.js";

/** What every phase knows. */
export interface Facts {
  lesson: Lesson;
  phase: LessonPhase;
  constant: string;
  /** The lines that it works on, as they are labelled: "3, 4 and 8". */
  rows: string;
  columns: string;
}

/** As it is labelled. */
interface Place {
  row: number;
  column: number;
}

export interface Filled extends Facts, Place, Filling {
  value: string;
  previous: string;
  /** It is the last step of its phase. */
  last: boolean;
  rule: Rule;
  /** It is in the block of the number before. */
  stays: boolean;
}

/** A number and where it comes from; where it goes, and the number there, if there is one. */
export interface Swapped extends Facts, Place, Trade {
  value: string;
  other: string;
  partner: Place;
}

export interface PhaseWords<Known> {
  title: string;
  action(facts: Known): string;
  /** Why the phase helps, in a sentence. */
  reason(facts: Known): string;
  verse?(facts: Known): string;
  /** For a pupil who has missed: what the Siamese rule, given in words, means here. */
  hint?(facts: Known, rule: string): string;
}

export interface MethodWords {
  name: string;
  /** For a button. */
  short: string;
  /** Why it suits the order. */
  why(lesson: Lesson): string;
  /** By number, from the facts of each of its phases. A stage left out has the title of its one phase. */
  stages?: Record<number, (first: Facts, ...others: Facts[]) => string>;
  /** How the Siamese rules apply, where they are not for the cells of the whole square. */
  walk?: string;
  /** By id. */
  phases: Record<string, PhaseWords<Filled & Swapped>>;
  /** Said of the square that has just been finished. */
  closing?: { verse: string };
}
