// Ways out to phones, and to hosts that run no script: QR codes, the fallback table, and WeChat.

import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { download, onSite, openExport } from "./downloads.js";
import { blankPage, construct, fromMenu, loaded, open, press } from "./harness.js";

/** The text of the QR code in a PNG, as seen at this scale. */
async function scanned(page, png, scale = 1) {
  const { width, height, gray } = await page.evaluate(
    async ([base64, scale]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0, width, height);
      const greens = context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 1);
      return { width, height, gray: Array.from(greens, (byte) => String.fromCharCode(byte)).join("") };
    },
    [png.toString("base64"), scale],
  );
  const pixels = new Uint8ClampedArray(4 * gray.length).map((_, index) => gray.charCodeAt(index >> 2));
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}

test("on a public host, Share shows the link as a QR code, which a press makes large enough for the back row", async (t) => {
  const page = await onSite(t, "#mode=puzzle&square=,4,;2,,;,,&sum=33&theme=dark");
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  assert.match(link, /^https:\/\/school\.example\/index\.html#.*sum=33/);
  const code = page.getByRole("button", { name: /QR code/ });
  assert.equal(await scanned(page, await code.screenshot()), link);
  await code.click();
  assert.equal(await scanned(page, await page.screenshot(), 0.2), link);
  await code.click();
  await press(page, "Close");
});

test("a link that is too long has no QR code, and Share says so", async (t) => {
  const square = construct(30).rows().join(";");
  const page = await onSite(t, `#square=${square}`);
  await press(page, "Share");
  await page.getByText("too long for a QR code").waitFor();
});

test("a picture carries the QR code when asked to, and only on a public host", async (t) => {
  const page = await onSite(t, "#order=6&step=40&theme=dark");
  await loaded(page);
  await fromMenu(page, "#export");
  assert.equal(await scanned(page, (await download(page, "PNG")).bytes, 0.4), undefined);
  await page.getByLabel("With a QR code").check();
  assert.equal(await scanned(page, (await download(page, "PNG")).bytes, 0.4), page.url());

  const local = await openExport(t, "#order=6");
  assert.doesNotMatch(await local.locator("dialog").innerText(), /QR/);
  await press(local, "Close");
  await press(local, "Share");
  assert.doesNotMatch(await local.locator("dialog").innerText(), /QR/);
});

test("where scripts and styles are stripped, a snippet's table is ruled, and its cells are even", async (t) => {
  const post = await blankPage(t, { javaScriptEnabled: false, viewport: { width: 600, height: 800 } });
  for (const address of ["#order=5&step=3", "#order=10", "#order=3&first=-1000&increment=500"]) {
    const page = await open(t, address);
    await press(page, "Share");
    const snippet = await page.locator("dialog textarea").first().inputValue();
    assert.doesNotMatch(snippet, /style|class/);
    await post.setContent(`<!doctype html>${/<table.*<\/table>/s.exec(snippet)[0]}`);
    const cells = await post
      .locator("td")
      .evaluateAll((cells) =>
        cells.map((cell) =>
          [cell.offsetWidth, cell.offsetHeight, getComputedStyle(cell).borderTopWidth].join(),
        ),
      );
    assert.match([...new Set(cells)].join(" "), /^(\d+),\1,1px$/, address);
  }
});

test("in WeChat, a download says to open the page in a browser, and a picture can still be pressed and held", async (t) => {
  const userAgent =
    "Mozilla/5.0 (Linux; Android 13; wv) Chrome/116.0 Mobile Safari/537.36 MicroMessenger/8.0.49";
  const page = await openExport(t, "#order=3&lang=zh", { userAgent });
  page.on("download", () => assert.fail("a download began"));
  const advice = page.getByText("在浏览器中打开");
  const isAdvised = async (button) => {
    await page.getByRole("button", { name: button }).first().click();
    await advice.waitFor();
    await page.keyboard.press("Escape");
    await advice.waitFor({ state: "detached" });
  };
  await isAdvised(/^下载$/);
  await press(page, "PNG");
  await page.locator("#picture img").waitFor();
  await isAdvised(/\.png/);
  await press(page, "关闭");
  await press(page, "分享");
  await isAdvised(/magic-square\.js/);
  await press(page, "关闭");
  await fromMenu(page, "#download");
  await advice.waitFor();
});
