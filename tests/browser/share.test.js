import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { onSite } from "./downloads.js";
import {
  blankPage,
  checkout,
  construct,
  gridOf,
  home,
  open,
  openHost,
  press,
  scratch,
  settled,
  square,
} from "./harness.js";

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
  await page.locator("dialog textarea").first().waitFor();
  assert.deepEqual(await texts(page), [
    `${site}index.html#order=13&step=20&path=1&lang=zh`,
    `<script src="${site}dist/magic-square.js"></script>\n<magic-square order="13" step="20" path="1" lang="zh"></magic-square>`,
    `<iframe src="${site}dist/embed.html#order=13&amp;step=20&amp;path=1&amp;lang=zh" title="13 阶方阵" width="100%" height="800" frameborder="0"></iframe>`,
  ]);
});

/** Opens a snippet in a page of the same site, and returns that page. */
async function published(t, snippet) {
  const page = await onSite(t, "#");
  await page.route("**/post.html", (route) =>
    route.fulfill({ contentType: "text/html", body: `<!doctype html>${snippet}` }),
  );
  await page.goto("https://school.example/post.html");
  return page;
}

async function shared(page) {
  await press(page, "Share");
  await page.locator("dialog textarea").first().waitFor();
  return texts(page);
}

test("a question in Check travels as a link, and as a puzzle that takes answers", async (t) => {
  const page = await onSite(t, "#tab=check");
  await page.locator("#check-text").fill("Question 3\n_ 4 _\n2 _ _\n_ _ _");
  await page.locator("#solve-sum").fill("33");
  const [link, snippet, frame] = await shared(page);
  const other = await onSite(t, link);
  assert.equal(await other.locator("#solve-sum").inputValue(), "33");
  assert.deepEqual(await gridOf(other.locator("#check")), await gridOf(page.locator("#check")));

  const post = await published(t, snippet + frame);
  for (const puzzle of [
    post.locator("magic-square-puzzle"),
    post.frameLocator("iframe").locator("magic-square-puzzle"),
  ]) {
    await puzzle.locator("[contenteditable]").first().click();
    await post.keyboard.type("19 10 11 20 12 18 3\n");
    assert.match(await puzzle.locator("[part=caption]").innerText(), /^Solved/);
  }
});

test("Share says what a snippet cannot carry, and offers the script that it needs", async (t) => {
  const page = await open(t, "#order=4&seed=7&level=1");
  await page.locator("#puzzle [contenteditable]").first().click();
  await page.keyboard.type("987");
  assert.ok(!(await shared(page)).join().includes("987"));
  assert.match(await page.locator("dialog").innerText(), /not your answers/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download magic-square-full.js"),
  ]);
  assert.ok(
    readFileSync(await download.path()).equals(readFileSync(new URL("dist/magic-square-full.js", checkout))),
  );
  await press(page, "Close");

  await page.locator("#check-tab").click();
  await page.locator("#check-text").fill(construct(31).toText("csv"));
  await shared(page);
  assert.match(await page.locator("dialog").innerText(), /up to order 30/);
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

test("each iframe that Share writes is tall enough for what it holds", async (t) => {
  const page = await open(t, "");
  for (const address of [
    "order=6&why",
    "order=10&why",
    "order=6&code=c",
    "mode=free",
    "seed=1&order=8",
    "tab=check&square=1,2,3;4,5,6;7,8,9",
    "show=eight",
  ]) {
    await page.goto(`${home}#${address}`);
    await press(page, "Share");
    const snippet = (await texts(page)).pop().replace('src="', `src="${home}dist/`);
    await press(page, "Close");
    for (const width of [360, 900]) {
      const host = await openHost(t, snippet, { viewport: { width, height: 800 } });
      await host.frameLocator("iframe").locator("[part=caption]:visible").last().waitFor();
      await settled(host.frames()[1]);
      const over = await host.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight);
      assert.equal(over, 0, `${address} at ${width} px`);
    }
  }
});
