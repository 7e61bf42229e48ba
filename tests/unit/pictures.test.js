import assert from "node:assert/strict";
import { test } from "node:test";
import { createLesson } from "../../www/engine/lesson.ts";
import { init } from "../../www/engine/wasm.ts";
import { storyboard } from "../../www/output/export/storyboard.ts";
import { wrap } from "../../www/output/export/wrapping.ts";

await init();

function lines(text, width) {
  return wrap(text, width, ({ text }) => text.length).map((spans) =>
    spans.map(({ text, bold }) => (bold ? `[${text}]` : text)).join(""),
  );
}

test("a caption breaks between words, and what stands out goes on in the next line", () => {
  assert.deepEqual(lines("Swap **3 and 34** now.", 10), ["Swap [3 and]", "[34] now."]);
  assert.deepEqual(lines("a 500000500 b", 4), ["a", "500000500", "b"]);
  assert.deepEqual(lines("", 10), []);
});

test("Chinese breaks between characters, but never inside a number or away from its punctuation", () => {
  assert.deepEqual(lines("每行每列，都是 **111**。", 4), ["每行每", "列，都是", "[111]。"]);
  assert.deepEqual(lines("两横行（第二）。", 4), ["两横行", "（第", "二）。"]);
});

test("no Chinese character stands alone on the last line", () => {
  assert.deepEqual(lines("每行的和都相等。", 6), ["每行的和都", "相等。"]);
  assert.deepEqual(lines("每行的和都相等了。", 6), ["每行的和都相", "等了。"]);
});

const restsOf = (shots) => shots.filter(({ step, landed }) => step === landed).map(({ step }) => step);

test("a GIF rests where a clicker would, at either pace", () => {
  const rests = (order, pace) => {
    const lesson = createLesson(order);
    return restsOf(storyboard(lesson, lesson.phases, pace));
  };
  assert.deepEqual(rests(8, "phase"), [0, 64, 80, 96]);
  assert.deepEqual(rests(5, "phase"), [0, 5, 10, 15, 20, 25]);
  assert.deepEqual(rests(4, "step"), [0, 4, 8, 12, 16, 17, 18, 19, 20, 21, 22, 23, 24]);
});

test("every GIF goes from its start to its end without a gap, in a bounded number of frames", () => {
  for (const order of [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]) {
    for (const method of createLesson(order).methods) {
      const lesson = createLesson(order, { method });
      for (const pace of ["step", "phase"]) {
        const [first, ...shots] = storyboard(lesson, lesson.phases, pace);
        const name = `${order} ${method} ${pace}`;
        let reached = first.step;
        for (const { step, landed } of shots) {
          assert.ok(landed === step ? step > reached : landed === reached, name);
          reached = landed;
        }
        assert.deepEqual([first.step, reached], [0, lesson.stepCount], name);
        assert.ok(shots.reduce((count, { frames }) => count + frames, 0) <= 360, name);
      }
    }
  }
});

test("a GIF of one phase opens by presenting it", () => {
  const lesson = createLesson(6);
  const [{ step, look }] = storyboard(lesson, [lesson.phases[2]], "step");
  assert.deepEqual([step, look], [37, "intro"]);
});
