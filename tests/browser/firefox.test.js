import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { construct, init } from "../../dist/index.js";

test("Firefox gives the order 6 lesson from a file, by clicker and by play, and links to that file", async (t) => {
  await init();
  const expected = construct(6);
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`${new URL("../../index.html", import.meta.url)}#order=6&step=0&lang=zh&speed=8`);
  await page.waitForSelector("#app:not([hidden])");
  const cells = () =>
    page.$eval("magic-square", ({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("[part=cell]")].map((cell) => Number(cell.textContent)),
    );

  for (let at = 36; at <= expected.stepCount; at++) {
    await page.keyboard.press("PageDown");
    assert.deepEqual(await cells(), expected.rows(at).flat());
  }
  const caption = await page.$eval(
    "magic-square",
    (square) =>
      new Promise((resolve) => {
        square.play();
        square.addEventListener("magic-end", () =>
          resolve(square.shadowRoot.querySelector("[part=caption]").textContent),
        );
      }),
  );
  assert.match(caption, /这就是幻方.*111/);
  assert.deepEqual(await cells(), expected.rows().flat());

  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    location.hash = "lesson=explore&lang=en";
  });
  await page.locator("#slide").click();
  await page.locator("button::-p-text(Copy its link)").click();
  assert.match(await page.evaluate(() => window.copied), /^file:\/\/\/.*index\.html#lesson=explore/);
  assert.deepEqual(errors, []);
});
