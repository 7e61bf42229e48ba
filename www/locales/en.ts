import type { Margin } from "../engine/lesson.js";
import type { Words } from "./words.js";

const gap = (difference: bigint | string): string =>
  `${difference}`.startsWith("-") ? `${`${difference}`.slice(1)} short` : `${difference} over`;
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const verdict = ([, difference, state]: Margin): string =>
  difference === "0" ? (state === "right" ? "just right" : "not full yet") : gap(difference);
const asSentence = (_: unknown, message: string): string => `${capital(message)}.`;

export const en: Words = {
  tag: "en",
  sentences: (...sentences) => sentences.join(" ").trim(),
  methods: {
    siamese: { name: "The Siamese method", stages: ["Walk up and to the right"] },
    "double-flip": {
      name: "The double flip",
      stages: ["Count, row by row", "Reverse the middle rows", "Reverse the middle columns"],
    },
    jing: {
      name: "The 井 (jǐng) method",
      stages: [
        "Count, and draw the 井",
        "Swap the rectangles through the center",
        "Mend the side columns and most rows",
        "Mend what is left",
      ],
    },
  },
  titles: { count: "Count, row by row", walk: "Walk up and to the right", mark: "Draw the 井" },

  goal: (first, last) =>
    `Place the numbers **${first}** to **${last}** so that every row, column and diagonal has the same sum.`,
  derivation: (sum, order, constant) =>
    `${sum}, shared among ${order} ${order === 1 ? "row" : "rows"}: the constant is **${constant}**.`,
  count: (value, { row, column }) =>
    `Write **${value}** in row ${row}, column ${column}: count from left to right, row by row.`,
  counted: (first, last) => `Count from **${first}** to **${last}**, left to right and row by row.`,
  countReason: (constant, top, bottom) =>
    `Counting alone brings both diagonals to ${constant}. But it leaves the top row ${gap(top)} and the bottom row ${gap(bottom)}, and the columns uneven too.`,
  walk: {
    start: (value) => `Start with **${value}** in the middle of the top row.`,
    diagonal: (value, previous) => `**${value}** goes one up and one to the right of ${previous}.`,
    "wrap-top": (value, previous) =>
      `Up and right of ${previous} is off the top, so **${value}** drops to the bottom of the next column.`,
    "wrap-right": (value, previous) =>
      `Up and right of ${previous} is off the right side, so **${value}** goes to the left end of the row above.`,
    blocked: (value, previous) =>
      `Up and right of ${previous} is already taken, so **${value}** goes directly below ${previous}.`,
    corner: (value, previous) =>
      `Up and right of ${previous} is off the corner, so **${value}** goes directly below ${previous}.`,
  },
  rhyme: {},
  runReason: (order, from, to) =>
    `The numbers go in runs of ${order}. This run, ${from} to ${to}, puts exactly one in every row and every column.`,
  walkReason: (order, sum, middle) =>
    `Every row and column has one number from each run of ${order}, each from a different place in its run:\n${sum}.\nOn a diagonal, opposite numbers balance around ${middle}.`,
  mark: ([near, far]) =>
    `Draw the **井** along rows ${near} and ${far} and columns ${near} and ${far}. No number moves.`,
  markReason: (order) =>
    `Two mirror lines even out by trading half of their numbers, and half of ${order} is ${order / 2}, an odd number. The rectangles beside the 井 will trade ${order / 2 - 1}; the 井 sees to the rest.`,
  swaps: {
    "flip-rows": {
      title: "Reverse the middle rows",
      action: ({ a, b, row }) => `Swap **${a}** and **${b}**: row ${row} is reversed, left to right.`,
      result: "By its end, every column is right.",
    },
    "flip-columns": {
      title: "Reverse the middle columns",
      action: ({ a, b, column }) => `Swap **${a}** and **${b}**: column ${column} is turned upside down.`,
      result: "By its end, every row is right.",
    },
    rectangles: {
      title: "Swap the rectangles through the center",
      action: ({ a, b, part }) =>
        `Swap **${a}** and **${b}** through the center: the ${part ? "left and right" : "top and bottom"} rectangles trade places.`,
      result: "By its end, every row and column off the 井 is closer.",
    },
    "row-sides": {
      title: "Swap the ends of three rows",
      action: ({ a, b, row }) =>
        `Swap **${a}** and **${b}**: the two ends of row ${row}, outside the 井, trade places.`,
      result: "By its end, the side columns are right.",
    },
    "row-centers": {
      title: "Swap the centers of the 井 rows",
      action: ({ a, b, row, partner }) =>
        `Swap **${a}** and **${b}**: the centers of the 井 rows, ${row} and ${partner.row}, trade places.`,
      result: "By its end, the two 井 rows are closer.",
    },
    "left-column": {
      title: "Turn the left 井 column over",
      action: ({ a, b, column }) =>
        `Swap **${a}** and **${b}**: column ${column} turns upside down, except where it crosses the 井 rows.`,
      result: "By its end, every row off the 井 is right.",
    },
    "column-centers": {
      title: "Swap the centers of the 井 columns",
      action: ({ a, b, column, partner }) =>
        `Swap **${a}** and **${b}**: columns ${column} and ${partner.column} trade their centers, except in the row just above the middle.`,
      result: "By its end, the two 井 columns are right.",
    },
    "first-cells": {
      title: "Swap the first cells of the 井 rows",
      action: ({ a, b, row, partner }) =>
        `Swap **${a}** and **${b}**: the first cells of the 井 rows, ${row} and ${partner.row}, trade places.`,
      result: "By its end, the two 井 rows are right.",
    },
    "top-center": {
      title: "Reverse the center of the top 井 row",
      action: ({ a, b, row }) =>
        `Swap **${a}** and **${b}**: the center of row ${row} is reversed, left to right.`,
      result: "By its end, the center columns are right.",
    },
  },
  balance: ([a, b], constant, before, moved, left) =>
    `${capital(a)} was ${gap(before[0])} and ${b} was ${gap(before[1])}, against ${constant}. This phase closes ${left ? `${moved} of that gap, leaving ${left}` : `that gap of ${moved}`}.`,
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
