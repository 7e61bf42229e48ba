// The one answer that Share, Export, Print and Present get when they ask what is being shown.

import { checkOnScreen } from "../activities/check/shown.js";
import type { Sheet } from "../activities/puzzle/puzzle.js";
import type { Attributes } from "./square/options.js";
import type { Lesson, Stage, View } from "../engine/lesson.js";
import type { Area, Format } from "../engine/types.js";
import { lessonOnScreen } from "../activities/learn/shown.js";
import { practiceOnScreen } from "../page/practice/on-screen.js";
import type { State } from "../page/page.js";
import type { Subject, Value } from "../view/board/scene.js";
import type { Style } from "../view/board/table.js";
import type { Pace } from "../view/player/pace.js";

export interface OnScreen {
  /** The square with its highlights, as the board has it. */
  subject: Subject;
  style: Style;
  /** The cells on show, which are fewer than all in a window. */
  area: Area | undefined;
  /** What makes a `<magic-square>` show the same, if anything does. */
  options: Attributes | undefined;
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
  /** What is asked, if it is a question. It is the caption too. */
  task?: string[] | undefined;
  /** If it is a moment of a solution, the square that was asked. */
  question?: OnScreen | undefined;
}

const TABS = { learn: lessonOnScreen, practice: practiceOnScreen, check: checkOnScreen };

/** Nothing, where a text cannot be read or a puzzle cannot be made. */
export function onScreen(state: State): OnScreen | undefined {
  return TABS[state.shell.tab](state);
}
