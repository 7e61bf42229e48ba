// What the captions claim, held against the engine's sums.

import assert from "node:assert/strict";
import { test } from "node:test";
import { construct } from "../../www/engine/construction.ts";
import { attempt } from "../../www/engine/error.ts";
import { createLesson } from "../../www/engine/lesson.ts";
import { init } from "../../www/engine/wasm.ts";
import { wordError, wordsFor } from "../../www/locales/index.ts";
import { wholeOf } from "../../www/view/board/scene.ts";
import { narrate, narratorOf, stageTitle, suitability } from "../../www/view/caption/narration.ts";

await init();

/** Left out, the `moment` is while the step lands, since the last one then gives way to the finished square. */
function captionOf(lesson, step, language = "en", look = "step", moment = "landing") {
  const { headline, details, arithmetic } = narrate(lesson, step, wordsFor(language), 1, look, moment);
  return [headline, ...Object.values(details), arithmetic].filter(Boolean).join("\n").replaceAll("**", "");
}

const side = (line, k) => line < k || line > 3 * k + 1;
const onJing = (line, k) => line === k || line === 3 * k + 1;

/** For each phase: its claim in both languages, the lines it speaks of, and whether they come right. */
const CLAIMS = {
  "flip-rows": [
    "After this phase, every column is right",
    "每一列的和都等于幻和",
    ["column"],
    () => true,
    true,
  ],
  "flip-columns": ["After this phase, every row is right", "每一行的和都等于幻和", ["row"], () => true, true],
  rectangles: [
    "After this phase, every row and column off the 井 is closer",
    "井字以外各行、各列的和都更接近",
    ["row", "column"],
    (line, k) => !onJing(line, k),
    false,
  ],
  "row-sides": [
    "After this phase, the side columns are right",
    "两侧各列的和都等于幻和",
    ["column"],
    side,
    true,
  ],
  "row-centers": [
    "After this phase, the two 井 rows are closer",
    "两横行的和都更接近",
    ["row"],
    onJing,
    false,
  ],
  "left-column": [
    "After this phase, every row off the 井 is right",
    "井字以外各行的和都等于幻和",
    ["row"],
    (line, k) => !onJing(line, k),
    true,
  ],
  "column-centers": [
    "After this phase, the two 井 columns are right",
    "两纵列的和都等于幻和",
    ["column"],
    onJing,
    true,
  ],
  "first-cells": [
    "After this phase, the two 井 rows are right",
    "两横行的和都等于幻和",
    ["row"],
    onJing,
    true,
  ],
  "top-center": [
    "After this phase, the center columns are right",
    "中央各列的和都等于幻和",
    ["column"],
    (line, k) => !side(line, k) && !onJing(line, k),
    true,
  ],
  swap: [
    "every row and every column is right",
    "每一行、每一列的和都等于幻和",
    ["row", "column"],
    () => true,
    true,
  ],
  "swap-left": [
    "every row is closer, but those that were short are now over",
    "原来少的变多了",
    ["row"],
    () => true,
    false,
  ],
  "swap-right": [
    "every row and both diagonals are right",
    "两条对角线的和都等于幻和",
    ["row"],
    () => true,
    true,
  ],
};

const WORDING = {
  en: {
    gaps: /(?<axis>row|column) (?<line>\d+) was (?<amount>\d+) (?<sign>short|over)/gi,
    moved: /(?:closes (?:that gap of )?|moves )(\d+)(?:(?: of that gap, leaving|, which is) (\d+))?/,
    counted: /diagonals to (\d+).*top row (\d+) short.*bottom row (\d+) over/,
  },
  zh: {
    gaps: /第 (?<line>\d+) (?<axis>[行列])(?<sign>[少多]) (?<amount>\d+)/g,
    moved: /补上 (\d+)(?:，(?:还差|超出了) (\d+))?/,
    counted: /已经是 (\d+) 了.*最上一行少 (\d+).*最下一行多 (\d+)/,
  },
};

const abs = (value) => (value < 0n ? -value : value);

