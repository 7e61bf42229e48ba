// The manual's recipes, run as they are printed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { allReady, element, FULL_SCRIPT, openElements, tag, type } from "./elements.js";
import { blankPage, checkout, gridOf, listen } from "./harness.js";

const MANUAL = readFileSync(new URL("docs/recipes.md", checkout), "utf8");
const recipe = (title) => `<script>${MANUAL.split(`## ${title}\n`)[1].split(/```(?:js)?/)[1]}</script>`;
const puzzle = (id) => tag("puzzle", `id="${id}" class="kept" square="4,9,2;3,,7;8,,6"`);

test("saving work: each exercise opens as it was left, even if the script comes later", async (t) => {
  const scripts = FULL_SCRIPT.replace("<script", "<script defer");
  const page = await openElements(t, puzzle("one") + puzzle("two") + recipe("Saving work"), { scripts });
  await type(element(page, "puzzle", 1), 4, "5");
  await page.reload();
  await allReady(page);
  const centers = [0, 1].map(async (index) => (await gridOf(element(page, "puzzle", index)))[1][1]);
  assert.deepEqual(await Promise.all(centers), [null, 5]);
});

test("sending a score on: the server gets it", async (t) => {
  const posted = [];
  const site = await listen(t, async (request, response) => {
    if (request.method === "POST") posted.push([request.url, JSON.parse(await text(request))]);
    response
      .setHeader("Content-Type", "text/html")
      .end(FULL_SCRIPT + puzzle("one") + recipe("Sending a score on"));
  });
  const page = await blankPage(t);
  await page.goto(site);
  await type(element(page, "puzzle"), 4, "5");
  await Promise.all([page.waitForResponse("**/scores"), type(element(page, "puzzle"), 7, "1")]);
  assert.deepEqual(posted, [["/scores", { exercise: "one", score: 1 }]]);
});
