// How long a visitor on a slow line waits for a square that plays.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../tools/shell.js";
import { inBrowser } from "./browser.js";
import { judged, quantile, report } from "./measure.js";

/** Kilobits a second, and milliseconds there and back. */
const LINES = [
  [1600, 150],
  [400, 400],
];
const FILES = ["index.html", "dist/embed.html", "dist/page.js", "dist/page-rest.js"];
const gzipped = new Map(FILES.map((file) => [`/${file}`, gzipSync(readFileSync(join(root, file)))]));

/** @type {import("sirv").RequestHandler} */
function withGzip({ url = "" }, response, next) {
  const type = url.endsWith(".js") ? "text/javascript" : "text/html";
  if (gzipped.has(url))
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(gzipped.get(url));
  else next?.();
}

await inBrowser(async (browser, url) => {
  /** @type {(file: string, kilobits: number, latency: number) => Promise<number>} */
  const secondsToSquare = async (file, kilobits, latency) => {
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    const throughput = kilobits * 125;
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency,
      downloadThroughput: throughput,
      uploadThroughput: throughput,
    });
    await page.goto(url + file, { waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () => document.querySelector("magic-square")?.stepCount && performance.now(),
    );
    await page
      .getByRole("button", { name: /^(Play|Watch)/ })
      .first()
      .click();
    assert.ok(await page.locator("magic-square").evaluate((square) => Reflect.get(square, "playing")));
    const seconds = Number(await shown.jsonValue()) / 1000;
    await page.close();
    return seconds;
  };
  const rows = [];
  for (const [kilobits = 0, latency = 0] of LINES) {
    /** @type {(file: string) => Promise<number>} */
    const median = async (file) => {
      const times = [];
      for (let round = 0; round < 3; round++) times.push(await secondsToSquare(file, kilobits, latency));
      return quantile(times, 0.5);
    };
    const [embed, page] = [await median("dist/embed.html"), await median("index.html")];
    rows.push({
      Line: `${kilobits} kbit/s, ${latency} ms`,
      "embed.html s": embed.toFixed(2),
      "index.html s": page.toFixed(2),
      "Ratio (≤ 2)": judged((page / embed).toFixed(2), page <= 2 * embed),
    });
  }
  report("The first square, served with gzip", rows);
}, withGzip);
