import * as counting from "./counting.js";
import type { Facts, MethodWords } from "./types.js";

/** The labels of the rows that the 井 lies on, which are those of its columns too. */
function lines({ lesson, phase, order, base }: Facts): number[] {
  const bands = lesson.patches(phase, { row: 0, column: 0, height: 1, width: 1 });
  return bands.flatMap(({ area }) => (area.width === order ? area.row + base : []));
}

export const en: MethodWords = {
  name: "The 井 (jǐng) method",
  short: "井",
  why: (order, k) => `${order} = 4 × ${k} + 2 is singly even: flips alone cannot balance it.`,
  stages: [
    "Count, and draw the 井",
    "Swap the rectangles through the center",
    "Mend the side columns and most rows",
    "Mend what is left",
  ],
  fills: { fill: counting.en },
  mark: {
    title: "Draw the 井",
    action: (facts) => {
      const both = lines(facts).join(" and ");
      return `Draw the **井** along rows ${both} and columns ${both}. No number moves.`;
    },
    reason: ({ order }) =>
      `Two mirror lines even out by trading half of their numbers, and half of ${order} is ${order / 2}, an odd number. The rectangles beside the 井 will trade ${order / 2 - 1}; the 井 sees to the rest.`,
  },
  swaps: {
    rectangles: {
      title: "Swap the rectangles through the center",
      action: ({ a, b, part }) =>
        `Swap **${a}** and **${b}** through the center: the ${part ? "left and right" : "top and bottom"} rectangles trade places.`,
      result: () => "By its end, every row and column off the 井 is closer.",
    },
    "row-sides": {
      title: "Swap the ends of three rows",
      action: ({ a, b, row }) =>
        `Swap **${a}** and **${b}**: the two ends of row ${row}, outside the 井, trade places.`,
      result: () => "By its end, the side columns are right.",
    },
    "row-centers": {
      title: "Swap the centers of the 井 rows",
      action: ({ a, b, row, partner }) =>
        `Swap **${a}** and **${b}**: the centers of the 井 rows, ${row} and ${partner.row}, trade places.`,
      result: () => "By its end, the two 井 rows are closer.",
    },
    "left-column": {
      title: "Turn the left 井 column over",
      action: ({ a, b, column }) =>
        `Swap **${a}** and **${b}**: column ${column} turns upside down, except where it crosses the 井 rows.`,
      result: () => "By its end, every row off the 井 is right.",
    },
    "column-centers": {
      title: "Swap the centers of the 井 columns",
      action: ({ a, b, column, partner }) =>
        `Swap **${a}** and **${b}**: columns ${column} and ${partner.column} trade their centers, except in the row just above the middle.`,
      result: () => "By its end, the two 井 columns are right.",
    },
    "first-cells": {
      title: "Swap the first cells of the 井 rows",
      action: ({ a, b, row, partner }) =>
        `Swap **${a}** and **${b}**: the first cells of the 井 rows, ${row} and ${partner.row}, trade places.`,
      result: () => "By its end, the two 井 rows are right.",
    },
    "top-center": {
      title: "Reverse the center of the top 井 row",
      action: ({ a, b, row }) =>
        `Swap **${a}** and **${b}**: the center of row ${row} is reversed, left to right.`,
      result: () => "By its end, the center columns are right.",
    },
  },
};

export const zh: MethodWords = {
  name: "井字调整法",
  short: "井字",
  why: (order, k) => `${order} = 4 × ${k} + 2，是单偶数阶，只靠翻转得不到幻方。`,
  stages: [
    "按顺序填数，画井字标记",
    "对调井字两边的长方形",
    "调好两侧的列和井字以外的行",
    "调好其余的行和列",
  ],
  fills: { fill: counting.zh },
  mark: {
    title: "画井字标记",
    action: (facts) => {
      const both = lines(facts).join("、");
      return `沿第 ${both} 行和第 ${both} 列画出**井字**分隔线，数都不动。`;
    },
    reason: ({ order }) =>
      `对称的两行（列）交换一半的数，和就相等了。可是一半是 ${order / 2} 个，不能两两配对：先用井字两边的长方形换 ${order / 2 - 1} 个，剩下的在井字上调整。`,
  },
  swaps: {
    rectangles: {
      title: "对调井字两边的长方形",
      action: ({ a, b, part }) =>
        `**${a}** 和对称位置上的 **${b}** 对调：井字${part ? "左右" : "上下"}两边的长方形互换。`,
      result: () => "做完后，井字以外各行、各列的和都更接近幻和。",
    },
    "row-sides": {
      title: "把三行两侧的数左右对调",
      action: ({ a, b, row }) => `把第 ${row} 行两侧的数左右对调：**${a}** 和 **${b}** 互换。`,
      result: () => "做完后，两侧各列的和都等于幻和。",
    },
    "row-centers": {
      title: "把两横行中央的数上下对调",
      action: ({ a, b, row, partner }) =>
        `井字两横行（第 ${row}、${partner.row} 行）中央的数上下对调：**${a}** 和 **${b}** 互换。`,
      result: () => "做完后，两横行的和都更接近幻和。",
    },
    "left-column": {
      title: "把左边的纵列上下翻转",
      action: ({ a, b, column }) => `第 ${column} 列除交叉点外上下翻转：**${a}** 和 **${b}** 对调。`,
      result: () => "做完后，井字以外各行的和都等于幻和。",
    },
    "column-centers": {
      title: "把两纵列中央的数左右对调",
      action: ({ a, b, column, partner }) =>
        `两纵列（第 ${column}、${partner.column} 列）中央的数左右对调，紧挨中线上方的一行不动：**${a}** 和 **${b}** 互换。`,
      result: () => "做完后，两纵列的和都等于幻和。",
    },
    "first-cells": {
      title: "把两横行的第一个数上下对调",
      action: ({ a, b, row, partner }) =>
        `井字两横行（第 ${row}、${partner.row} 行）的第一个数上下对调：**${a}** 和 **${b}** 互换。`,
      result: () => "做完后，两横行的和都等于幻和。",
    },
    "top-center": {
      title: "把上面一条横行中央的数左右翻转",
      action: ({ a, b, row }) => `第 ${row} 行中央的数左右翻转：**${a}** 和 **${b}** 对调。`,
      result: () => "做完后，中央各列的和都等于幻和。",
    },
  },
};
