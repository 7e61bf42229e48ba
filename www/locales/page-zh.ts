import type { PageWords } from "./page-words.js";

export const pageZh: PageWords = {
  labels: {
    title: "魔方阵（幻方）",
    learn: "学习",
    practice: "练习",
    present: "演示",
    leave: "退出",
    more: "更多",
    print: "打印讲义",
    download: "下载离线版",
    dark: "深色主题",
    light: "浅色主题",
    order: "阶数",
    anyOrder: "其他…",
    copy: "复制",
    copied: "已复制",
    copyByHand: "浏览器不允许自动复制。内容已在下面选中，请手动复制：",
    copyHint: "复制完成后的幻方",
    totals: "显示各线的和",
    pauses: "每个环节后暂停",
    path: "显示路线",
    figure: "图示",
    done: "已完成",
    code: "代码",
    copyCode: "复制代码",
    listing: "程序",
    output: "运行结果",
    byMethod: "按方法填",
    freePlay: "自由拼",
    showMe: "看答案",
    again: "重新开始",
    tiles: "数字卡片",
    handout: "每条线旁边的数是它与幻和的差，✓ 表示正好等于幻和。",
  },
  keys: [
    ["空格", "播放、暂停"],
    ["← →", "上一步、下一步"],
    ["Shift ← →", "上一环节、下一环节"],
    ["Home End", "开头、结尾"],
    ["+ −", "速度"],
    ["PgUp PgDn", "翻页笔"],
    ["↑ ↓", "切换旁边的和"],
  ],
  why: (order) => {
    if (order % 2) return `${order} 是奇数，最上一行有正中间的一格，可以从那里起步。`;
    const k = Math.floor(order / 4);
    return order % 4
      ? `${order} = 4 × ${k} + 2，是单偶数阶，只靠翻转调不平。`
      : `${order} = 4 × ${k}，是双偶数阶，翻转两次就能调平。`;
  },
  orderTwo: ["a + b = a + c", "所以 b = c"],
  tooLargeToCopy: (limit) => `这个幻方太大了，最多只能复制到 ${limit} 阶。`,
  tooLargeToRun: (limit) => `这个程序最多处理 ${limit} 阶。`,
  figureOf: (stage) => `第 ${stage} 阶段的图示`,
  heading: (order, method) => `${order} 阶幻方：${method}`,

  askFill: (value) => `**${value}** 应该填在哪一格？`,
  askSwap: (value) => `**${value}** 应该和哪一格对调？`,
  rules: {
    start: "第一个数从最上一行开始，离左右两边一样远。",
    diagonal: "右上方的格子空着，就往右上方斜着填。",
    "wrap-top": "往右上方走会出上边框，这时要填到那一列的最下面。",
    "wrap-right": "往右上方走会出右边框，这时要填到那一行的最左边。",
    blocked: "右上方已经有数了，这时要填在前一个数的下面。",
    corner: "往右上方走会出右上角，这时要填在前一个数的下面。",
    "left-right": "这是左右对调：在同一行里找左右对称的那一格。",
    "up-down": "这是上下对调：在同一列里找上下对称的那一格。",
    opposite: "要找对称位置：穿过方阵的中心，到另一边同样远的地方。",
  },
  miss: (rule) => `不是这一格。${rule}`,
  answer: (row, column) => `是虚线框的那一格：第 ${row} 行第 ${column} 列。`,
  right: "✓ 对了。",
  progress: (done, count) => `已完成 ${done} 步，共 ${count} 步`,
  score: (firstTry, count) => `幻方完成！共 ${count} 步，其中 **${firstTry} 步**一次就做对了。`,

  freeGoal: (last, constant) =>
    `把 1 到 ${last} 放进方格，使每行、每列和两条对角线上的和都是 **${constant}**。`,
  freeHow: "先点数字卡片，再点格子。点已经放好的数，可以把它拿起来。",
  freeHolding: (value) => `再点一个格子，把 ${value} 放进去。`,
  freeFull: (wrong) => `都放好了，但还有 ${wrong} 条线的和不对。点一个数，给它换个位置试试。`,
  freeWon: (constant) => `你拼出了一个幻方！每条线上的和都是 **${constant}**。`,
};
