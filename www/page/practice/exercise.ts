import type { Move } from "../../engine/lesson.js";
import type { Cell } from "../../engine/types.js";
import type { PageWords } from "../../locales/page-words.js";
import type { Words } from "../../locales/words.js";
import type { Subject } from "../../view/board/scene.js";

export interface Task {
  subject: Subject;
  /** The cells to keep in view. */
  focus: Cell[];
  headline: string;
  details: string[];
  solved: boolean;
}

/** Something to do on a board. It knows no DOM. */
export interface Exercise {
  task(words: Words, pageWords: PageWords): Task;
  /** Returns the move to animate, if the pick made one. */
  pick(cell: Cell): Move | undefined;
}
