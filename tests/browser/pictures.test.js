import assert from "node:assert/strict";
import { test } from "node:test";
import { download, drawing, inked, openExport, squeezed } from "./downloads.js";
import { construct, fromMenu, open, square, windowOf } from "./harness.js";

const numbersOf = (rows) => rows.flat().filter((number) => number !== null);
const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const box = (page, name) => page.getByRole("checkbox", { name, exact: true });

test("after a click on a stage, a picture has the screen's caption and highlight", async (t) => {
  const page = await open(t, "#order=6");
  await page.locator("#stages .go").nth(2).click();
  const headline = await square(page).locator(".headline").innerText();
  const lit = await square(page)
    .locator(".underlay .lit")
    .evaluateAll((shapes) => shapes.length);
  await fromMenu(page, "#export");
  const picture = await drawing(page);
  assert.equal(picture.name, "magic-square-6-step-41-intro.svg");
  assert.match(headline, /^Next: swap the ends/);
  assert.ok(picture.words.includes(squeezed(headline)));
  assert.ok(lit > 0);
  assert.equal(count(picture.source, /fill="rgb\(250, 200, 50\)"/g), lit);
});

test("one image has every stage, numbered, with its title and legend", async (t) => {
  const page = await openExport(t, "#order=6&step=3");
  await page.getByLabel("What the picture shows").selectOption("All stages in one image");
  const picture = await drawing(page);
  assert.equal(picture.name, "magic-square-6-all-stages.svg");
  assert.deepEqual(
    inked(picture),
    [37, 41, 48, 51].flatMap((end) => construct(6).rows(end).flat()),
  );
  assert.match(
    picture.words,
    /\(1\)Count.*\(2\)Swap.*\(3\)Swap.*Turntheleft井columnover.*\(4\)Swap.*Margins:/,
  );
  assert.doesNotMatch(picture.source, /class=|style=|var\(|rgba|calc\(/);
});

test("the caption, the key, the margins and the labels can each be left out, and the paper be white", async (t) => {
  const page = await openExport(t, "#order=4&step=16&theme=dark");
  const has = ({ words, texts, source }) => ({
    caption: words.includes("Next:"),
    key: words.includes("Margins:"),
    margins: texts.includes("−24"),
    labels: texts.filter((text) => text === "1").length === 3,
    dark: /<rect[^>]*fill="rgb\(27, 25, 23\)"/.test(source),
  });
  const expected = { caption: true, key: true, margins: true, labels: true, dark: true };
  assert.deepEqual(has(await drawing(page)), expected);
  const names = {
    caption: "Caption",
    key: "Margins' key",
    margins: "Margins",
    labels: "Row and column numbers",
    dark: "On white",
  };
  let picture;
  for (const [trimming, name] of Object.entries(names)) {
    await box(page, name).click();
    picture = await drawing(page);
    assert.deepEqual(has(picture), Object.assign(expected, { [trimming]: false }), name);
  }
  assert.match(picture.source, /<\/title><rect[^>]*fill="rgb\(255, 255, 255\)"/);
  assert.deepEqual(inked(picture), construct(4).rows(16).flat());
});

test("a picture has the board's tints with their signs, and the cells outside the square", async (t) => {
  const page = await openExport(t, "#order=3&method=yanghui&stage=1&colors=groups&lang=zh");
  const picture = await drawing(page);
  assert.equal(picture.name, "magic-square-3-yanghui-stage-1.svg");
  assert.deepEqual(inked(picture).sort(), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  assert.deepEqual(
    ["●", "▲", "■"].map((sign) => picture.texts.filter((text) => text === sign).length),
    [3, 3, 3],
  );
  assert.equal(count(picture.source, /fill-opacity="0.48"/g), 9);
  assert.match(picture.words, /第1阶段.*九子斜排/);
});

test("the figure of an odd order is its strip", async (t) => {
  const picture = await drawing(await openExport(t, "#order=3&stage=1"));
  const steps = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  assert.deepEqual(
    inked(picture),
    steps.flatMap((step) => numbersOf(construct(3).rows(step))),
  );
  assert.equal(count(picture.words, /Offthetop|Offtheside/g), 4);
});

test("with Why? open, a picture is the square and its two layers", async (t) => {
  const numbers = inked(await drawing(await openExport(t, "#order=3&why")));
  const [whole, groups, places] = [0, 9, 18].map((start) => numbers.slice(start, start + 9));
  assert.deepEqual(whole, construct(3).rows().flat());
  assert.deepEqual(
    groups.map((group, index) => group + places[index]),
    whole,
  );
});

test("a large square's picture is the window on screen, and says where that is", async (t) => {
  const page = await open(t, "#order=1000&row=400&column=600");
  const { cells, area } = await windowOf(page);
  await fromMenu(page, "#export");
  const picture = await drawing(page);
  assert.deepEqual(inked(picture), cells.flat());
  assert.ok(
    picture.words.includes(`rows${area.row + 1}to${area.row + area.height},columns${area.column + 1}to`),
  );
});

/** Makes a GIF, leaves its last frame in the page as `window[name]`, and gives its count of frames. */
async function decode(page, name) {
  await download(page, "GIF");
  return page.evaluate(async (name) => {
    const data = await (await fetch(document.querySelector("#picture img").src)).arrayBuffer();
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount } = decoder.tracks.selectedTrack;
    const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
    const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    image.close();
    window[name] = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    return frameCount;
  }, name);
}

test("a GIF follows the pace and the colors, has a caption, and its motions leave no trace", async (t) => {
  const page = await openExport(t, "#order=4&pace=phase");
  const remake = async (hash, name) => {
    await page.keyboard.press("Escape");
    await page.evaluate((hash) => location.assign(hash), hash);
    await fromMenu(page, "#export");
    return decode(page, name);
  };
  await box(page, "Caption").click();
  assert.equal(await decode(page, "phases"), 1 + 3 * 13);
  assert.equal(await remake("#order=4", "steps"), 1 + 4 + 8 * 10);
  await box(page, "Caption").click();
  await remake("#order=4&pace=phase&colors=groups", "tinted");

  const { caption, traces, dyed } = await page.evaluate(() => {
    const { phases, steps, tinted } = window;
    const share = (other) =>
      steps.data.filter((value, index) => Math.abs(value - other.data[index]) > 48).length /
      steps.data.length;
    return { caption: tinted.height - steps.height, traces: share(phases), dyed: share(tinted) };
  });
  assert.ok(caption > 40 && traces < 0.0002 && dyed > 0.1, JSON.stringify({ caption, traces, dyed }));
});

for (const [order, most] of [
  [6, 1_500_000],
  [10, 2_000_000],
]) {
  test(`the default GIF of order ${order} is small enough for a chat`, async (t) => {
    const { name, bytes } = await download(await openExport(t, `#order=${order}`), "GIF");
    assert.equal(name, `magic-square-${order}-all-stages.gif`);
    assert.ok(bytes.length <= most, `${bytes.length} bytes`);
  });
}