for (const [language, wording] of Object.entries(WORDING)) {
  for (const [order, first, increment, method = construct(order).method] of [
    [4, 1, 1],
    [6, 1, 1],
    [8, 1, 1],
    [10, 1, 1],
    [12, 5, 3],
    [14, 1, 1],
    [18, 900, -2],
    [8, 1, 1, "diagonal"],
    [10, 1, 1, "strachey"],
    [14, 5, 3, "strachey"],
  ]) {
    test(`order ${order} by ${method} in ${language}: each phase repairs what it says, by as much as it says`, () => {
      const lesson = createLesson(order, { method, first, increment });
      const engine = lesson.square;
      const off = (axis, line, at) => engine[`${axis}Sum`](line, at) - engine.constant;

      if (increment > 0 && engine.phases[0].id === "fill") {
        const at = order * order;
        const [diagonals, short, over] = wording.counted
          .exec(captionOf(lesson, at, language))
          .slice(1)
          .map(BigInt);
        assert.deepEqual(
          [...engine.diagonalSums(at), off("row", 0, at), off("row", order - 1, at)],
          [diagonals, diagonals, -short, over],
        );
      }

      for (const { id, start, end } of engine.phases.filter(({ id }) => !/^(fill|mark)/.test(id))) {
        const [english, chinese, axes, speaksOf, comesRight] = CLAIMS[id];
        const lines = axes.flatMap((axis) =>
          [...Array(order).keys()]
            .filter((line) => speaksOf(line, Math.floor(order / 4)))
            .map((line) => [axis, line]),
        );
        assert.ok(lines.length > 0, id);
        for (const [axis, line] of lines) {
          assert.ok(abs(off(axis, line, end)) < abs(off(axis, line, start)), `${id}, ${axis} ${line}`);
          assert.equal(off(axis, line, end) === 0n, comesRight, `${id}, ${axis} ${line}`);
        }

        for (const at of new Set([start + 1, end])) {
          const caption = captionOf(lesson, at, language);
          assert.ok(caption.includes(language === "en" ? english : chinese), caption);
          const gaps = [...caption.matchAll(wording.gaps)].map(({ groups }) => groups);
          const [, moved, left = 0] = wording.moved.exec(caption);
          assert.equal(gaps.length, 2);
          for (const { axis, line, amount, sign } of gaps) {
            const [before, after] = [start, end].map((moment) =>
              off(/row|行/i.test(axis) ? "row" : "column", line - 1, moment),
            );
            assert.deepEqual(
              [before, abs(after - before), abs(after)],
              [BigInt(/short|少/.test(sign) ? -amount : amount), BigInt(moved), BigInt(left)],
            );
          }
          if (at === engine.stepCount) continue;
          const { watched: flags } = lesson.scene(wholeOf(order), { step: at, look: "step" });
          const watched = flags.flatMap((on, index) =>
            on ? `${index < order ? "row" : "column"} ${index % order}` : [],
          );
          assert.deepEqual(watched.sort(), lines.map((line) => line.join(" ")).sort());
        }
      }
    });
  }
}

test("the Siamese reason holds: a line takes one number from each run, and one from each place", () => {
  for (const order of [3, 5, 9, 15]) {
    const rows = construct(order).rows();
    const columns = rows.map((_, column) => rows.map((row) => row[column]));
    for (const line of [...rows, ...columns]) {
      assert.equal(new Set(line.map((number) => Math.ceil(number / order))).size, order);
      assert.equal(new Set(line.map((number) => number % order)).size, order);
    }
  }
  assert.match(captionOf(createLesson(5), 25), /one number from each run of 5, each from a different place/);
  assert.match(captionOf(createLesson(5), 10), /This run, 6 to 10,/);
});

test("Strachey's quarters add up to what their captions say", () => {
  const lesson = createLesson(6, { method: "strachey" });
  assert.match(captionOf(lesson, 18), /bottom right quarter is a Siamese square on 10 to 18.*adds up to 42/);
  assert.match(captionOf(lesson, 36), /each upper row 27 short and each lower row 27 over/);
  assert.match(captionOf(lesson, 39), /every row and both diagonals are right.*closes that gap of 27/s);
});

test("each LUX block has the letter, and its columns the lead, that the caption gives", () => {
  const lesson = createLesson(10, { method: "lux" });
  const blocks = lesson.scene(wholeOf(10), { step: 1 }).shapes;
  blocks.sort(({ area: a }, { area: b }) => a.row - b.row || a.column - b.column);
  assert.equal(blocks.map(({ sign }) => sign).join(""), "LLLLL" + "LLLLL" + "LLULL" + "UULUU" + "XXXXX");
  for (const { area, sign } of blocks) {
    const [[a, b], [c, d]] = lesson.square.window(area);
    assert.equal(a + b, c + d);
    assert.match(captionOf(lesson, 2).replaceAll("−", "-"), new RegExp(` ${a + c - b - d} in an? ${sign}`));
  }
});

test("the constant is derived, and an increment is stated", () => {
  assert.match(
    captionOf(createLesson(3), 0),
    /1 to 9 so.*1 \+ 2 \+ … \+ 9 = 45, shared among 3 rows: the constant is 15/s,
  );
  const other = createLesson(3, { first: -18, increment: 2 });
  assert.match(
    captionOf(other, 0, "zh"),
    /每次加 2.*\(−18\) \+ \(−16\) \+ … \+ \(−2\) = −90，平均分给 3 行.*−30/s,
  );
  for (const [order, method, step] of [
    [3, "siamese", 0],
    [3, "siamese", 2],
    [4, "diagonal", 16],
    [6, "strachey", 3],
    [3, "yanghui", 9],
  ])
    assert.match(captionOf(createLesson(order, { method, increment: -3 }), step), /in steps of −3/);
});

