// Long reading, marking and searching leave the page free, and can be stopped.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { blankPage, checkout, construct, home, listen, open, press } from "./harness.js";
import { slowWorkers } from "./workers.js";

const file = (name, order) => ({
  name,
  mimeType: "text/csv",
  buffer: Buffer.from(construct(order).toText("csv")),
});
const shows = (page, text) => page.locator("#verdict").filter({ hasText: text }).waitFor();
const release = (page) => page.evaluate(() => window.releaseWorkers());
const workersOf = (page) => page.evaluate(() => window.workers);

for (const [base, worker] of [
  [home, /page-rest\.js$/],
  [`${checkout}index.html`, /^blob:/],
  [`${home}dist/magic-square.html`, /^blob:/],
]) {
  test(`from ${base.replace(/\/\/.*\//, "…/")} a worker reads a long text, which can be stopped and read again`, async (t) => {
    const page = await open(t, "#square=4,9,2;3,5,7;8,1,6", { base, script: slowWorkers });
    await page.locator("#check-file").setInputFiles(file("a.csv", 101));
    await shows(page, /^Reading…$/);
    await press(page, "Stop");
    await shows(page, /stopped/);
    await release(page);
    await press(page, "Try again");
    await shows(page, /1 to 10201/);
    assert.match(String(await workersOf(page)), worker);
  });
}

test("a large file is decoded as a small one is", async (t) => {
  const page = await open(t, "#tab=check");
  const large = file("a.csv", 450);
  const titleInGbk = Buffer.from("bbc3b7bd0a", "hex");
  await page
    .locator("#check-file")
    .setInputFiles({ ...large, buffer: Buffer.concat([titleInGbk, large.buffer]) });
  await shows(page, /1 to 202500.*幻方/s);
});

test("a search can be stopped, and leaves the question as it was", async (t) => {
  const page = await open(t, "#square=1,,,,;,,,,;,,13,,;,,,,;,,,,&numbers=1-25", { script: slowWorkers });
  await press(page, "Solution");
  await page.getByText("Searching…").waitFor();
  await press(page, "Stop");
  assert.equal(await page.locator("progress, .solution").count(), 0);
  await release(page);
  await press(page, "Solution");
  await page
    .locator(".solution .caption")
    .filter({ hasText: /answer/ })
    .waitFor();
});

test("Stop removes no file, and the rest can be marked later", async (t) => {
  const page = await open(t, "#tab=program", { script: slowWorkers });
  await page.locator("#program-file").setInputFiles([file("a.csv", 3), file("b.csv", 4)]);
  await page.locator(".history:not(.unused)").waitFor();
  for (const _ of ["at first", "after a reload"]) {
    await press(page, "Stop");
    assert.deepEqual(await page.locator("#class tbody td:last-child").allInnerTexts(), [
      "not marked",
      "not marked",
    ]);
    await page.reload();
  }
  await press(page, "Stop");
  await release(page);
  await press(page, "Mark the rest");
  await page.getByText("2 squares, 2 exact").waitFor();
});

for (const [workers, count] of [
  ["", 1],
  ["; worker-src 'none'", 0],
]) {
  test(`under the manual's policy${workers}, an element reads a long text with ${count} worker`, async (t) => {
    const base = await listen(t, ({ url }, response) => {
      if (url === "/full.js")
        return response
          .setHeader("Content-Type", "text/javascript")
          .end(readFileSync(new URL("dist/magic-square-full.js", checkout)));
      const policy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'${workers}`;
      response
        .writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": policy })
        .end('<script src="full.js"></script><magic-square-check lang="en"></magic-square-check>');
    });
    const page = await blankPage(t, { script: slowWorkers, expected: count ? undefined : /worker/i });
    await page.goto(base);
    await release(page);
    await page.locator("#check-file").setInputFiles(file("a.csv", 101));
    await shows(page, /1 to 10201/);
    assert.equal((await workersOf(page)).length, count);
  });
}

test("in an author's bundle that is a classic script, the worker is ours and not that bundle", async (t) => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("dist/activities.js", checkout))],
    bundle: true,
    write: false,
  });
  const base = await listen(t, ({ url }, response) => {
    response.setHeader("Content-Type", url === "/bundle.js" ? "text/javascript" : "text/html");
    response.end(
      url === "/bundle.js"
        ? outputFiles[0].text
        : '<script src="bundle.js"></script><magic-square-check lang="en"></magic-square-check>',
    );
  });
  const page = await blankPage(t, { script: slowWorkers });
  await page.goto(base);
  await release(page);
  await page.locator("#check-file").setInputFiles(file("a.csv", 101));
  await shows(page, /1 to 10201/);
  assert.match(String(await workersOf(page)), /^blob:/);
});
