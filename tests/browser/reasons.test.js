// What the captions claim, held against the engine's sums.

import assert from "node:assert/strict";
import { test } from "node:test";
import { captionOf, construct, open, seek, square } from "./harness.js";

const side = (line, k) => line < k || line > 3 * k + 1;
const onJing = (line, k) => line === k || line === 3 * k + 1;

/** For each phase: its claim in both languages, the lines it speaks of, and whether they come right. */
const CLAIMS = {
  "flip-rows": ["By its end, every column is right", "每一列的和都等于幻和", ["column"], () => true, true],
  "flip-columns": ["By its end, every row is right", "每一行的和都等于幻和", ["row"], () => true, true],
  rectangles: [
    "By its end, every row and column off the 井 is closer",
    "井字以外各行、各列的和都更接近",
    ["row", "column"],
    (line, k) => !onJing(line, k),
    false,
  ],
  "row-sides": ["By its end, the side columns are right", "两侧各列的和都等于幻和", ["column"], side, true],
  "row-centers": ["By its end, the two 井 rows are closer", "两横行的和都更接近", ["row"], onJing, false],
  "left-column": [
    "By its end, every row off the 井 is right",
    "井字以外各行的和都等于幻和",
    ["row"],
    (line, k) => !onJing(line, k),
    true,
  ],
  "column-centers": [
    "By its end, the two 井 columns are right",
    "两纵列的和都等于幻和",
    ["column"],
    onJing,
    true,
  ],
  "first-cells": ["By its end, the two 井 rows are right", "两横行的和都等于幻和", ["row"], onJing, true],
  "top-center": [
    "By its end, the center columns are right",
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
    "every row is closer, but short and over have changed places",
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
    test(`order ${order} by ${method} in ${language}: each phase repairs what it says, by as much as it says`, async (t) => {
      const page = await open(
        t,
        `#order=${order}&method=${method}&first=${first}&increment=${increment}&lang=${language}`,
        {
          viewport: { width: 1920, height: 1080 },
        },
      );
      const engine = construct(order, { method, first, increment });
      const off = (axis, line, at) => engine[`${axis}Sum`](line, at) - engine.constant;

      if (increment > 0 && engine.phases[0].id === "fill") {
        const at = order * order;
        await seek(page, at);
        const [diagonals, short, over] = wording.counted
          .exec(await captionOf(page))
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
        for (const [axis, line] of lines) {
          assert.ok(abs(off(axis, line, end)) < abs(off(axis, line, start)), `${id}, ${axis} ${line}`);
          assert.equal(off(axis, line, end) === 0n, comesRight, `${id}, ${axis} ${line}`);
        }

        for (const at of new Set([start + 1, end])) {
          await seek(page, at);
          const caption = await captionOf(page);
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
          const watched = await page
            .locator(".watched")
            .evaluateAll((margins) => margins.map((margin) => margin.dataset.line));
          assert.deepEqual(watched.sort(), lines.map((line) => line.join(" ")).sort());
        }
      }
    });
  }
}

test("the Siamese reason holds: a line takes one number from each run, and one from each place", async (t) => {
  for (const order of [3, 5, 9, 15]) {
    const rows = construct(order).rows();
    const columns = rows.map((_, column) => rows.map((row) => row[column]));
    for (const line of [...rows, ...columns]) {
      assert.equal(new Set(line.map((number) => Math.ceil(number / order))).size, order);
      assert.equal(new Set(line.map((number) => number % order)).size, order);
    }
    const middle = rows.flat()[(order * order - 1) / 2];
    assert.ok(rows.flat().every((number, index, all) => number + all.at(-1 - index) === 2 * middle));
  }
  assert.match(
    await captionOf(await open(t, "#order=5")),
    /run of 5.*\(1\s\+\s6\s\+\s11\s\+\s16\s\+\s21\) \+ \(0\s\+\s1\s\+\s2\s\+\s3\s\+\s4\) = 65.*balance around 13/s,
  );
});

test("Strachey's quarters add up to what their captions say", async (t) => {
  const page = await open(t, "#order=6&method=strachey&step=18");
  assert.match(await captionOf(page), /bottom right quarter is a Siamese square on 10 to 18.*adds up to 42/);
  await seek(page, 36);
  assert.match(await captionOf(page), /each upper row 27 short and each lower row 27 over/);
  await seek(page, 39);
  assert.match(await captionOf(page), /closes that gap of 27.*every row and both diagonals are right/);
});

test("each LUX block has the letter, and its columns the lead, that the caption gives", async (t) => {
  const page = await open(t, "#order=10&method=lux&step=1");
  const engine = construct(10, { method: "lux" });
  const letters = await square(page)
    .locator(".letter")
    .evaluateAll((all) => {
      const place = (letter) => letter.getAttribute("y") * 1e4 + Number(letter.getAttribute("x"));
      return all.sort((a, b) => place(a) - place(b)).map((letter) => letter.textContent);
    });
  assert.equal(letters.join(""), "LLLLL" + "LLLLL" + "LLULL" + "UULUU" + "XXXXX");
  await seek(page, 2);
  const caption = await captionOf(page);
  for (const [index, letter] of letters.entries()) {
    const block = { row: 2 * Math.floor(index / 5), column: 2 * (index % 5), height: 2, width: 2 };
    const [[a, b], [c, d]] = engine.window(block);
    assert.equal(a + b, c + d);
    assert.match(caption.replaceAll("−", "-"), new RegExp(` ${a + c - b - d} in an? ${letter}`));
  }
});

test("a Siamese step names its run", async (t) => {
  assert.match(await captionOf(await open(t, "#order=5&step=10")), /This run, 6 to 10,/);
});

test("the constant is derived", async (t) => {
  assert.match(
    await captionOf(await open(t, "#step=0")),
    /1 \+ 2 \+ … \+ 9 = 45, shared among 3 rows: the constant is 15/,
  );
  assert.match(
    await captionOf(await open(t, "#step=0&lang=zh&first=-18&increment=2")),
    /\(−18\) \+ \(−16\) \+ … \+ \(−2\) = −90，平均分给 3 行.*−30/,
  );
});

test("each Chinese caption of the Siamese method has its line of the rhyme", async (t) => {
  const page = await open(t, "#lang=zh");
  const verses = [];
  for (let at = 1; at <= 9; at++) {
    await seek(page, at);
    verses.push(/口诀：(.{7})/.exec(await captionOf(page))[1]);
  }
  assert.deepEqual(verses, [
    "一居上行正中央",
    "上出框界往下写",
    "右出框时左边放",
    "重复便在下格填",
    "依次斜填切莫忘",
    "依次斜填切莫忘",
    "出角重复一个样",
    "右出框时左边放",
    "上出框界往下写",
  ]);
});
