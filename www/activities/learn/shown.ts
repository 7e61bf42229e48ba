import type { Layer } from "../../engine/lesson.js";
import { wordsOf } from "../../locales/all.js";
import type { OnScreen } from "../../ui/shown.js";
import { lookAt, subjectOf } from "../../view/board/subjects.js";
import type { Style } from "../../view/board/table.js";
import type { State } from "../../page/page.js";
import { lessonOf, shownOptions, stageOf, stepOf, writtenOptions } from "./learn.js";

/** The margins as the user has chosen them. Beside code, rows and columns count from 0. */
export function styleOf(state: State): Style {
  const sums = (shownOptions(state.learn).sums || "difference") as Style["sums"];
  return { words: wordsOf(state), sums, base: state.learn.code ? 0 : 1 };
}

export function lessonOnScreen(state: State): OnScreen {
  const [lesson, stage, step] = [lessonOf(state), stageOf(state), stepOf(state)];
  const { square, phases } = lesson;
  const options = writtenOptions(state);
  const pace = options.pace === "phase" ? "phase" : "step";
  const view = {
    step,
    look: stage ? "figure" : lookAt(lesson, { step, pace, intro: Boolean(options.intro) }),
    path: Boolean(options.path),
    colors: options.colors && options.colors !== "none" ? (options.colors as Layer) : undefined,
  } as const;
  // The finished square needs no step, and so can take `autoplay` as it is.
  if (stage || step === (phases.find(({ id }) => id === options.to)?.end ?? square.stepCount))
    delete options.step;
  return {
    subject: subjectOf(lesson, view),
    style: styleOf(state),
    area: state.learn.area,
    options,
    rows: () => square.rows(step),
    toText: (format, finished) => square.toText(format, finished ? undefined : step),
    moment: { lesson, view, stage, pace },
  };
}
