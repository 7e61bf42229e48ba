import type { Margin } from "../engine/lesson.js";
import type { Words } from "./words.js";

const gap = (difference: bigint | string): string =>
  `${difference}`.startsWith("-") ? `少 ${`${difference}`.slice(1)}` : `多 ${difference}`;
const verdict = ([, difference, state]: Margin): string =>
  difference === "0" ? (state === "right" ? "正好等于幻和" : "还没有填满") : `比幻和${gap(difference)}`;
const choices = (names: unknown): string => [names].flat().join("、");

export const zh: Words = {
  tag: "zh-CN",
  sentences: (...sentences) => sentences.join(""),
  methods: {
    siamese: { name: "简捷连续填数法（罗伯法）", stages: ["依次向右上方斜填"] },
    "double-flip": { name: "双向翻转法", stages: ["按顺序填数", "左右翻转中间各行", "上下翻转中间各列"] },
    jing: {
      name: "井字调整法",
      stages: [
        "按顺序填数，画井字标记",
        "对调井字两边的长方形",
        "调好两侧的列和井字以外的行",
        "调好其余的行和列",
      ],
    },
  },
  titles: { count: "按顺序填数", walk: "依次向右上方斜填", mark: "画井字标记" },

  goal: (first, last) => `把 **${first}** 到 **${last}** 填入方格，使每行、每列和两条对角线上的和都相等。`,
  derivation: (sum, order, constant) => `${sum}，平均分给 ${order} 行，所以幻和是 **${constant}**。`,
  count: (value, { row, column }) =>
    `从左到右、从上到下依次填数：**${value}** 填在第 ${row} 行第 ${column} 列。`,
  counted: (first, last) => `把 **${first}** 到 **${last}** 从左到右、从上到下依次填入方格。`,
  countReason: (constant, top, bottom) =>
    `按顺序填完，两条对角线的和就已经是 ${constant} 了。但最上一行${gap(top)}，最下一行${gap(bottom)}，各列也有多有少。`,
  walk: {
    start: (value) => `把 **${value}** 填在最上一行的正中间。`,
    diagonal: (value, previous) => `把 **${value}** 填在 ${previous} 的右上方。`,
    "wrap-top": (value, previous) =>
      `从 ${previous} 往右上走会出上边框，就把 **${value}** 填在右边一列的最下面。`,
    "wrap-right": (value, previous) =>
      `从 ${previous} 往右上走会出右边框，就把 **${value}** 填在上一行的最左边。`,
    blocked: (value, previous) =>
      `${previous} 的右上方已经有数了，就把 **${value}** 填在 ${previous} 的正下方。`,
    corner: (value, previous) =>
      `${previous} 在右上角，再往右上就出格了，所以把 **${value}** 填在 ${previous} 的正下方。`,
  },
  rhyme: {
    start: "口诀：一居上行正中央",
    diagonal: "口诀：依次斜填切莫忘",
    "wrap-top": "口诀：上出框界往下写",
    "wrap-right": "口诀：右出框时左边放",
    blocked: "口诀：重复便在下格填",
    corner: "口诀：出角重复一个样",
  },
  runReason: (order, from, to) => `每 ${order} 个数是一组。${from} 到 ${to} 这一组，正好每行一个、每列一个。`,
  walkReason: (order, sum, middle) =>
    `每 ${order} 个数是一组。每行、每列都从各组取到一个数，在组内的位置又各不相同，所以和都是\n${sum}。\n对角线上，关于中心对称的两个数平均都是 ${middle}，和也一样。`,
  mark: ([near, far]) => `沿第 ${near}、${far} 行和第 ${near}、${far} 列画出**井字**分隔线，数都不动。`,
  markReason: (order) =>
    `对称的两行（列）交换一半的数，和就相等了。可是一半是 ${order / 2} 个，不能两两配对：先用井字两边的长方形换 ${order / 2 - 1} 个，剩下的在井字上调整。`,
  swaps: {
    "flip-rows": {
      title: "左右翻转中间各行",
      action: ({ a, b, row }) => `把第 ${row} 行左右翻转：**${a}** 和 **${b}** 左右对调。`,
      result: "做完后，每一列的和都等于幻和。",
    },
    "flip-columns": {
      title: "上下翻转中间各列",
      action: ({ a, b, column }) => `把第 ${column} 列上下翻转：**${a}** 和 **${b}** 上下对调。`,
      result: "做完后，每一行的和都等于幻和。",
    },
    rectangles: {
      title: "对调井字两边的长方形",
      action: ({ a, b, part }) =>
        `**${a}** 和对称位置上的 **${b}** 对调：井字${part ? "左右" : "上下"}两边的长方形互换。`,
      result: "做完后，井字以外各行、各列的和都更接近幻和。",
    },
    "row-sides": {
      title: "把三行两侧的数左右对调",
      action: ({ a, b, row }) => `把第 ${row} 行两侧的数左右对调：**${a}** 和 **${b}** 互换。`,
      result: "做完后，两侧各列的和都等于幻和。",
    },
    "row-centers": {
      title: "把两横行中央的数上下对调",
      action: ({ a, b, row, partner }) =>
        `井字两横行（第 ${row}、${partner.row} 行）中央的数上下对调：**${a}** 和 **${b}** 互换。`,
      result: "做完后，两横行的和都更接近幻和。",
    },
    "left-column": {
      title: "把左边的纵列上下翻转",
      action: ({ a, b, column }) => `第 ${column} 列除交叉点外上下翻转：**${a}** 和 **${b}** 对调。`,
      result: "做完后，井字以外各行的和都等于幻和。",
    },
    "column-centers": {
      title: "把两纵列中央的数左右对调",
      action: ({ a, b, column, partner }) =>
        `两纵列（第 ${column}、${partner.column} 列）中央的数左右对调，紧挨中线上方的一行不动：**${a}** 和 **${b}** 互换。`,
      result: "做完后，两纵列的和都等于幻和。",
    },
    "first-cells": {
      title: "把两横行的第一个数上下对调",
      action: ({ a, b, row, partner }) =>
        `井字两横行（第 ${row}、${partner.row} 行）的第一个数上下对调：**${a}** 和 **${b}** 互换。`,
      result: "做完后，两横行的和都等于幻和。",
    },
    "top-center": {
      title: "把上面一条横行中央的数左右翻转",
      action: ({ a, b, row }) => `第 ${row} 行中央的数左右翻转：**${a}** 和 **${b}** 对调。`,
      result: "做完后，中央各列的和都等于幻和。",
    },
  },
  balance: ([a, b], constant, before, moved, left) =>
    `与幻和 ${constant} 相比，原来${a}${gap(before[0])}，${b}${gap(before[1])}。这一环节移多补少，${left ? `共补上 ${moved}，还差 ${left}` : `正好补上 ${moved}`}。`,
  upcoming: (title) => `接下来：${title}。`,
  finished: (constant) => `幻方完成：每行、每列和两条对角线上的和都是 **${constant}**。`,
  lastStep: "上一步：",
  figure: (stage, title) => `**第 ${stage} 阶段**　${title}`,
  outlines: { wavy: "波浪线框", single: "细线框", bold: "粗线框" },

  square: (order) => `${order} 阶方阵`,
  line: ({ axis, index }, base) =>
    axis === "diagonal"
      ? index
        ? "右上到左下的对角线"
        : "左上到右下的对角线"
      : `第 ${index + base} ${axis === "row" ? "行" : "列"}`,
  margin: (line, margin) => `${line}的和是 ${margin[0]}，${verdict(margin)}`,
  addition: (line, sum, margin) => `${line}：${sum}，${verdict(margin)}`,
  marginKey: {
    difference: (constant) => `旁边的数：每条线的和与 ${constant} 相差多少`,
    total: (constant) => `旁边的数：每条线的和，目标是 ${constant}`,
  },
  window: ({ height, width }, order) => `${order} 阶方阵中的 ${height} 行 ${width} 列，拖动可看其余部分`,
  position: (step, stepCount) => `第 ${step} 步，共 ${stepCount} 步`,
  controls: {
    start: "回到开头",
    previousPhase: "上一环节",
    previous: "上一步",
    play: "播放",
    pause: "暂停",
    next: "下一步",
    nextPhase: "下一环节",
    end: "跳到结尾",
    timeline: "进度条",
    speed: "速度",
  },
  errors: {
    "invalid-order": () => "阶数应是整数：1，或者 3 到 1000000。",
    "no-such-square": () =>
      "2 阶幻方不存在：第一行的和 a + b 要等于第一列的和 a + c，b 和 c 就成了同一个数。",
    "too-large": ({ limit }) => `太大了：阶数最多是 ${limit}。`,
    "wrong-method": ({ method, order, methods }) =>
      `${method} 不能构造 ${order} 阶幻方，请改用 ${choices(methods)}。`,
    "invalid-option": ({ name, choices: allowed }) => {
      if (allowed) return `${name} 只能是 ${choices(allowed)}。`;
      return name === "speed"
        ? "speed 应是正数。"
        : `${name} 的值不对：first 和 increment 应是整数，increment 不能为 0，每个数的绝对值都要小于 2⁵³。`;
    },
    "out-of-range": ({ name, min, max }) => `${name} 应是 ${min} 到 ${max} 之间的整数。`,
    "not-initialized": () => "还没有加载完，请先等待 init()。",
    "wasm-unavailable": ({ directive }) =>
      directive
        ? `本网站的 Content-Security-Policy 禁用了 WebAssembly，请在 script-src 中加入 '${directive}'。`
        : "需要 WebAssembly 才能运行，但它已被关闭。请在浏览器的安全设置中开启，或换用较新的 Chrome、Edge、Firefox 或 Safari。",
  },
};
