import assert from "node:assert/strict";
import { test } from "node:test";
import { construct, gridOf, home, openHost, settled } from "./harness.js";

async function openFrame(t, address, sandbox = "") {
  const page = await openHost(
    t,
    `<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>
    <iframe src="${home}dist/embed.html${address}" width="500" height="700" frameborder="0" ${sandbox}></iframe><iframe srcdoc="a sibling"></iframe>`,
  );
  const hear = async (name) => {
    const found = await page.waitForFunction(
      (name) => window.heard.find(({ magicSquare }) => magicSquare === name),
      name,
    );
    const message = await found.jsonValue();
    await page.evaluate(
      (name) => window.heard.splice(0, 1 + window.heard.findIndex(({ magicSquare }) => magicSquare === name)),
      name,
    );
    return message;
  };
  const send = (...messages) =>
    page.evaluate((messages) => messages.map((message) => frames[0].postMessage(message, "*")), messages);
  return { page, frame: page.frames()[1], hear, send };
}

test("embed.html reads its address, obeys its parent and reports back", async (t) => {
  const { frame, hear, send } = await openFrame(
    t,
    "?order=3&speed=8#order=4&step=18&lang=zh&loop=0",
    'sandbox="allow-scripts"',
  );
  assert.deepEqual(await hear("ready"), { magicSquare: "ready", step: 18, stepCount: 24 });
  assert.match(await frame.locator("[part=caption]").innerText(), /左右对调/);
  await send({ magicSquare: "previous" });
  assert.deepEqual(await hear("step"), { magicSquare: "step", step: 17, stepCount: 24, phase: "flip-rows" });
  await send({ magicSquare: "seek", step: "flip-columns" }, { magicSquare: "next" });
  assert.equal((await hear("phase")).step, 21);
  await send({ magicSquare: "play" });
  assert.equal((await hear("end")).step, 24);
  assert.deepEqual(await gridOf(frame), construct(4).rows());
  await send({ magicSquare: "play" }, { magicSquare: "pause" }, { magicSquare: "hello" });
  await hear("ready");
  assert.equal(await frame.locator("magic-square").evaluate((element) => element.playing), false);
});

test("it ignores other windows and malformed messages", async (t) => {
  const { page, frame, hear, send } = await openFrame(t, "#step=4");
  await hear("ready");
  await page.frames()[2].evaluate(() => parent.frames[0].postMessage({ magicSquare: "next" }, "*"));
  await frame.evaluate(() => postMessage({ magicSquare: "next" }, "*"));
  await send(
    null,
    "next",
    7,
    [],
    { magicSquare: "remove" },
    { magicSquare: ["next"] },
    { magicSquare: "seek" },
    { magicSquare: "seek", step: {} },
    { magicSquare: "hello" },
  );
  assert.equal((await hear("ready")).step, 4);
  assert.ok(await frame.locator("[part=error]").isHidden());

  await send({ magicSquare: "seek", step: "x<img src=x>" });
  assert.equal((await hear("error")).code, "invalid-option");
  assert.equal(await frame.locator("img").count(), 0);
});

test("it fills its frame, and the height that it reports fits it without scrolling", async (t) => {
  const { page, frame, hear } = await openFrame(t, "#order=6");
  assert.equal((await frame.locator("magic-square").boundingBox()).height, 700);
  for (const width of [500, 300]) {
    await page
      .locator("iframe")
      .first()
      .evaluate((iframe, width) => iframe.setAttribute("width", width), width);
    await hear("height");
    await settled(frame);
    await page.evaluate(() => frames[0].postMessage({ magicSquare: "hello" }, "*"));
    await hear("ready");
    const { height } = await hear("height");
    await page
      .locator("iframe")
      .first()
      .evaluate((iframe, height) => iframe.setAttribute("height", height), height);
    await frame.waitForFunction((height) => innerHeight === height, height);
    assert.equal(await frame.evaluate(() => document.documentElement.scrollHeight), height);
    assert.ok(
      Math.abs((await frame.locator("[part=grid]").boundingBox()).height - Math.min(width - 24, 440)) <= 1,
    );
  }
});

test("a bad address is reported", async (t) => {
  const { page, hear } = await openFrame(t, "#order=2");
  await page.waitForFunction(() => window.heard.some(({ magicSquare }) => magicSquare === "ready"));
  assert.equal((await hear("error")).code, "no-such-square");
});
