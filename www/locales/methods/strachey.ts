import { gap, spacing, written } from "../notation.js";
import { walk } from "./siamese.js";
import type { Filled, MethodWords, PhaseWords } from "./types.js";

const cellsEn = (count: number): string =>
  count === 1 ? "cell of each upper row trades" : `${count} cells of each upper row trade`;

const fillEn = (where: string, completes = false): PhaseWords<Filled> => ({
  title: `Fill the ${where} quarter`,
  action: (facts) => walk.en(facts, "the quarter"),
  reason: (facts) => {
    const [from, to, sum] = [...facts.group, facts.groupConstant].map(written);
    const [top, bottom] = facts.outerRows.map(gap.en);
    const magic = `The ${where} quarter is a Siamese square on ${from} to ${to}${spacing.en(facts.lesson.increment)}: each of its lines adds up to ${sum}.`;
    return completes
      ? `${magic} That makes every column right, and leaves each upper row ${top} and each lower row ${bottom}.`
      : magic;
  },
  hint: (_, rule) => `Look only at the ${where} quarter. ${rule}`,
});

const fillZh = (where: string, completes = false): PhaseWords<Filled> => ({
  title: `填${where}的一块`,
  action: (facts) => walk.zh(facts, "这一块"),
  reason: (facts) => {
    const [from, to, sum] = [...facts.group, facts.groupConstant].map(written);
    const [top, bottom] = facts.outerRows.map(gap.zh);
    const magic = `用罗伯法把 ${from} 到 ${to}${spacing.zh(facts.lesson.increment) || " "}填在${where}，这一块每行、每列的和都是 ${sum}。`;
    return completes
      ? `${magic}填完后每一列的和都等于幻和，但上半部分每行${top}，下半部分每行${bottom}。`
      : magic;
  },
  hint: (_, rule) => `只看${where}的这一块。${rule}`,
});

export const en: MethodWords = {
  name: "Strachey's method",
  short: "Strachey",
  why: ({ order, half }) =>
    `${order} = 2 × ${half}, so its quarters are of odd order. MATLAB builds magic(${order}) this way.`,
  walk: "Fill each quarter by these rules, as if it were the whole square.",
  phases: {
    "fill-a": fillEn("top left"),
    "fill-b": fillEn("bottom right"),
    "fill-c": fillEn("top right"),
    "fill-d": fillEn("bottom left", true),
    "swap-left": {
      title: "Swap up and down on the left",
      action: ({ value, other, part, width }) =>
        part === 1
          ? `Swap **${value}** and **${other}**: the quarter's middle row starts one cell further right, to mend the diagonals.`
          : `Swap **${value}** and **${other}**: the first ${cellsEn(width)} with the quarter below.`,
      reason: ({ left }) =>
        left === "0"
          ? "After this phase, every row and both diagonals are right."
          : "After this phase, every row is closer, but those that were short are now over, and the others short.",
    },
    "swap-right": {
      title: "Swap up and down on the right",
      action: ({ value, other, width }) =>
        `Swap **${value}** and **${other}**: the last ${cellsEn(width)} with the quarter below.`,
      reason: () => "After this phase, every row and both diagonals are right.",
    },
  },
};

export const zh: MethodWords = {
  name: "斯特雷奇法",
  short: "斯特雷奇",
  why: ({ order, half }) =>
    `${order} = 2 × ${half}，可以分成四块奇数阶方阵。MATLAB 的 magic(${order}) 就是这样构造的。`,
  walk: "把每一块看成一个单独的方阵，按下面的规则填。",
  phases: {
    "fill-a": fillZh("左上"),
    "fill-b": fillZh("右下"),
    "fill-c": fillZh("右上"),
    "fill-d": fillZh("左下", true),
    "swap-left": {
      title: "左边的上下两块对调一部分",
      action: ({ value, other, part, width }) =>
        part === 1
          ? `**${value}** 和 **${other}** 对调：每块的中间一行要向右错开一格，对角线才能调好。`
          : `**${value}** 和 **${other}** 对调：每行最左边的 ${width} 个数，与下面一块同样位置的数互换。`,
      reason: ({ left }) =>
        left === "0"
          ? "做完后，每一行和两条对角线的和都等于幻和。"
          : "做完后，每一行的和都更接近幻和，只是原来少的变多了，原来多的变少了。",
    },
    "swap-right": {
      title: "右边的上下两块对调一部分",
      action: ({ value, other, width }) =>
        `**${value}** 和 **${other}** 对调：每行最右边的 ${width} 个数，与下面一块同样位置的数互换。`,
      reason: () => "做完后，每一行和两条对角线的和都等于幻和。",
    },
  },
};
