// The words of the 洛书, the eight squares, why 5, and the birthday square. They load with the rest of the page.

import type { Language } from "./words.js";

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const en = {
  next: "Next",
  back: "Back",
  luoshu: {
    title: "The Luoshu 洛书",
    legend:
      "Legend says that as Yu the Great was taming the floods, a turtle rose from the river Luo. On its shell was this pattern of dots.",
    count: "Count the dots on each thread. What numbers do you find?",
    dotsLabel:
      "A turtle with threads of dots on its shell. Top: 4 black, 9 white, 2 black. Middle: 3, 5 and 7 white. Bottom: 8 black, 1 white, 6 black.",
    digitsLabel: (rows: string) => `A square of three rows: ${rows}`,
    digits: "They are the numbers **1 to 9**, each once.",
    parity: "White dots are odd numbers, and black dots even.",
    add: "Add up a row, a column or a diagonal. What do you notice?",
    lines: [
      "The top row",
      "The middle row",
      "The bottom row",
      "The left column",
      "The middle column",
      "The right column",
      "One diagonal",
      "The other diagonal",
    ],
    magic: (sum: string) => `Every row, column and diagonal adds up to **${sum}**.`,
    named: "A square like this is called a **magic square**.",
  },
  eight: {
    title: "The eight squares",
    square: (number: number, rows: string) => `Square ${number}: ${rows}.`,
    steps: [
      [
        "Here are all eight. **What do they have in common?**",
        "Odd numbers are white, and even numbers black.",
      ],
      ["**5** is always in the middle.", "Now look at the corners."],
      ["The corners are always **even**: 2, 4, 6 and 8.", "Can one square be made from another?"],
      [
        "All eight are **one square**, rotated or flipped.",
        "The top row rotates the Luoshu. The bottom row is its mirror image.",
      ],
    ],
  },
  five: {
    question: ["Could another number stand in the middle?", "Think of the lines that pass through it."],
    lines: [
      "One line through the center: **the middle row**.",
      "A second: **the middle column**.",
      "A third: **a diagonal**.",
    ],
    dots: "A dot stands for each time that a cell is counted.",
    sums: (sum: string) => `Every line adds up to ${sum}. **What must the center be?**`,
    label: (lines: number) => `A square of three rows. Lines drawn through its center: ${lines}.`,
  },
  birthday: {
    ask: "When is your birthday?",
    fields: { day: "Day", month: "Month", year: "Year" },
    how: "Type a date, and it becomes the top row of a magic square.",
    faults: {
      day: "That month has no such day.",
      month: "The month is a number from 1 to 12.",
      year: "Write the year with four digits, such as 2012.",
    },
    made: (sum: string) => `Your date is the top row, and every line adds up to **${sum}**.`,
    save: "Save the picture",
    title: "A birthday magic square",
    exampleTitle: "An example: Ramanujan's birthday",
    date: (year: number, month: number, day: number) => `${day} ${MONTHS[month - 1]} ${year}`,
    foot: (sum: string) => `Rows, columns and diagonals all make ${sum}`,
  },
};

export type ExploreWords = typeof en;

const zh: ExploreWords = {
  next: "下一步",
  back: "上一步",
  luoshu: {
    title: "洛书",
    legend: "相传大禹治水时，洛水中浮出一只神龟。龟背上有这样一幅图案，人称“洛书”。",
    count: "数一数每一串有几个点，你得到了哪些数？",
    dotsLabel: "龟背上有九串圆点。上：4 黑、9 白、2 黑。中：3 白、5 白、7 白。下：8 黑、1 白、6 黑。",
    digitsLabel: (rows) => `三行三列的方格：${rows}`,
    digits: "正好是 **1 到 9**，每个数出现一次。",
    parity: "白点是奇数，黑点是偶数。",
    add: "把每行、每列、每条对角线上的数加起来，你发现了什么？",
    lines: ["第一行", "第二行", "第三行", "第一列", "第二列", "第三列", "一条对角线", "另一条对角线"],
    magic: (sum) => `每行、每列、每条对角线上的三个数之和都是 **${sum}**。`,
    named: "这样的方阵叫作**幻方**，这个和叫作**幻和**。",
  },
  eight: {
    title: "八种填法",
    square: (number, rows) => `第 ${number} 种：${rows}。`,
    steps: [
      ["用 1 到 9 填成的幻方都在这里。**它们有什么共同点？**", "白色是奇数，黑色是偶数。"],
      ["中心数都是 **5**。", "再看看四个角。"],
      ["角块都是**偶数**：2、4、6、8。", "边块都是奇数。能把其中一种变成另一种吗？"],
      [
        "八种填法其实是**同一个幻方**，经过旋转或翻折得到。",
        "上面一排是把洛书依次旋转 90°，下面一排是把它们沿虚线翻折。",
      ],
    ],
  },
  five: {
    question: ["正中间能不能填别的数？", "想一想：经过中心的线有哪几条？"],
    lines: ["经过中心的第一条线：**中间一行**。", "第二条：**中间一列**。", "第三条：**一条对角线**。"],
    dots: "一个格子每算一次，就画一个点。",
    sums: (sum) => `幻和是 ${sum}。**中心数应该是几？**`,
    label: (lines) => `三行三列的方格，已画出 ${lines} 条经过中心的线。`,
  },
  birthday: {
    ask: "你的生日是哪一天？",
    fields: { day: "日", month: "月", year: "年" },
    how: "输入一个日期，它就会成为幻方的第一行。",
    faults: {
      day: "这个月没有这一天。",
      month: "月份是 1 到 12 之间的整数。",
      year: "年份请写四位数，例如 2012。",
    },
    made: (sum) => `第一行就是你的日期，幻和是 **${sum}**。`,
    save: "保存图片",
    title: "生日幻方",
    exampleTitle: "示例：数学家拉马努金的生日",
    date: (year, month, day) => `${year} 年 ${month} 月 ${day} 日`,
    foot: (sum) => `每行、每列、每条对角线的和都是 ${sum}`,
  },
};

export const EXPLORE: Record<Language, ExploreWords> = { en, zh };
