// The one answer that Share, Export, Print and Present get when they ask what is being shown.

import type { Attributes } from "../element/options.js";
import type { Lesson, Stage, View } from "../engine/lesson.js";
import type { Area, Format } from "../engine/types.js";
import type { Subject, Value } from "../view/board/scene.js";
import type { Style } from "../view/board/table.js";
import type { Pace } from "../view/player/pace.js";
import { lessonOnScreen } from "./learn/on-screen.js";
import { type Sheet, sheetOf } from "./practice/puzzles.js";
import type { State } from "./state.js";

export interface OnScreen {
  /** The square with its highlights, as the board has it. */
  subject: Subject;
  style: Style;
  /** The cells on show, which are fewer than all in a window. */
  area: Area | undefined;
  /** What makes a `<magic-square>` show the same. */
  options: Attributes;
  rows(): Value[][];
  toText(format: Format, finished: boolean): string;
  /** If it is a moment of a lesson, or the figure of a stage. */
  moment?: { lesson: Lesson; view: View; stage: Stage | undefined; pace: Pace };
  /** If it is not: the stem of its file's name, and what is said of it. */
  name?: string;
  caption?: string[];
  /** If it has blanks to be solved. */
  solution?(): { subject: Subject; sentences: string[] };
  /** If it is a puzzle, the sheet that it is the first of. */
  sheet?: Sheet | undefined;
}

export function onScreen(state: State): OnScreen {
  const inPuzzles = state.shell.tab === "practice" && state.practice.mode === "puzzles";
  const sheet = inPuzzles ? sheetOf(state) : undefined;
  return { ...lessonOnScreen(state), sheet: sheet instanceof Error ? undefined : sheet };
}
