// A board takes keys and pasted text as a spreadsheet does, and loses nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { construct, loaded, open, PHONE, press } from "./harness.js";

const cells = (page) => page.locator("[role=tabpanel]:not([hidden]) [part=cell]");
const textsOf = async (page) => (await cells(page).allTextContents()).join("|");
const shows = (page, text) => page.locator("#verdict").filter({ hasText: text }).waitFor();

function paste(page, index, text) {
  return cells(page)
    .nth(index)
    .evaluate((cell, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      cell.focus();
      cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
}

test("Space is a character, several numbers spread, and only a whole square replaces the square", async (t) => {
  const page = await open(t, "#square=4,9,2;3,5,7;8,1,6");
  await cells(page).first().click();
  await page.keyboard.type("2 1/2\n");
  assert.equal(await textsOf(page), "2 1/2|9|2|3|5|7|8|1|6");
  await page.keyboard.type("11 12 13\n14");
  assert.equal(await textsOf(page), "2 1/2|11|12|13|14|7|8|1|6");
  await paste(page, 8, "3 1/4");
  await paste(page, 3, "21\t22\t23\r\n");
  assert.equal(await textsOf(page), "2 1/2|11|12|21|22|23|8|1|3 1/4");
  await paste(page, 4, construct(4).toText("tsv"));
  assert.equal(await cells(page).count(), 16);
  await press(page, "Undo");
  assert.equal(await textsOf(page), "2 1/2|11|12|21|22|23|8|1|3 1/4");
});

test("Undo takes back a whole cell, in Check and in a puzzle, where a row passes over the givens", async (t) => {
  for (const address of ["#square=,1,;,,7;,,2", "#mode=puzzle&square=,1,;,,7;,,2"]) {
    const page = await open(t, address);
    await cells(page).first().click();
    await page.keyboard.type("123");
    await page.keyboard.press("ControlOrMeta+Z");
    assert.equal(await textsOf(page), "|1||||7|||2");
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    assert.equal(await textsOf(page), "123|1||||7|||2");
    await paste(page, 0, "8\t1\t6");
    assert.equal(await textsOf(page), "8|1|6|||7|||2");
  }
});

test("zeros are blanks, with Hint and Solution, and the other choice is in the address", async (t) => {
  const page = await open(t, "#square=0,3,2,13;5,10,11,8;9,0,7,12;0,15,0,1");
  await shows(page, "Each 0 is read as a blank");
  await press(page, "Hint");
  await shows(page, /Look at row/);
  await press(page, "0 is a number");
  await page.waitForURL(/zeros=number/);
  const other = await open(t, new URL(page.url()).hash);
  await shows(other, /^Not a magic square/);
});

test("a hint points at a wrong answer", async (t) => {
  const page = await open(t, "#square=x,1,;,,7;,,2");
  await cells(page).nth(6).click();
  await page.keyboard.type("5");
  await press(page, "Hint");
  await shows(page, /row 3, column 1: that cannot be right/);
});

test("an empty grid has no sums around it", async (t) => {
  const page = await open(t, "#tab=check");
  assert.deepEqual(await page.locator("#check [data-line]").allTextContents(), Array(8).fill(""));
});

test("a long text keeps its other square and its titles through an edit, a turn and a reload", async (t) => {
  const page = await open(t, "#tab=check");
  const text = `Small\n8 1 6\n3 5 7\n4 9 2\n\nLarge\n${construct(600).toText("text")}`;
  await page
    .locator("#check-file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await shows(page, /normal magic/);
  await cells(page).first().click();
  await page.keyboard.type("7\n");
  await page.locator("#turn").selectOption("left-right");
  await page.reload();
  await loaded(page);
  await shows(page, /Not a magic/);
  assert.equal(await textsOf(page), "6|1|7|7|5|3|2|9|4");
  await page.getByLabel("Which square").selectOption({ label: "Large" });
  await shows(page, /1 to 360000/);
});

test("through every turn, zeros stay blanks and a wrong answer stays an answer", async (t) => {
  const page = await open(t, "#tab=check&square=0,7,0;9,0,1;0,3,0", { reducedMotion: "reduce" });
  const all = page.locator("#check [part=cell]");
  await all.first().fill("4");
  await all.first().blur();
  const turns = await page
    .locator("#turn option")
    .evaluateAll((options) => options.map(({ value }) => value));
  assert.equal(turns.length, 8);
  for (const turn of turns.slice(1)) {
    await page.locator("#turn").selectOption(turn);
    const texts = await all.allTextContents();
    const place = texts.indexOf("4");
    const [row, column] = [Math.floor(place / 3), place % 3];
    assert.deepEqual([texts[row * 3 + 1], texts[3 + column]].sort(), ["7", "9"], turn);
    await page.getByRole("button", { name: "Hint" }).click();
    assert.match(
      await page.locator("#verdict").innerText(),
      RegExp(`row ${row + 1}, column ${column + 1}: that`),
    );
  }
});

test("zeros that were typed into the grid stay blanks after a wrong answer", async (t) => {
  const page = await open(t, "#tab=check");
  const all = page.locator("#check [part=cell]");
  await all.first().click();
  await page.keyboard.type("0\n7\n0\n9\n0\n1\n0\n3\n8\n");
  await all.nth(4).click();
  await page.keyboard.type("14");
  await page.getByRole("button", { name: "Hint" }).click();
  assert.equal((await all.allTextContents()).join(), ",7,,9,14,1,,3,8");
  assert.match(await page.locator("#verdict").innerText(), /row 2, column 2: that cannot be right/);
});

test("typing replaces a cell that is clicked after Enter has gone to it", async (t) => {
  const page = await open(t, "#tab=check&square=1,123,3;4,5,6;7,8,9");
  const all = page.locator("#check [part=cell]");
  await all.first().click();
  await page.keyboard.press("Enter");
  await all.nth(1).click();
  await page.keyboard.type("7\n");
  assert.equal(await all.nth(1).textContent(), "7");
});

test("Undo takes back one visit to a cell, and one line or paste in the text box", async (t) => {
  const page = await open(t, "#square=,1,;,,7;,,2");
  await cells(page).first().click();
  await page.keyboard.type("2x");
  await press(page, "Hint");
  await cells(page).first().click();
  await page.keyboard.type("4");
  await press(page, "Undo");
  assert.equal(await cells(page).first().textContent(), "2x");

  const box = page.locator("#check-text");
  await box.fill("8 1 6");
  await page.keyboard.type("\n3 5 7\n4 9 2");
  await press(page, "Undo");
  assert.equal(await box.inputValue(), "8 1 6\n3 5 7\n");
  await box.press("ControlOrMeta+Z");
  assert.equal(await box.inputValue(), "8 1 6\n");
});

test("a square typed into an empty grid becomes the question at the first hint", async (t) => {
  const page = await open(t, "#tab=check");
  await cells(page).first().click();
  await page.keyboard.type("x+4\n1\n\n\n\n7\n\n\n2\n");
  await cells(page).first().fill("x+3");
  await press(page, "Hint");
  await cells(page).first().click();
  await page.keyboard.type("99\n");
  assert.equal(await page.locator("#check-text").inputValue(), "x+3 1 _\n_ _ 7\n_ _ 2");
  await press(page, "Share");
  assert.match(await page.locator("dialog").innerText(), /not your answers/);
  assert.match(await page.getByLabel("Embed it in a web page").inputValue(), /square="x\+3,1,;,,7;,,2"/);
  await press(page, "Close");
  await press(page, "Solution");
  await page.keyboard.press("End");
  assert.equal(await textsOf(page), "8|1|6|3|5|7|4|9|2");
  await press(page, "Back to the square");
  await cells(page).first().click();
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  assert.equal(await cells(page).first().textContent(), "x+3", "the letter returns");
});

test("answers that complete a square can be kept as a part of it", async (t) => {
  const page = await open(t, "#square=8,1,6;3,,7;4,9,2");
  await cells(page).nth(4).fill("5");
  await press(page, "Keep this square");
  await page.waitForURL(/3%2C5%2C7/);
});

test("on a phone the pad's abc keeps what is typed, and Undo is beside the board", async (t) => {
  const page = await open(t, "#square=x,1,;,,7;,,2", PHONE);
  await cells(page).nth(2).tap();
  await page.locator(".pad [data-key='2']").tap();
  await page.locator(".pad [data-key=letters]").tap();
  await page.keyboard.type("x");
  assert.equal(await cells(page).nth(2).textContent(), "2x");
  assert.equal(await cells(page).nth(2).getAttribute("autocapitalize"), "off");
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await page.getByRole("button", { name: "Undo" }).boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
});

test("a file that is dropped while a cell is being typed opens as it is, and a refused one changes nothing", async (t) => {
  const page = await open(t, "#square=4,9,2;3,5,7;8,1,6");
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "a.txt"));
      return transfer;
    }, text);
    await page.dispatchEvent("body", "drop", { dataTransfer });
  };
  await cells(page).first().click();
  await page.keyboard.type("77");
  await drop("8 1 6\n3 5 7\n4 9 2");
  await shows(page, /normal magic/);
  await page.locator("#title").click();
  assert.equal(await textsOf(page), "8|1|6|3|5|7|4|9|2");

  await drop("PK\x03\x04\x14\x00");
  await shows(page, /CSV/);
  assert.equal(await textsOf(page), "8|1|6|3|5|7|4|9|2");
  await page.goto(page.url().replace(/#.*/, "#square=8,1,6;3,5,7;4,9,2"));
  await shows(page, /normal magic/);
});

test("answers outlast a slip in the text box, and a look at another tab joins no two of them", async (t) => {
  const page = await open(t, "#square=x,1,;,,7;,,2");
  const answer = (index, text) =>
    cells(page)
      .nth(index)
      .click()
      .then(() => page.keyboard.type(`${text}\n`));
  await answer(2, "6");
  await page.locator("#learn-tab").click();
  await page.locator("#check-tab").click();
  await answer(4, "5");
  await press(page, "Undo");
  assert.equal(await textsOf(page), "x|1|6|||7|||2");

  await page.locator("#check-text").press("ControlOrMeta+End");
  await page.keyboard.press("Backspace");
  await shows(page, /could not be read/);
  await page.keyboard.type("3");
  await shows(page, /Not finished/);
  assert.equal(await textsOf(page), "x|1|6|||7|||3");
  await press(page, "Undo");
  assert.equal(await textsOf(page), "x|1|6|||7|||2");
});
