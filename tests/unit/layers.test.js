// Each sentence of "Why?", held against the layers that are drawn beside it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { construct } from "../../www/engine/construction.ts";
import { createLesson } from "../../www/engine/lesson.ts";
import { init } from "../../www/engine/wasm.ts";
import { layerWords } from "../../www/locales/page-layers.ts";
import { LAYERS, layerOf } from "../../www/view/board/layers.ts";

await init();

const transposed = (rows) => rows.map((_, column) => rows.map((row) => row[column]));
const sum = (line) => line.reduce((total, number) => total + number, 0);
const isEven = (rows) => new Set([...rows, ...transposed(rows)].map(sum)).size === 1;

function layersOf(lesson, step = lesson.stepCount) {
  const whole = { row: 0, column: 0, height: lesson.order, width: lesson.order };
  return LAYERS.map((layer) =>
    layerOf(lesson, layer, step)
      .scene(whole)
      .cells.map((row) => row.map(Number)),
  );
}

/** The words that make a claim, in English and in Chinese, and the check of that claim. */
const CLAIMS = [
  [
    /each color once|每种颜色正好出现一次/,
    ({ order }, layers) => {
      for (const rows of layers) {
        assert.equal(new Set(rows.flat()).size, order);
        for (const line of [...rows, ...transposed(rows)]) assert.equal(new Set(line).size, order);
      }
    },
  ],
  [
    /half its own color and half its mirror's|一半自己的颜色/,
    (lesson, [groups, places]) => {
      const { order } = lesson;
      const [ownGroups, ownPlaces] = layersOf(lesson, order ** 2);
      for (const [lines, own] of [
        [groups, transposed(ownGroups)[0]],
        [transposed(places), ownPlaces[0]],
      ]) {
        for (const [index, line] of lines.entries())
          for (const color of [own[index], own[order - 1 - index]])
            assert.equal(line.filter((number) => number === color).length, order / 2);
      }
      assert.ok(isEven(groups) && isEven(places));
    },
  ],
  [
    /except in \*\*the two 井 columns|只有\*\*井字的两纵列/,
    ({ order }, layers) => {
      const misses = layers.map((rows) => {
        assert.equal(new Set(rows.map(sum)).size, 1);
        return transposed(rows).map((column) => sum(column) - sum(rows[0]));
      });
      const k = (order - 2) / 4;
      for (const [column, miss] of misses[0].entries()) {
        assert.equal(miss !== 0, column === k || column === 3 * k + 1);
        assert.equal(miss + misses[1][column], 0);
      }
    },
  ],
  [
    /four times\*\*, and no swap changes them|重复四遍/,
    (lesson, [groups, places]) => {
      const half = lesson.order / 2;
      const small = construct(half).rows();
      const tiled = places.map((cells, row) => cells.map((_, column) => small[row % half][column % half]));
      for (const { end } of lesson.phases.filter(({ end }) => end >= lesson.order ** 2))
        assert.deepEqual(layersOf(lesson, end)[1], tiled);
      assert.ok(isEven(groups) && !isEven(layersOf(lesson, lesson.order ** 2)[0]));
    },
  ],
  [
    /out of 2 × 2 blocks|小方块拼成/,
    ({ order }, [groups, places]) => {
      const small = construct(order / 2, { first: 0, increment: 4 }).rows();
      assert.deepEqual(
        groups,
        groups.map((cells, row) => cells.map((_, column) => small[row >> 1][column >> 1])),
      );
      assert.ok(isEven(places));
    },
  ],
];

for (let order = 3; order <= 22; order++) {
  for (const method of createLesson(order).methods) {
    test(`what is said of ${method} is true at order ${order}`, () => {
      const lesson = createLesson(order, { method });
      const layers = layersOf(lesson);
      const added = layers[0].map((cells, row) =>
        cells.map((group, column) => group + layers[1][row][column]),
      );
      assert.deepEqual(added, lesson.square.rows());
      for (const language of ["en", "zh"]) {
        const [, holds] = CLAIMS.find(([words]) => words.test(layerWords(lesson, language).insight));
        holds(lesson, layers);
      }
    });
  }
}
