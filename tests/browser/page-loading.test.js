// The first square comes before the rest of the page, and no press is lost meanwhile.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { blankPage, checkout, home, listen, open, press, square } from "./harness.js";

/** The rest of the page waits for `answer`, which takes `"continue"` or `"abort"`. */
async function withoutRest(t, address) {
  const page = await blankPage(t, { expected: /ERR_FAILED/ });
  const requests = [];
  await page.route("**/page-rest.js", (route) => requests.push(route));
  const asked = page.waitForRequest("**/page-rest.js");
  await page.goto(home + address, { waitUntil: "commit" });
  await asked;
  const answer = async (how) => {
    while (requests.length === 0) await page.waitForTimeout(10);
    await requests.shift()[how]();
  };
  return [page, answer];
}

test("the square plays before the rest has come, and Code opens when it does", async (t) => {
  const [page, answer] = await withoutRest(t, "#order=5&step=0");
  await press(page, "Play");
  assert.equal(await square(page).evaluate(({ playing }) => playing), true);
  await press(page, "Code");
  await page.getByText("Loading…").waitFor();
  await answer("continue");
  await page.locator("#listing").waitFor();
});

test("a failed download can be tried again, and the link that waited for it opens whole", async (t) => {
  const [page, answer] = await withoutRest(t, "#square=x,1,;,,7;,,2&sum=15");
  await page.getByText("Loading…").waitFor();
  await answer("abort");
  await press(page, "Try again");
  await answer("continue");
  assert.equal(await page.locator("#solve-sum").inputValue(), "15");
});

test("Share and a download that were pressed early happen when the rest has come", async (t) => {
  const [page, answer] = await withoutRest(t, "");
  await page.locator("#more summary").click();
  await page.locator("#download").click();
  await press(page, "Share");
  await page.locator("dialog").getByText("Loading…").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), answer("continue")]);
  assert.equal(download.suggestedFilename(), "magic-square.html");
  await page.locator("dialog textarea").first().waitFor();
});

test("a cached page.js that meets a newer rest fetches itself anew", async (t) => {
  const read = (path) => readFileSync(new URL(path, checkout), "utf8");
  let build = "old";
  const site = await listen(t, ({ url }, response) => {
    const script = url.endsWith(".js") && read(url.slice(1)).replace(/magicSquareRest\w+/g, `$&${build}`);
    const lasting = url.endsWith("page.js") ? "max-age=3600" : "no-store";
    response.writeHead(200, {
      "Content-Type": script ? "text/javascript" : "text/html",
      "Cache-Control": lasting,
    });
    response.end(script || read("index.html"));
  });
  const page = await open(t, "", { base: site });
  build = "new";
  await page.goto(`${site}again#square=x,1,;,,7;,,2&sum=15`);
  assert.equal(await page.locator("#solve-sum").inputValue(), "15");
});
