import type { Turn } from "../engine/compare.js";
import type { CompareWords } from "./compare-en.js";

const TURNS: Record<Turn, string> = {
  none: "",
  quarter: "顺时针旋转了 90°",
  half: "旋转了 180°",
  "three-quarters": "逆时针旋转了 90°",
  "left-right": "左右翻折了",
  "up-down": "上下翻折了",
  transpose: "行和列互换了",
  "anti-transpose": "沿右上到左下的对角线翻折了",
};

export const compareZh: CompareWords = {
  method: (name, turn) => `“${name}”${TURNS[turn] && `（${TURNS[turn]}）`}`,
  place: (row, column) => `第 ${row} 行第 ${column} 列`,
  rows: (list) => `第 ${list} 行`,
  columns: (list) => `第 ${list} 列`,

  exact: (method) => `它与${method}的结果完全相同。`,
  turned: (method, turn) => `它是${method}的结果，只是**${TURNS[turn]}**。只认标准答案的评测系统会判它错。`,
  renumbered: (method, first, increment) =>
    `它是${method}的结果，只是换了一组数：**从 ${first} 开始**，每次加 ${increment}。`,
  move: (down, right) =>
    [
      down && `向${down > 0 ? "下" : "上"} ${Math.abs(down)} 格`,
      right && `向${right > 0 ? "右" : "左"} ${Math.abs(right)} 格`,
    ]
      .filter(Boolean)
      .join("、"),
  walk: (start, step, breakStep, order) =>
    `它是**另一种走法**：1 在${start}，每一步**${step}**；每填完一个 ${order} 的倍数，改为**${breakStep}**；出了边框就绕到对面。`,
  pattern: (pair) => `它是**按图案换数**得到的：先按顺序填数，再把标出的每一格换成 ${pair} 减去原来的数。`,

  rightUpTo: (value) => `填到 ${value} 都是对的。`,
  seemsRightUpTo: (value, gone, areAll) =>
    `从输出看，填到 ${value} 都是对的，但${areAll ? "这" : "其中"} ${gone} 个数被后面的数覆盖了。`,
  rules: {
    start: (value) => `**${value}** 应该填在最上一行的正中间。`,
    diagonal: (value, last) => `**${value}** 应该填在 ${last} 的右上方。`,
    "wrap-top": (value, last) => `${last} 在最上一行，所以 **${value}** 应该填在右边一列的最下面。`,
    "wrap-right": (value, last) => `${last} 在最右一列，所以 **${value}** 应该填在上一行的最左边。`,
    blocked: (value, last) => `${last} 的右上方已经有数了，所以 **${value}** 应该填在 ${last} 的正下方。`,
    corner: (value, last) => `${last} 在右上角，所以 **${value}** 应该填在 ${last} 的正下方。`,
  },
  belongs: (value, place) => `**${value}** 应该填在${place}。`,
  stands: (place) => `这里却填在了${place}。`,
  miscounted: (method, value, place) =>
    `这是${method}，对调都做对了，但**填数有错**：对调之前，**${value}** 应该在${place}。`,
  stopped: (method, stage, title, step) =>
    `这是${method}，但**从第 ${step} 步起就没有再做**，停在第 ${stage} 阶段的“${title}”。`,
  part: ({ count, whole, stage }, swaps, title, lines) =>
    `**第 ${stage} 阶段的${whole && count > 1 ? "全部" : ""} ${count} 次${swaps ? "对调" : "移动"}**（${[`“${title}”`, ...lines].join("，")}）`,
  parts: (parts) => parts.join("和"),
  leftOut: (method, parts) => `这是${method}，但漏掉了${parts}。这样做出来的正是这个方阵。`,
  overrun: (method, count, stage, title, lines, parts) =>
    `这是${method}，但第 ${stage} 阶段有一个循环的范围不对。**多对调 ${count} 次**（${[`“${title}”`, ...lines].join("，")}）${parts && `，再漏掉${parts}`}，得到的正是这个方阵。`,
  mirror: (method, stage, title, mirror) =>
    `这是${method}，但**第 ${stage} 阶段对调的方向不对**（“${title}”）。把这些数${mirror === "half" ? "与对称位置" : mirror === "up-down" ? "上下" : "左右"}对调，得到的正是这个方阵。`,
  everySwap: "**每一次对调**",
  noTemporary: (method, parts) => `这是${method}，但${parts}**没有用临时变量**。这样做出来的正是这个方阵。`,
  another: (method) => `它是幻方，没有哪一步是错的，只是与${method}的结果不同。`,
  unrelated: "它不像这个阶数的任何一种方法，所以指不出是哪一步。",
  untold: "从输出看不出是哪一步错了。",
  differences: (count, method) => `有 ${count} 格与${method}的结果不同，正确的数写在各格的下半部。`,
  agrees: (method) => `已经填的数都与${method}一致。`,
  zeros: "这里把 0 看作没有填过的格子。",

  textbookName: "教材版斯特雷奇法",
  textbook:
    "教材版的做法是：中间一行从象限的中心格起向右对调，右边两个象限从中间一列起向左对调。本页演示的步骤与 MATLAB 相同，对调的是另一些格。",
  countsFromZero: "这些数是**从 0 开始**的，所以对照时把方法里的数都减了 1。",
  wrongOrder: (method, order) =>
    `它用的是${method}的规则，而这种方法**做不出 ${order} 阶幻方**。请检查程序是怎样选择方法的。`,
  leftovers: (count, example, last) =>
    `${count === 1 ? `${example} ` : `有 ${count} 个数（如 ${example}）`}远在 1 到 ${last} 之外，多半是**数组没有初始化**，或者**下标越界**。`,
  mirrored: (example) =>
    `对称的两格里是同一个数（如 ${example}），多半是**对调时没有用临时变量**：a = b; b = a; 会丢掉 a，应写成 t = a; a = b; b = t;`,
  unswapped:
    "这些数仍按顺序排列，说明**对调都没有生效**。循环走遍两半，每一对就会被换回去；对调函数按值传参，改动的只是副本。",
  tryLarger: "6 阶时有些循环只执行一次或根本不执行，许多错误显不出来。请再试试 **10 阶和 14 阶**。",
  crashed: (line) => `程序崩溃了：“${line}”。`,

  showStep: "看这一步",
  compareWith: "对照的方法",
  bestMethod: "最接近的方法",
  fromZero: "行列从 0 数起",

  table: {
    title: (count, exact) => `共 ${count} 份，${exact} 份完全一致`,
    progress: (done, count) => `正在批改：${done} / ${count} 个文件……`,
    heads: ["名称", "阶数", "结论", "方法", "最早出错的一步"],
    numbered: (number) => `第 ${number} 个方阵`,
    expected: "要求的方法",
    anyMethod: "不限方法",
    defaultMethod: "各阶的默认方法",
    sort: "按结果排序",
    download: "下载 CSV",
    close: "关闭",
    shown: (count) => `这里只显示前 ${count} 份，CSV 里有全部。`,
    tooMany: (count, most) => `一共 ${count} 个文件，而一次最多批改 ${most} 个，所以都没有读取。`,
    pastLimit: (mebibytes) => `没有读取：所有文件合计不能超过 ${mebibytes} MiB。`,
    verdicts: {
      normal: "正规幻方",
      magic: "幻方",
      semimagic: "半幻方",
      "not-magic": "不是幻方",
      incomplete: "没有填完",
    },
    flawed: { small: "阶数太小", uniform: "只有一个数", repeated: "数有重复", uneven: "数不等差" },
    flaws: {
      small: "阶数至少是 3",
      uniform: "每一格都是同一个数",
      repeated: "各个和相等，但数有重复",
      uneven: "各个和相等，但这些数不成等差数列",
    },
    unreadable: "无法读取",
    exact: "完全一致",
    exactTextbook: "与教材版完全一致",
    signs: {
      "wrong-order": "所用的方法做不出这个阶数",
      leftovers: "数组没有初始化，或下标越界",
      mirrored: "对调时没有用临时变量",
      unswapped: "对调都没有生效",
    },
    showing: (step, sign) => `${step}（${sign}）`,
    turned: (turn) => `正确，但${TURNS[turn]}`,
    renumbered: "正确，但用的是另一组数",
    family: { walk: "正确，但用的是另一种走法", pattern: "正确，但用的是另一种图案" },
    another: "正确，但不是这些方法的结果",
    step: (step, what) => `第 ${step} 步：${what}`,
    writing: (value) => `填 ${value}`,
    overrun: (title) => `多做了对调：${title}`,
    untold: (count) => `看不出是哪一步；有 ${count} 格不对`,
    unrelated: "不像任何一种方法",
    noSquare: (order) => `这种方法做不出 ${order} 阶幻方`,
  },
};
