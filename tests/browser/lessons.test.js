// A lesson is a list of scenes: the clicker, the work in them, a teacher's own, and paper.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { download } from "./downloads.js";
import { check, fromMenu, gridOf, open, press, scratch, stepOf } from "./harness.js";
import { board, cell, click, edit, own, QUESTION, reload, sceneOf, titles } from "./lessons.js";

test("the clicker steps through a scene and goes on, and back likewise", async (t) => {
  const page = await open(
    t,
    own(["Build", "order=3&step=7"], ["Look", "order=6&stage=2"], ["Why", "order=5&why"], ["Ask", QUESTION]),
  );
  await press(page, "Present");
  await click(page, "PageDown", 2);
  assert.deepEqual([await sceneOf(page), await stepOf(page)], ["1 / 4 Build", 9]);
  for (const scene of ["2 / 4 Look", "3 / 4 Why", "4 / 4 Ask"]) {
    await click(page, "ArrowDown");
    assert.equal(await sceneOf(page), scene);
  }
  await click(page, "PageUp", 3);
  assert.deepEqual([await sceneOf(page), await stepOf(page)], ["1 / 4 Build", 9]);
  await click(page, "PageDown");
  assert.equal(await sceneOf(page), "2 / 4 Look", "a square that has been built does not start again");
  await click(page, "PageUp", 2);
  assert.equal(await stepOf(page), 8);
});

test("a finished square is built once, from its start", async (t) => {
  const page = await open(t, own(["Build", "order=3"], ["Ask", QUESTION]));
  await click(page, "PageDown");
  assert.equal(await stepOf(page), 0);
  await click(page, "PageDown", 10);
  await click(page, "PageUp");
  await click(page, "PageDown");
  assert.equal(await sceneOf(page), "2 / 2 Ask");
});

test("the clicker passes a scene with the focus in its board or field, and what was typed stays", async (t) => {
  const page = await open(
    t,
    own(["Ask", QUESTION], ["Check", "tab=check"], ["Try", "tab=practice&order=3"], ["End", "order=4"]),
    { hasTouch: true },
  );
  await cell(page, 2).click();
  await page.keyboard.type("4");
  await click(page, "PageDown");
  await page.locator(".solution").waitFor();
  await click(page, "PageUp");
  await press(page, "Next scene");
  await page.locator("textarea").fill("1 2\n3 4");
  await click(page, "PageDown");
  await press(page, "Present");
  await cell(page, 1).tap();
  await click(page, "ArrowRight");
  assert.deepEqual((await board(page))[2], [null, null, 2], "the clicker takes the next step");
  await click(page, "PageUp");
  assert.deepEqual((await board(page)).flat().filter(Boolean), [1], "and takes back only its own");
  await click(page, "PageUp");
  assert.deepEqual(await board(page), [
    [1, 2],
    [3, 4],
  ]);
  await click(page, "PageUp");
  assert.deepEqual((await board(page))[0], [8, 3, 4]);
  await cell(page, 3).click();
  await click(page, "ArrowRight");
  assert.equal(await sceneOf(page), "1 / 4 Ask", "whoever types keeps the arrows");
});

