// The plain fill that three methods start with.

import { gap, spacing, written } from "../notation.js";
import type { Filled, PhaseWords } from "./types.js";

export const en: PhaseWords<Filled> = {
  title: "Count, row by row",
  action: ({ value, row, column, last, lesson }) =>
    last
      ? `Count from **${written(lesson.first)}** to **${value}**${spacing.en(lesson.increment)}, left to right and row by row.`
      : `Write **${value}** in row ${row}, column ${column}: count${spacing.en(lesson.increment)} from left to right, row by row.`,
  reason: (facts) => {
    const [top, bottom] = facts.outerRows.map(gap.en);
    return `Counting alone brings both diagonals to ${facts.constant}. But it leaves the top row ${top} and the bottom row ${bottom}, and the columns uneven too.`;
  },
};

export const zh: PhaseWords<Filled> = {
  title: "按顺序填数",
  action: ({ value, row, column, last, lesson }) =>
    last
      ? `把 **${written(lesson.first)}** 到 **${value}**${spacing.zh(lesson.increment) || " "}从左到右、从上到下依次填入方格。`
      : `从左到右、从上到下依次填数${spacing.zh(lesson.increment)}：**${value}** 填在第 ${row} 行第 ${column} 列。`,
  reason: (facts) => {
    const [top, bottom] = facts.outerRows.map(gap.zh);
    return `按顺序填完，两条对角线的和就已经是 ${facts.constant} 了。但最上一行${top}，最下一行${bottom}，各列也有多有少。`;
  },
};
