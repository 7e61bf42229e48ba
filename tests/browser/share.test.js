import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { blankPage, checkout, construct, gridOf, home, open, press, scratch, square } from "./harness.js";

const texts = (page) =>
  page.locator("dialog textarea").evaluateAll((areas) => areas.map((area) => area.value));

for (const base of [home, `${checkout}index.html`]) {
  test(`from ${new URL(base).protocol} on this computer, Share gives files and snippets that work beside them`, async (t) => {
    const page = await open(t, "#order=4&step=18&sums=total&lang=en", { base });
    await press(page, "Share");
    assert.match(await page.locator("dialog").innerText(), /no use to anyone else/);
    const snippets = await texts(page);
    assert.deepEqual(
      snippets.map((snippet) => [snippet.split("\n").length, /src="([^"#]*)/.exec(snippet)[1]]),
      [
        [2, "magic-square.js"],
        [1, "embed.html"],
      ],
    );

    const folder = scratch();
    for (const file of ["magic-square.html", "magic-square.js", "embed.html"]) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, `Download ${file}`)]);
      await download.saveAs(join(folder, download.suggestedFilename()));
      assert.ok(
        readFileSync(join(folder, file)).equals(readFileSync(new URL(`dist/${file}`, checkout))),
        file,
      );
    }
    writeFileSync(join(folder, "post.html"), `<!doctype html><meta charset="utf-8">${snippets.join("\n")}`);
    const post = await blankPage(t);
    await post.goto(pathToFileURL(join(folder, "post.html")).href);
    for (const scope of [
      square(post).locator("[part=grid]"),
      post.frameLocator("iframe").locator("[part=grid]"),
    ]) {
      await scope.getByText("58", { exact: true }).waitFor();
      assert.deepEqual(await gridOf(scope), construct(4).rows(18));
    }
    assert.deepEqual(
      (await post.locator("magic-square > table td").allTextContents()).map(Number),
      construct(4).rows(18).flat(),
    );
  });
}

test("from a site, Share gives a link and snippets with its addresses", async (t) => {
  const site = "https://school.example/maths/";
  const page = await blankPage(t);
  // The browser is answered from the checkout: no request leaves it.
  await page.route("**/*", (route) =>
    route.fulfill({ path: new URL(route.request().url().replace(site, ""), checkout).pathname }),
  );
  await page.goto(`${site}index.html#order=13&step=20&path&lang=zh`);
  await press(page, "分享");
  assert.deepEqual(await texts(page), [
    `${site}index.html#order=13&step=20&path=1&lang=zh`,
    `<script src="${site}dist/magic-square.js"></script>\n<magic-square order="13" step="20" path="1" lang="zh"></magic-square>`,
    `<iframe src="${site}dist/embed.html#order=13&amp;step=20&amp;path=1&amp;lang=zh" title="13 阶方阵" width="100%" height="800" frameborder="0"></iframe>`,
  ]);
});

/** The page at a site's address, answered from the checkout. */
async function onSite(t, address) {
  const site = "https://school.example/";
  const page = await blankPage(t);
  await page.route("**/*", (route) =>
    route.fulfill({ path: new URL(route.request().url().replace(site, ""), checkout).pathname }),
  );
  await page.goto(address.startsWith("#") ? `${site}index.html${address}` : address);
  return page;
}

test("a square in Check travels with its blanks and its sum: as a link, and as the element or else a table", async (t) => {
  const page = await onSite(t, "#tab=check");
  await page.locator("#check-text").fill("Question 3\n_ 4 _\n2 _ _\n_ _ -1");
  await page.locator("#solve-sum").fill("33");
  await press(page, "Share");
  const [link, snippet] = await texts(page);
  assert.match(snippet, /the sum 33\.<\/p>\n<div><magic-square square=",4,;2,,;,,-1"/);
  const other = await onSite(t, link);
  assert.equal(await other.locator("#solve-sum").inputValue(), "33");
  assert.deepEqual(await gridOf(other.locator("#check")), await gridOf(page.locator("#check")));

  await press(page, "Close");
  await page.locator("#check [part=cell]").first().click();
  await page.keyboard.type("1/2");
  await press(page, "Share");
  const [, table, ...others] = await texts(page);
  assert.deepEqual(
    [/<table[^>]*><tr><td>1\/2</.test(table), /magic-square/.test(table), others],
    [true, false, []],
  );
  await press(page, "Close");
  await page.reload();
  assert.match(await page.locator("#check-text").inputValue(), /1\/2/);
});

test("Share says when there is no square, or one too large for a link", async (t) => {
  const page = await open(t, "#tab=check");
  for (const [text, message] of [
    ["1 2\n3", /no square/],
    [construct(31).toText("csv"), /up to order 30/],
  ]) {
    await page.locator("#check-text").fill(text);
    await press(page, "Share");
    await page.locator("dialog").getByText(message).waitFor();
    assert.deepEqual(await texts(page), []);
    await press(page, "Close");
  }
});

test("a puzzle is shared without what has been typed into it, and a drill at its step", async (t) => {
  const page = await onSite(t, "#order=4&seed=7&level=1");
  await page.locator("#puzzle [contenteditable]").first().click();
  const given = await gridOf(page.locator("#puzzle"));
  await page.keyboard.type("987");
  await press(page, "Share");
  const shared = await texts(page);
  assert.match(shared[0], /seed=7&level=1/);
  assert.ok(shared[1].includes(`square="${given.join(";")}"`) && !shared.join().includes("987"));
  await press(page, "Close");
  await press(page, "By the method");
  await press(page, "Share");
  assert.match((await texts(page))[1], /<magic-square order="4" step="16"/);
});

test("a snippet is copied from inside the dialog without the clipboard API", async (t) => {
  const page = await open(t, "", {
    script: () => Object.defineProperty(navigator, "clipboard", { value: undefined }),
  });
  await press(page, "Share");
  const [snippet] = await texts(page);
  await page.locator("dialog").getByRole("button", { name: "Copy" }).first().click();
  await page.keyboard.press("Escape");
  await page.evaluate(() =>
    document.body.appendChild(Object.assign(document.createElement("textarea"), { id: "pasted" })).focus(),
  );
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await page.locator("#pasted").inputValue(), snippet);
});