test("each scene keeps its own work, through a reload, apart from the work outside the lesson", async (t) => {
  const page = await open(t, `#${QUESTION}`);
  const answer = async (text) => {
    await cell(page, 2).click();
    await page.keyboard.type(text);
  };
  const answered = async () => (await board(page))[0][2];
  await answer("1");
  await page.goto(page.url().replace(/#.*/, own(["A", QUESTION], ["B", QUESTION])));
  await page.locator("#slide").waitFor();
  assert.equal(await answered(), null);
  await answer("2");
  await press(page, "Next scene");
  assert.equal(await answered(), null);
  await answer("3");
  await reload(page);
  assert.deepEqual([await sceneOf(page), await answered()], ["2 / 2 B", 3]);
  await page.locator("#slide").click();
  await page.locator("#slides button").first().click();
  assert.deepEqual([await sceneOf(page), await answered()], ["1 / 2 A", 2]);
  await page.locator("#slide").click();
  await press(page, "Clear the work");
  assert.equal(await answered(), null);
  await press(page, "Undo");
  assert.equal(await answered(), 2);
  await press(page, "Close");
  await page.getByRole("tab", { name: "Practice" }).click();
  await press(page, "Puzzles");
  assert.equal(await answered(), 1);
});

for (const [lesson, count] of [
  ["methods", 9],
  ["explore", 11],
]) {
  for (const lang of ["en", "zh"]) {
    test(`a clicker alone gives the lesson ${lesson} in ${lang}, and every scene fits a projector`, async (t) => {
      const page = await open(t, `#lesson=${lesson}&lang=${lang}`, {
        viewport: { width: 1024, height: 768 },
        reducedMotion: "reduce",
      });
      await page.locator("#present").click();
      const seen = new Set();
      for (let presses = 0; seen.size < count && presses < 250; presses++) {
        const scene = await sceneOf(page);
        if (!seen.has(scene)) {
          assert.equal(/[一-龥]{2}/.test(scene), lang === "zh", scene);
          const cut = await page
            .locator("main :is(button, [part=caption]):visible")
            .evaluateAll((parts) =>
              parts
                .filter((part) => part.getBoundingClientRect().bottom > innerHeight + 1)
                .map(({ textContent }) => textContent),
            );
          assert.deepEqual(cut, [], scene);
        }
        seen.add(scene);
        await click(page, "PageDown");
      }
      assert.equal(seen.size, count);
      await page.waitForURL(new RegExp(`#lesson=${lesson}&scene=${count}&`));
    });
  }
}

test("a clicker shows each exercise's answer a step at a press, and › skips it", async (t) => {
  const scenes = [
    ["Ask", QUESTION],
    ["Own", "tab=check&square=8,3,_;_,5,_;_,_,_"],
    ["Tiles", "mode=free"],
    ["Drill", "tab=practice&order=3"],
  ];
  const page = await open(t, own(...scenes, ["End", "show=text&text=Bye"]), { reducedMotion: "reduce" });
  await press(page, "Present");
  await press(page, "Next scene");
  assert.equal(await sceneOf(page), "2 / 5 Own");
  await press(page, "Previous scene");
  for (const [title] of scenes) {
    const filled = async () => (await board(page)).flat().filter(Boolean).length;
    for (let [before, presses] = [await filled(), 0]; before < 9; presses++) {
      await click(page, "PageDown");
      const now = await filled();
      assert.ok((await sceneOf(page)).endsWith(title) && now - before <= 1 && presses < 11, title);
      before = now;
    }
    assert.equal(check(await board(page)).verdict, "normal");
    await click(page, "PageDown");
  }
  assert.deepEqual(
    [await sceneOf(page), await page.locator("main").innerText()],
    ["5 / 5 End", "Exit\n\nBye"],
  );
});

test("explore asks for the sum in letters before it shows it, and for x where there is no blank", async (t) => {
  const page = await open(t, "#lesson=explore&scene=6");
  assert.doesNotMatch(await page.locator("main").innerText(), /3a/);
  await click(page, "PageDown");
  assert.match(await page.locator(".caption").innerText(), /adds up to 3a/);
  await press(page, "Next scene");
  assert.match(await page.locator(".caption .headline").innerText(), /same sum\. Find x\.$/);
});

test("a birthday is typed on the pad", async (t) => {
  const page = await open(t, "#lesson=explore&scene=11", {
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
  });
  await page.getByLabel("Day", { exact: true }).tap();
  for (const key of [..."7", "next", ..."112013"]) await page.locator(`.pad [data-key="${key}"]`).tap();
  assert.match(await page.locator("svg.drawing").getAttribute("aria-label"), /7 November 2013/);
  assert.equal(await page.getByLabel("Year", { exact: true }).getAttribute("inputmode"), "none");
});

test("fingers alone give a lesson", async (t) => {
  const page = await open(t, "#lesson=explore", { viewport: { width: 1024, height: 768 }, hasTouch: true });
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
  await tap("Present");
  await tap("Next");
  await tap("Next scene");
  await page.locator("[part=tile]").nth(4).tap();
  await cell(page, 4).tap();
  await page.locator("#slide").tap();
  await page.locator("#slides button", { hasText: "the sum is given" }).tap();
  await cell(page, 4).tap();
  await tap("8");
  await tap("Previous scene");
  await tap("Next scene");
  assert.deepEqual((await board(page))[1], [null, 8, null]);
  await tap("Solution");
  for (let presses = 0; presses < 7; presses++) await click(page, "ArrowRight");
  assert.deepEqual((await board(page))[1], [10, 8, 6]);
  await page.locator("#slide").tap();
  await page.locator("#slides button").nth(1).tap();
  assert.deepEqual((await board(page))[1], [null, 5, null]);
});

test("a teacher's own lesson travels as a link and in the one file, with its titles as text", async (t) => {
  const page = await open(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  const title = `</script><img src=x> "a&b=c" 100% 洛书`;
  await press(page, "Make your own");
  await press(page, "Close");
  for (const order of ["4", "5", "6"]) {
    await press(page, order);
    await press(page, "Add this screen");
  }
  await page.getByRole("tab", { name: "Check" }).click();
  await page.locator("textarea").fill("8 3 _\n_ 5 _\n_ _ _");
  await press(page, "Add this screen");
  await reload(page);
  await page.locator("#slide").click();
  await press(page, "Edit");
  await page.getByLabel("Name of the lesson").fill(title);
  await page.getByLabel("Title of scene 4").fill(title);
  await press(page, "Remove scene 1");
  await press(page, "Move scene 3 up");
  await page.keyboard.press("Enter");
  const expected = [title, "The Siamese method · order 5", "The 井 (jǐng) method · order 6"];
  assert.deepEqual(await titles(page), expected);

  await press(page, "Copy its link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const file = join(scratch(), "lesson.html");
  writeFileSync(file, (await download(page, "Download as one file")).bytes);
  for (const address of [link, pathToFileURL(file).href]) {
    const other = await open(t, address, { base: "" });
    assert.equal(await sceneOf(other), `1 / 3 ${title}`);
    assert.deepEqual((await board(other))[0], [8, 3, null]);
    await edit(other);
    assert.deepEqual(await titles(other), expected);
    assert.equal(await other.locator("img").count(), 0);
  }
});

test("a changed ready lesson is the teacher's own, and outlasts a look at another", async (t) => {
  const page = await open(t, "#lesson=methods&scene=2");
  await edit(page);
  await press(page, "Remove scene 2");
  assert.equal(await sceneOf(page), "2 / 8 Your turn: order 5");
  await page.waitForURL(/#lesson=own&scenes=8&/);
  await page.locator("#planner select").selectOption("The three methods");
  assert.match(await sceneOf(page), /^1 \/ 9/);
  await press(page, "Close");
  await press(page, "Close the lesson");
  await fromMenu(page, "#lessons");
  assert.equal(await page.locator("#slides li").count(), 8);
});

test("Learn is as it was after a lesson", async (t) => {
  const page = await open(t, "");
  await press(page, "6");
  await page.keyboard.press("ArrowLeft");
  await fromMenu(page, "#lessons");
  await page.locator("#planner select").selectOption("The three methods");
  await press(page, "Close");
  await page.getByRole("tab", { name: "Learn" }).click();
  assert.equal(await stepOf(page), 50);
});

test("a lesson's link that was written by hand keeps the plus of x+3", async (t) => {
  const page = await open(t, own(["A", "mode=puzzle&square=2x+1,_,9;_,x+3,_;7,_,_"]));
  assert.equal(await cell(page, 4).textContent(), "x+3");
});

const WHOLE = own(["A", "order=3"], ["B", "order=4"], ["C", "order=10"]);
for (const [damage, link, notice, first] of [
  ["a bad order", `${WHOLE.replace("2.order=4", "2.order=2")}&scene=3`, /scene 2 could not/, "2 / 2 C"],
  ["a bad square", own(["A", "tab=check&square=1,2;3"], ["B", "order=4"]), /scene 1 could not/, "1 / 1 B"],
  ["an unknown activity", own(["A", "order=3"], ["B", "show=nothing"]), /scene 2 could not/, "1 / 1 A"],
  ["its end cut off", WHOLE.slice(0, WHOLE.indexOf("0&3.title")), /scene 3 could not/, "1 / 2 A"],
  ["half cut off", WHOLE.slice(0, WHOLE.indexOf("&2.order")), /scenes 2 and 3 could not/, "1 / 1 A"],
  ["too many scenes", own(...Array(61).fill(["A", "order=3"])), /at most 60 scenes/, "1 / 60 A"],
  ["an unknown name", "#lesson=explor", /no lesson called “explor”/, "0 scenes My lesson"],
]) {
  test(`a link with ${damage} says so, and opens the rest`, async (t) => {
    const page = await open(t, link);
    assert.match(await page.getByRole("alert").innerText(), notice);
    assert.equal(await sceneOf(page), first);
  });
}

test("a full lesson takes no more scenes", async (t) => {
  const page = await open(t, own(...Array(60).fill(["A", "order=3"])));
  await page.getByRole("tab", { name: "Check" }).click();
  await press(page, "Add this screen");
  assert.match(await page.getByRole("alert").innerText(), /at most 60 scenes/);
  assert.equal(await sceneOf(page), "60 scenes Monday");
});

for (const [lesson, count] of [
  ["methods", 3],
  ["explore", 7],
]) {
  test(`the lesson ${lesson} prints its questions, and then their answers`, async (t) => {
    const page = await open(t, `#lesson=${lesson}&scene=${lesson === "explore" ? 8 : 3}`);
    await cell(page, 2).click();
    await page.keyboard.type("77");
    await page.emulateMedia({ media: "print" });
    await page.locator("#questions").waitFor();
    const grids = async (sheet) => Promise.all((await page.locator(`.${sheet} figure`).all()).map(gridOf));
    const [asked, answered] = [await grids("asked"), await grids("answered")];
    assert.deepEqual([asked.length, answered.length], [count, count]);
    assert.ok(!asked.flat(2).includes(77));
    for (const [index, rows] of answered.entries()) {
      assert.match(check(rows).verdict, /^(magic|normal)$/);
      for (const [place, given] of asked[index].flat().entries())
        if (given) assert.equal(rows.flat()[place], given);
    }
  });
}
