import type { Margin } from "../engine/lesson.js";
import { methodsIn } from "./methods/index.js";
import { gap } from "./notation.js";
import type { Words } from "./words.js";

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const verdict = ([, difference, state]: Margin): string =>
  difference === "0" ? (state === "right" ? "just right" : "not full yet") : gap.en(difference);
const asSentence = (_: unknown, message: string): string => `${capital(message)}.`;

export const en: Words = {
  tag: "en",
  sentences: (...sentences) => sentences.join(" ").trim(),
  method: methodsIn("en"),

  goal: (first, last) =>
    `Place the numbers **${first}** to **${last}** so that every row, column and diagonal has the same sum.`,
  derivation: (sum, order, constant) =>
    `${sum}, shared among ${order} ${order === 1 ? "row" : "rows"}: the constant is **${constant}**.`,
  rhyme: {},
  balance: ([a, b], constant, before, moved, left, overshot) =>
    `${capital(a)} was ${gap.en(before[0])} and ${b} was ${gap.en(before[1])}, against ${constant}. This phase ${overshot ? `moves ${moved}, which is ${left} too much` : left ? `closes ${moved} of that gap, leaving ${left}` : `closes that gap of ${moved}`}.`,
  upcoming: (title) => `Next: ${title.charAt(0).toLowerCase()}${title.slice(1)}.`,
  finished: (constant) => `A magic square: every row, column and diagonal adds up to **${constant}**.`,
  lastStep: "Last step:",
  figure: (stage, title) => `**Stage ${stage}.** ${title}`,
  outlines: { wavy: "Wavy box", single: "Thin box", bold: "Bold box" },

  square: (order) => `Square of order ${order}`,
  line: ({ axis, index }, base) =>
    axis === "diagonal" ? `diagonal from the top ${index ? "right" : "left"}` : `${axis} ${index + base}`,
  margin: (line, margin) => `${capital(line)} adds up to ${margin[0]}, ${verdict(margin)}`,
  addition: (line, sum, margin) => `${capital(line)}: ${sum}, ${verdict(margin)}`,
  marginKey: {
    difference: (constant) => `Margins: how far each line's sum is from ${constant}`,
    total: (constant) => `Margins: each line's sum. The aim is ${constant}`,
  },
  window: ({ height, width }, order) =>
    `${height} × ${width} of ${order} × ${order} cells. Drag to see more.`,
  overview: {
    picture:
      "The whole square. Darker numbers are written later; yellow turns to blue along each row or run.",
    row: "Row",
    column: "Column",
    range: (least, greatest) => `Type a whole number from ${least} to ${greatest}.`,
  },
  position: (step, stepCount) => `Step ${step} of ${stepCount}`,
  controls: {
    start: "Start",
    previousPhase: "Previous phase",
    previous: "Previous step",
    play: "Play",
    pause: "Pause",
    next: "Next step",
    nextPhase: "Next phase",
    end: "End",
    timeline: "Timeline",
    speed: "Speed",
  },
  errors: {
    "invalid-order": () => "An order is a whole number: 1, or from 3 to 1,000,000.",
    "no-such-square": () =>
      "There is no magic square of order 2. The top row a\u00a0+\u00a0b and the left column a\u00a0+\u00a0c would need the same sum, so b and c would be the same number.",
    "too-large": ({ limit }) => `That is too large: the order can be at most ${limit?.toLocaleString("en")}.`,
    "wrong-method": asSentence,
    "invalid-option": (_, message) => `${message}.`,
    "out-of-range": (_, message) => `${message}.`,
    "not-initialized": asSentence,
    "wasm-unavailable": ({ directive }) =>
      directive
        ? `This site's Content-Security-Policy blocks WebAssembly. Add '${directive}' to its script-src.`
        : "This needs WebAssembly, which is turned off here. Turn it on in the browser's security settings, or use a recent Chrome, Edge, Firefox or Safari.",
  },
};
