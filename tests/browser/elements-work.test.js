// The reader's work in the activity elements, and their scores.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  BEGIN,
  captionIn,
  element,
  FULL_SCRIPT,
  heard,
  openElements,
  setAttributes,
  setWork,
  tag,
  type,
  workOf,
} from "./elements.js";
import { construct, gridOf } from "./harness.js";

const INPUTS = Object.keys(BEGIN);
const ONE_EACH = INPUTS.map((name) => tag(name)).join("");
const seen = async (scope) => [await gridOf(scope), await captionIn(scope)];

test("work is told as it changes, and opens in another element without a word", async (t) => {
  const [page, other] = [await openElements(t, ONE_EACH), await openElements(t, ONE_EACH)];
  for (const [name, begin] of Object.entries(BEGIN)) {
    const [scope, twin] = [element(page, name), element(other, name)];
    const fresh = await seen(twin);
    await begin(scope);
    const events = await heard(page);
    assert.deepEqual(
      [...new Set(events.map(({ name, from }) => `${name} ${from}`))],
      [`change magic-square-${name}`],
    );
    const work = await workOf(scope);
    await setWork(twin, work);
    assert.deepEqual([await seen(twin), await workOf(twin)], [await seen(scope), work], name);
    await setWork(twin, null);
    assert.deepEqual(await seen(twin), fresh, name);
  }
  assert.deepEqual(await heard(other), []);
});

test("starting afresh goes back to the attributes as they are now", async (t) => {
  const check = element(await openElements(t, tag("check")), "check");
  await setAttributes(check, { square: "8,1,6;3,5,7;4,9,2" });
  await type(check, 0, "7");
  await setWork(check, null);
  assert.deepEqual(await gridOf(check), construct(3).rows());
});

// Recorded once for each format of `work`. Add to it, and never record it anew.
const SAVED = JSON.parse(readFileSync(new URL("../data/saved-work.json", import.meta.url), "utf8"));

for (const [when, scripts] of Object.entries({
  "before the script has come": FULL_SCRIPT.replace("<script", "<script defer"),
  "before ready": FULL_SCRIPT,
})) {
  test(`saved work opens for good, also when it is set ${when}`, async (t) => {
    const markup = SAVED.map(
      ({ element, attributes, work }, index) =>
        `${tag(element, `id="saved-${index}" ${attributes}`)}
        <script>document.querySelector("#saved-${index}").work = ${JSON.stringify(work)}</script>`,
    );
    const page = await openElements(t, markup.join(""), { scripts });
    for (const [index, { element, cells }] of SAVED.entries())
      assert.deepEqual(await gridOf(page.locator(`#saved-${index} .board`)), cells, element);
    assert.deepEqual(await heard(page), []);
    assert.deepEqual([...new Set(SAVED.map(({ element }) => element))], INPUTS);
  });
}

test("what is no work of that element is refused, and the reader loses nothing", async (t) => {
  const page = await openElements(t, ONE_EACH);
  for (const [name, begin] of Object.entries(BEGIN)) {
    const scope = element(page, name);
    await begin(scope);
    const [work, before] = [await workOf(scope), await seen(scope)];
    const foreign = SAVED.find(({ element }) => element !== name).work;
    await heard(page);
    for (const wrong of [7, "text", [], {}, { format: 1 }, { ...work, format: 99 }, foreign]) {
      await setWork(scope, wrong);
      const title = `${name} ${JSON.stringify(wrong)}`;
      assert.match(await scope.locator("[part=error]").innerText(), /no saved work/, title);
      assert.deepEqual([await workOf(scope), await seen(scope)], [work, before], title);
      assert.deepEqual(
        (await heard(page)).map(({ name, code }) => [name, code]),
        [["error", "invalid-option"]],
        title,
      );
    }
  }
});

test("work that names places outside its square leaves an element that still works", async (t) => {
  const page = await openElements(t, ONE_EACH);
  for (const { element: name, work } of SAVED.slice(0, INPUTS.length)) {
    const text = JSON.stringify(work).replace(/(?<!"(format|order|base)":)(?<=[[,:])\d+(?=[\],}])/g, "77");
    const scope = element(page, name);
    await setWork(scope, JSON.parse(text));
    assert.match(await captionIn(scope), /\w/, name);
    await setWork(scope, null);
    await BEGIN[name](scope);
  }
});
