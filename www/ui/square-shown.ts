import { windowOf } from "./solution/solving.js";
import { attempt } from "../engine/error.js";
import { lessonFrom } from "../engine/lesson.js";
import { largestSolvable, squareText } from "../engine/own-square.js";
import { wordsOf } from "../locales/all.js";
import type { State } from "../page/page.js";
import type { Subject, Value } from "../view/board/scene.js";
import type { OnScreen } from "./shown.js";
import { squareToAddress } from "./written.js";

/** The element is not told the sum. Where it would guess another, it shows no margins. */
function elementOptions(state: State, constant: string | undefined, rows: Value[][]): OnScreen["options"] {
  if (rows.length > largestSolvable()) return undefined;
  const square = squareToAddress(rows);
  const still = attempt(() => lessonFrom(square));
  if (still instanceof Error) return undefined;
  const { lang, theme } = state.learn.options;
  return { square, sums: still.constant === constant ? "total" : "none", lang, ...(theme ? { theme } : {}) };
}

/** A square that is no moment of a method. */
export function squareOnScreen(
  state: State,
  name: string,
  subject: Subject,
  rows: Value[][],
  caption: string[],
  sum = subject.constant,
): OnScreen {
  return {
    name,
    subject,
    style: { words: wordsOf(state), sums: "total", base: 1 },
    area: windowOf(state, subject.order),
    options: elementOptions(state, sum, rows),
    caption,
    rows: () => rows,
    toText: (format) => squareText(rows, format),
  };
}