test("each Chinese caption of a walk or a diamond has its line of the verse", () => {
  const verses = (lesson, steps) =>
    steps.flatMap((step) =>
      [...captionOf(lesson, step, "zh", "step", null).matchAll(/口诀：([^（。\n]+)/g)].map(
        ([, line]) => line,
      ),
    );
  assert.equal(
    verses(createLesson(3), [1, 2, 3, 4, 5, 7]).join(" "),
    "一居上行正中央 上出框界往下写 右出框时左边放 重复便在下格填 依次斜填切莫忘 出角重复一个样",
  );
  assert.equal(
    verses(createLesson(3, { method: "yanghui" }), [4, 10, 13]).join(" "),
    "九子斜排 上下对易 左右相更 四维挺出",
  );
});

test("a number of the diamond moves the way that its caption says", () => {
  const lesson = createLesson(5, { method: "yanghui" });
  for (let index = 25; index < lesson.stepCount; index++) {
    const {
      value,
      cells: [from, to],
    } = lesson.square.step(index);
    const way = { "5,0": "rows down", "-5,0": "rows up", "0,5": "columns right", "0,-5": "columns left" };
    assert.match(
      captionOf(lesson, index + 1),
      new RegExp(`${value} moves 5 ${way[[to[0] - from[0], to[1] - from[1]]]}`),
    );
  }
});

test("stages say what is done, and to which lines", () => {
  const titles = (order, language, base = 1) => {
    const lesson = createLesson(order);
    return lesson.stages.slice(-2).map((stage) => stageTitle(lesson, stage, wordsFor(language), base));
  };
  assert.deepEqual(titles(8, "en"), [
    "Reverse the middle rows, 3 to 6",
    "Reverse the middle columns, 3 to 6",
  ]);
  assert.deepEqual(titles(10, "en"), [
    "Swap along rows 3, 4 and 8, and turn column 3 over",
    "Swap across columns 3 and 8, then along rows 3 and 8",
  ]);
  assert.equal(titles(10, "zh", 0)[0], "对调第 2、3、7 行的数，上下翻转第 2 列");
  assert.match(
    suitability(createLesson(10), wordsFor("en")),
    /half its numbers, 5, and a flip trades them only in twos/,
  );
});

test("a whole move, an introduction and the opening screen tell of no single last step", () => {
  const lesson = createLesson(8);
  assert.match(captionOf(lesson, 80, "en", "phase"), /^Reverse the middle rows\.\n/);
  assert.match(captionOf(createLesson(5), 10, "en", "phase"), /^Walk up and to the right, as far as 10\./);
  assert.match(
    captionOf(lesson, 80, "en", "intro"),
    /^Next: reverse the middle columns\.\nAfter this phase, every row/,
  );
  assert.match(captionOf(lesson, 96, "zh", "step", null), /上一步/);
  assert.doesNotMatch(captionOf(lesson, 96, "zh", "step", "opening"), /上一步|相比/);
});

test("every step, look and figure of every method has whole sentences", () => {
  for (const order of [1, 3, 4, 5, 6, 10]) {
    for (const method of createLesson(order).methods) {
      const lesson = createLesson(order, { method });
      for (const language of ["en", "zh"]) {
        const texts = [
          ...Array.from({ length: lesson.stepCount + 1 }, (_, step) => captionOf(lesson, step, language)),
          ...lesson.phases.flatMap(({ start, end }) => [
            captionOf(lesson, start, language, "intro"),
            captionOf(lesson, end, language, "phase"),
          ]),
          ...lesson.stages.map((stage) =>
            JSON.stringify(narratorOf(lesson, wordsFor(language), 1).legend(stage)),
          ),
        ];
        assert.deepEqual(
          texts.filter((text) => !text || /undefined|NaN|\[object|每条线/.test(text)),
          [],
        );
      }
    }
  }
});

test("an error names methods as the page does, and only those that fit the order", () => {
  const worded = (method, language) =>
    wordError(
      attempt(() => construct(8, { method })),
      wordsFor(language),
    );
  assert.equal(
    worded("jing", "zh"),
    "井字调整法（jing）不能构造 8 阶幻方，请改用双向翻转法（double-flip）或对角线法（diagonal）。",
  );
  assert.equal(
    worded("flip", "en"),
    "There is no such method: use the double flip (double-flip) or the diagonal method (diagonal).",
  );
});
