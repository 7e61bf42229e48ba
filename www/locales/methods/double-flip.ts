import * as counting from "./counting.js";
import type { MethodWords } from "./types.js";

export const en: MethodWords = {
  name: "The double flip",
  short: "Double flip",
  why: (order, k) => `${order} = 4 × ${k} is doubly even, so two flips balance it.`,
  fills: { fill: counting.en },
  swaps: {
    "flip-rows": {
      title: "Reverse the middle rows",
      action: ({ a, b, row }) => `Swap **${a}** and **${b}**: row ${row} is reversed, left to right.`,
      result: () => "By its end, every column is right.",
    },
    "flip-columns": {
      title: "Reverse the middle columns",
      action: ({ a, b, column }) => `Swap **${a}** and **${b}**: column ${column} is turned upside down.`,
      result: () => "By its end, every row is right.",
    },
  },
};

export const zh: MethodWords = {
  name: "双向翻转法",
  short: "双向翻转",
  why: (order, k) => `${order} = 4 × ${k}，是双偶数阶，翻转两次就能得到幻方。`,
  fills: { fill: counting.zh },
  swaps: {
    "flip-rows": {
      title: "左右翻转中间各行",
      action: ({ a, b, row }) => `把第 ${row} 行左右翻转：**${a}** 和 **${b}** 左右对调。`,
      result: () => "做完后，每一列的和都等于幻和。",
    },
    "flip-columns": {
      title: "上下翻转中间各列",
      action: ({ a, b, column }) => `把第 ${column} 列上下翻转：**${a}** 和 **${b}** 上下对调。`,
      result: () => "做完后，每一行的和都等于幻和。",
    },
  },
};
