import * as counting from "./counting.js";
import type { MethodWords } from "./types.js";

export const en: MethodWords = {
  name: "The 井 (jǐng) method",
  short: "井",
  why: ({ order, k, half }) =>
    `${order} = 4 × ${k} + 2 is singly even: each row must trade half its numbers, ${half}, and a flip trades them only in twos.`,
  stages: {
    1: () => "Count, and draw the 井",
    3: ({ rows }, _, left) => `Swap along rows ${rows}, and turn column ${left?.columns} over`,
    4: ({ columns }, first) => `Swap across columns ${columns}, then along rows ${first?.rows}`,
  },
  phases: {
    fill: counting.en,
    mark: {
      title: "Draw the 井",
      action: ({ rows }) => `Draw the **井** along rows ${rows} and columns ${rows}. No number moves.`,
      reason: ({ lesson: { half } }) =>
        `Each line must trade half its numbers, ${half}, but flips trade them in twos. The 井 sees to the odd one.`,
    },
    rectangles: {
      title: "Swap the rectangles through the center",
      action: ({ value, other, part }) =>
        `Swap **${value}** and **${other}** through the center: the ${part ? "left and right" : "top and bottom"} rectangles trade places.`,
      reason: () => "After this phase, every row and column off the 井 is closer.",
    },
    "row-sides": {
      title: "Swap the ends of three rows",
      action: ({ value, other, row }) =>
        `Swap **${value}** and **${other}**: the two ends of row ${row}, outside the 井, trade places.`,
      reason: () => "After this phase, the side columns are right.",
    },
    "row-centers": {
      title: "Swap the centers of the 井 rows",
      action: ({ value, other, row, partner }) =>
        `Swap **${value}** and **${other}**: the centers of the 井 rows, ${row} and ${partner.row}, trade places.`,
      reason: () => "After this phase, the two 井 rows are closer.",
    },
    "left-column": {
      title: "Turn the left 井 column over",
      action: ({ value, other, column }) =>
        `Swap **${value}** and **${other}**: column ${column} turns upside down, except where it crosses the 井 rows.`,
      reason: () => "After this phase, every row off the 井 is right.",
    },
    "column-centers": {
      title: "Swap the centers of the 井 columns",
      action: ({ value, other, column, partner }) =>
        `Swap **${value}** and **${other}**: columns ${column} and ${partner.column} trade their centers, except in the row just above the middle.`,
      reason: () => "After this phase, the two 井 columns are right.",
    },
    "first-cells": {
      title: "Swap the first cells of the 井 rows",
      action: ({ value, other, row, partner }) =>
        `Swap **${value}** and **${other}**: the first cells of the 井 rows, ${row} and ${partner.row}, trade places.`,
      reason: () => "After this phase, the two 井 rows are right.",
    },
    "top-center": {
      title: "Reverse the center of the top 井 row",
      action: ({ value, other, row }) =>
        `Swap **${value}** and **${other}**: the center of row ${row} is reversed, left to right.`,
      reason: () => "After this phase, the center columns are right.",
    },
  },
};

export const zh: MethodWords = {
  name: "井字调整法",
  short: "井字",
  why: ({ order, k, half }) =>
    `${order} = 4 × ${k} + 2，是单偶数阶：每行要换走一半（${half} 个），而翻转只能成对地换。`,
  stages: {
    1: () => "按顺序填数，画井字标记",
    3: ({ rows }, _, left) => `对调第 ${rows} 行的数，上下翻转第 ${left?.columns} 列`,
    4: ({ columns }, first) => `在第 ${columns} 列之间对调，再调第 ${first?.rows} 行`,
  },
  phases: {
    fill: counting.zh,
    mark: {
      title: "画井字标记",
      action: ({ rows }) => `沿第 ${rows} 行和第 ${rows} 列画出**井字**分隔线，数都不动。`,
      reason: ({ lesson: { half } }) =>
        `每行、每列要对调一半的数，也就是 ${half} 个，翻转却只能两个两个地换，剩下的就靠井字。`,
    },
    rectangles: {
      title: "对调井字两边的长方形",
      action: ({ value, other, part }) =>
        `**${value}** 和对称位置上的 **${other}** 对调：井字${part ? "左右" : "上下"}两边的长方形互换。`,
      reason: () => "做完后，井字以外各行、各列的和都更接近幻和。",
    },
    "row-sides": {
      title: "把三行两侧的数左右对调",
      action: ({ value, other, row }) =>
        `把第 ${row} 行两侧的数左右对调：**${value}** 和 **${other}** 互换。`,
      reason: () => "做完后，两侧各列的和都等于幻和。",
    },
    "row-centers": {
      title: "把两横行中央的数上下对调",
      action: ({ value, other, row, partner }) =>
        `井字两横行（第 ${row}、${partner.row} 行）中央的数上下对调：**${value}** 和 **${other}** 互换。`,
      reason: () => "做完后，两横行的和都更接近幻和。",
    },
    "left-column": {
      title: "把左边的纵列上下翻转",
      action: ({ value, other, column }) =>
        `第 ${column} 列除交叉点外上下翻转：**${value}** 和 **${other}** 对调。`,
      reason: () => "做完后，井字以外各行的和都等于幻和。",
    },
    "column-centers": {
      title: "把两纵列中央的数左右对调",
      action: ({ value, other, column, partner }) =>
        `两纵列（第 ${column}、${partner.column} 列）中央的数左右对调，紧挨中线上方的一行不动：**${value}** 和 **${other}** 互换。`,
      reason: () => "做完后，两纵列的和都等于幻和。",
    },
    "first-cells": {
      title: "把两横行的第一个数上下对调",
      action: ({ value, other, row, partner }) =>
        `井字两横行（第 ${row}、${partner.row} 行）的第一个数上下对调：**${value}** 和 **${other}** 互换。`,
      reason: () => "做完后，两横行的和都等于幻和。",
    },
    "top-center": {
      title: "把上面一条横行中央的数左右翻转",
      action: ({ value, other, row }) => `第 ${row} 行中央的数左右翻转：**${value}** 和 **${other}** 对调。`,
      reason: () => "做完后，中央各列的和都等于幻和。",
    },
  },
};
