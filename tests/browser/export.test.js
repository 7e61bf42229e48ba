import assert from "node:assert/strict";
import { test } from "node:test";
import { download, inked, openExport } from "./downloads.js";
import { construct, press } from "./harness.js";

const downloaded = async (page, name) => (await download(page, name)).bytes;

test("every format downloads, finished or as on screen", async (t) => {
  const page = await openExport(t, "#order=4&step=7");
  for (const format of ["text", "aligned", "csv", "tsv", "json", "markdown", "latex", "matlab"]) {
    await page.getByLabel("Format").selectOption(format);
    assert.equal(String(await downloaded(page, "Download")), construct(4).toText(format, 7));
  }
  await page.getByLabel("Moment").selectOption("Finished");
  assert.equal(String(await downloaded(page, "Download")), construct(4).toText("matlab"));
});

test("a text's download has the type of its format", async (t) => {
  const page = await openExport(t, "");
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.types = [];
    URL.createObjectURL = (blob) => window.types.push(blob.type) && create(blob);
  });
  for (const format of ["text", "csv", "json"]) {
    await page.getByLabel("Format").selectOption(format);
    await downloaded(page, "Download");
  }
  assert.deepEqual(await page.evaluate(() => window.types), ["text/plain", "text/csv", "application/json"]);
});

test("the SVG holds the moment and needs no styles; the PNG is that picture, and is shown", async (t) => {
  const page = await openExport(t, "#order=6&step=44");
  const source = String(await downloaded(page, "SVG"));
  assert.deepEqual(inked({ source }), construct(6).rows(44).flat());
  assert.doesNotMatch(source, /class=|style=|var\(|rgba/);

  const png = await downloaded(page, "PNG");
  assert.equal(png.readUInt32BE(16), 2 * Number(/width="(\d+)"/.exec(source)[1]));
  assert.equal(
    await page.locator("#picture img").getAttribute("src"),
    `data:image/png;base64,${png.toString("base64")}`,
  );
});

test("a GIF of one phase has its frames, and they move", async (t) => {
  const page = await openExport(t, "#order=6");
  await page.getByLabel("What the GIF shows").selectOption("Swap the centers of the 井 rows");
  const gif = await downloaded(page, "GIF");
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const sums = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const pixels = new Uint8Array(image.allocationSize());
        await image.copyTo(pixels);
        image.close();
        sums.push(pixels.reduce((sum, value, index) => (sum + value * index) % 1e9, 0));
      }
      return sums;
    },
    [...gif],
  );
  assert.deepEqual([frames.length, new Set(frames).size], [21, 21]);
});

test("a long GIF shows progress and can be cancelled; too large a square says its limit", async (t) => {
  const page = await openExport(t, "#order=15");
  await press(page, "GIF");
  await page.waitForFunction(() => document.querySelector("progress").value > 0);
  const bar = await page.locator("progress").elementHandle();
  await press(page, "Cancel");
  const value = await bar.evaluate((bar) => bar.value);
  await page.waitForTimeout(500);
  assert.deepEqual(
    [await bar.evaluate((bar) => bar.value), await page.locator("#picture").innerText()],
    [value, ""],
  );

  const large = await openExport(t, "#order=31");
  assert.deepEqual(await large.locator("dialog :disabled").allTextContents(), ["GIF"]);
  assert.match(await large.locator("dialog").innerText(), /up to order 30.*up to order 16/);
});
