// The exercise, for Share, Export and Print. None of them gives an answer away.

import { windowOf } from "../../ui/solution/solving.js";
import { drillOf, drillTask } from "../../activities/practice/drill.js";
import { puzzleQuestion, sheetOf } from "../../activities/puzzle/puzzle.js";
import { boardOf, dealOf, gameTask } from "../../activities/tiles/game.js";
import { wordsOf } from "../../locales/all.js";
import type { OnScreen } from "../../ui/shown.js";
import { goalLines, plain } from "../../ui/solution/narration.js";
import { squareOnScreen } from "../../ui/square-shown.js";
import { styleOf } from "../../activities/learn/shown.js";
import { lessonOf, writtenOptions } from "../../activities/learn/learn.js";
import type { State } from "../page.js";

function drillOnScreen(state: State): OnScreen {
  const [{ square }, { step }, { subject, headline }] = [lessonOf(state), drillOf(state), drillTask(state)];
  const { order, method, first, increment, lang, theme, sums } = writtenOptions(state);
  return {
    name: `practice-${square.order}-${square.method}-step-${step}`,
    subject,
    style: { ...styleOf(state), base: 1 },
    area: windowOf(state, square.order),
    options: Object.fromEntries(
      Object.entries({ order, method, first, increment, step: String(step), lang, theme, sums }).filter(
        ([, value]) => value,
      ),
    ),
    caption: plain([headline]),
    rows: () => square.rows(step),
    toText: (format) => square.toText(format, step),
  };
}

export function practiceOnScreen(state: State): OnScreen | undefined {
  const { mode } = state.practice;
  if (mode === "drill") return drillOnScreen(state);
  if (mode === "free") {
    const [{ subject, headline, solved }, { order, tiles }] = [gameTask(state), dealOf(state)];
    const task = solved
      ? undefined
      : goalLines({ sum: subject.constant ?? "", numbers: tiles.join("; ") }, wordsOf(state));
    return {
      ...squareOnScreen(state, `free-play-${order}`, subject, boardOf(state).rows, task ?? plain([headline])),
      task,
    };
  }
  const sheet = sheetOf(state);
  if (sheet instanceof Error) return undefined;
  const { subject, headline } = puzzleQuestion(state, sheet);
  const task = plain([headline]);
  const name = `puzzle-${sheet.order}-${sheet.level}-${sheet.seed}`;
  return { ...squareOnScreen(state, name, subject, sheet.first.given, task), task, sheet };
}
