import * as counting from "./counting.js";
import type { MethodWords } from "./types.js";

export const en: MethodWords = {
  name: "The diagonal method",
  short: "Diagonal",
  why: ({ order, k }) =>
    `${order} = 4 × ${k}, so 4 × 4 blocks cover it. MATLAB builds magic(${order}) this way.`,
  phases: {
    fill: counting.en,
    mark: {
      title: "Cross every 4 × 4 block",
      action: () => "Draw both **diagonals** of every 4 × 4 block. No number moves.",
      reason: ({ lesson: { order, half } }) =>
        `Two mirror lines even out by trading half of their numbers. The crosses cover just that: ${half} of the ${order} in every row and every column.`,
    },
    swap: {
      title: "Swap the crossed cells through the center",
      action: ({ value, other }) =>
        `Swap **${value}** and **${other}** through the center: each crossed cell trades with its opposite.`,
      reason: () => "After this phase, every row and every column is right.",
    },
  },
};

export const zh: MethodWords = {
  name: "对角线法",
  short: "对角线",
  why: ({ order, k }) =>
    `${order} = 4 × ${k}，正好能分成 4 × 4 的小块。MATLAB 的 magic(${order}) 就是这样构造的。`,
  phases: {
    fill: counting.zh,
    mark: {
      title: "画出每个小块的对角线",
      action: () => "在每个 4 × 4 的小块里画出两条**对角线**，数都不动。",
      reason: ({ lesson: { order, half } }) =>
        `对称的两行（列）交换一半的数，和就相等了。每行、每列的 ${order} 个数里，对角线经过的正好是 ${half} 个。`,
    },
    swap: {
      title: "把对角线经过的数换到对称位置",
      action: ({ value, other }) =>
        `**${value}** 和对称位置上的 **${other}** 对调：对角线经过的数都这样换，其余的不动。`,
      reason: () => "做完后，每一行、每一列的和都等于幻和。",
    },
  },
};
