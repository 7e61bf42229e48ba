// How long things take at speed 1, in milliseconds.

import type { Lesson, LessonPhase } from "../../engine/lesson.js";

const UNHURRIED = { count: 0, walk: 1500, mark: 1500, swap: 1400 };
const COUNTING = 2000;
const SLOWEST_COUNT = 140;
const WHOLE_LESSON = 55_000;

export const SWEEP = 1200;
export const REST_BEFORE_LOOP = 2000;

/** A step taken by hand. */
export function stepTime(phase: LessonPhase): number {
  return UNHURRIED[phase.kind];
}

/** A step during play. Long phases hurry most, so that short ones are seen and any order takes a minute at most. */
export function playTime(lesson: Lesson, phase: LessonPhase): number {
  const length = phase.end - phase.start;
  if (phase.kind === "count") return Math.min(SLOWEST_COUNT, COUNTING / length);
  const share = ({ kind, start, end }: LessonPhase) => (kind === "count" ? 0 : Math.log2(1 + end - start));
  const shares = lesson.phases.reduce((sum, other) => sum + share(other), 0);
  return Math.min(stepTime(phase), (WHOLE_LESSON * share(phase)) / shares / length);
}
