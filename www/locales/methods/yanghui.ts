import { spacing, written } from "../notation.js";
import type { MethodWords } from "./types.js";

export const en: MethodWords = {
  name: "Yang Hui's method",
  short: "Yang Hui",
  why: ({ order }) => `${order} is odd, so a diamond of its numbers can be folded into the square.`,
  phases: {
    fill: {
      title: "Write the numbers aslant",
      verse: ({ lesson: { order } }) =>
        order === 3
          ? "九子斜排: the nine numbers stand aslant."
          : `斜排: the ${order ** 2} numbers stand aslant.`,
      action: ({ value, last, lesson: { first, order, increment } }) =>
        `Write ${last ? `**${written(first)}** to ` : ""}**${value}**: the numbers${spacing.en(increment)} run down to the right, ${order} to a slant.`,
      reason: () => "The diamond's four tips stick out, and leave just as many cells empty.",
    },
    "top-bottom": {
      title: "Bring the top and bottom tips in",
      verse: () => "上下对易: top and bottom change places.",
      action: ({ value, row, partner, lesson }) =>
        `**${value}** moves ${lesson.order} rows ${row < partner.row ? "down" : "up"}, to the empty cell on the far side.`,
      reason: () => "Each stays in its column, and fills a gap in a row.",
    },
    "left-right": {
      title: "Bring the left and right tips in",
      verse: () => "左右相更: left and right change places.",
      action: ({ value, column, partner, lesson }) =>
        `**${value}** moves ${lesson.order} columns ${column < partner.column ? "right" : "left"}, to the empty cell on the far side.`,
      reason: () => "Each stays in its row, and fills a gap in a column.",
    },
  },
  closing: {
    verse: "四维挺出: the numbers in the four corners stay where they were written.",
  },
};

export const zh: MethodWords = {
  name: "杨辉法",
  short: "杨辉法",
  why: ({ order }) => `${order} 是奇数，把数斜排成菱形，再把伸出去的四个角收进来就行了。`,
  phases: {
    fill: {
      title: "把数斜排成菱形",
      verse: ({ lesson: { order } }) =>
        order === 3 ? "口诀：九子斜排。" : `口诀：斜排（这里是 ${order ** 2} 个数）。`,
      action: ({ value, last, lesson: { first, order, increment } }) =>
        `写下 ${last ? `**${written(first)}** 到 ` : ""}**${value}**${spacing.zh(increment)}：向右下方斜着排，每排 ${order} 个。`,
      reason: () => "菱形的四个角伸到了外面，方阵里正好空出同样多的格子。",
    },
    "top-bottom": {
      title: "把上、下伸出的数移到对面",
      verse: () => "口诀：上下对易。",
      action: ({ value, row, partner, lesson }) =>
        `**${value}** 向${row < partner.row ? "下" : "上"}移 ${lesson.order} 格，填进对面的空格。`,
      reason: () => "每个数都留在原来的列，补上一行里的空缺。",
    },
    "left-right": {
      title: "把左、右伸出的数移到对面",
      verse: () => "口诀：左右相更。",
      action: ({ value, column, partner, lesson }) =>
        `**${value}** 向${column < partner.column ? "右" : "左"}移 ${lesson.order} 格，填进对面的空格。`,
      reason: () => "每个数都留在原来的行，补上一列里的空缺。",
    },
  },
  closing: {
    verse: "口诀：四维挺出（四个角上的数不用动）。",
  },
};
