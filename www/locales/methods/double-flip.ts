import * as counting from "./counting.js";
import type { MethodWords } from "./types.js";

export const en: MethodWords = {
  name: "The double flip",
  short: "Double flip",
  why: ({ order, k }) => `${order} = 4 × ${k} is doubly even, so two flips balance it.`,
  stages: {
    2: ({ rows }) => `Reverse the middle rows, ${rows}`,
    3: ({ columns }) => `Reverse the middle columns, ${columns}`,
  },
  phases: {
    fill: counting.en,
    "flip-rows": {
      title: "Reverse the middle rows",
      action: ({ value, other, row }) =>
        `Swap **${value}** and **${other}**: row ${row} is reversed, left to right.`,
      reason: () =>
        "After this phase, every column is right: each has traded half its numbers with its mirror column.",
    },
    "flip-columns": {
      title: "Reverse the middle columns",
      action: ({ value, other, column }) =>
        `Swap **${value}** and **${other}**: column ${column} is turned upside down.`,
      reason: () =>
        "After this phase, every row is right: each has traded half its numbers with its mirror row.",
    },
  },
};

export const zh: MethodWords = {
  name: "双向翻转法",
  short: "双向翻转",
  why: ({ order, k }) => `${order} = 4 × ${k}，是双偶数阶，翻转两次就能得到幻方。`,
  stages: {
    2: ({ rows }) => `左右翻转中间各行（第 ${rows} 行）`,
    3: ({ columns }) => `上下翻转中间各列（第 ${columns} 列）`,
  },
  phases: {
    fill: counting.zh,
    "flip-rows": {
      title: "左右翻转中间各行",
      action: ({ value, other, row }) => `把第 ${row} 行左右翻转：**${value}** 和 **${other}** 左右对调。`,
      reason: () => "每列都和对称的列对调了一半的数，所以做完后，每一列的和都等于幻和。",
    },
    "flip-columns": {
      title: "上下翻转中间各列",
      action: ({ value, other, column }) =>
        `把第 ${column} 列上下翻转：**${value}** 和 **${other}** 上下对调。`,
      reason: () => "每行都和对称的行对调了一半的数，所以做完后，每一行的和都等于幻和。",
    },
  },
};
