import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { checkout, construct, gridOf, home, open, PHONE, press, scratch } from "./harness.js";
import { slowWorkers } from "./workers.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const jing = construct(10);
const CLASS = [
  file("10 王芳.txt", jing.toText("aligned")),
  file("2 late.txt", jing.toText("aligned", 134)),
  file("3 lux.txt", construct(10, { method: "lux" }).toText("csv")),
  file("4 book.xlsx", "PK\x03\x04\x14\x00"),
  file("5 empty.txt", ""),
  file("6 walk.txt", construct(5).toText("text", 15).replaceAll("_", "0")),
  file('=SUM(1,"2").txt', "17 23 4 10 11\n24 5 6 12 18\n1 7 13 19 25\n8 14 20 21 2\n15 16 22 3 9"),
];

const says = (page, text) => page.locator("#class-status").filter({ hasText: text }).waitFor();
const tableOf = (page) =>
  page
    .locator("#class tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")));
const rowOf = async (page, name) => (await tableOf(page)).find((row) => row.startsWith(name));

async function withClass(t, options) {
  const page = await open(t, "#tab=program", options);
  await page.locator("#program-file").setInputFiles(CLASS);
  await says(page, "5 squares, 2 exact; 2 with no square");
  return page;
}

test("many files give a table, in which an unreadable one stops nothing", async (t) => {
  const page = await withClass(t);
  assert.equal(await rowOf(page, "10"), "10 王芳.txt|10|normal magic|井|exact");
  assert.match(await rowOf(page, "2"), /\|10\|not magic\|井\|step 135: Swap the first cells/);
  assert.match(await rowOf(page, "4"), /unreadable.*workbook/);
  assert.match(await rowOf(page, "5"), /unreadable.*no numbers/);
  assert.match(await rowOf(page, "6"), /\|5\|not finished\|Siamese\|step 16: 16 is missing/);
  assert.match(await rowOf(page, "="), /right, but with rows and columns exchanged/);

  await press(page, "Sort by outcome");
  const starts = (await tableOf(page)).map((row) => row[0]);
  assert.deepEqual(starts, ["3", "1", "=", "2", "6", "4", "5"]);
  await page.reload();
  await says(page, "5 squares, 2 exact; 2 with no square");
  await press(page, "Close");
  assert.equal(await page.locator("#class").count(), 0);
});

test("a row opens its square, against the method that the teacher has fixed", async (t) => {
  const page = await withClass(t);
  await press(page, "3 lux.txt");
  assert.match(await page.locator("#verdict").innerText(), /exactly the result of the LUX method/);
  await page.getByLabel("Expected method").selectOption("jing");
  await says(page, "5 squares, 1 exact");
  assert.match(await rowOf(page, "6"), /no square of order 5/);
  assert.match(await page.locator("#verdict").innerText(), /not the square of the 井/);

  await page.getByLabel("Expected method").selectOption("default");
  await says(page, "5 squares, 1 exact");
  await page.getByRole("cell", { name: "step 16" }).click();
  assert.match(await page.locator("#verdict").innerText(), /Right up to 15/);
  assert.match(await page.locator("#class [aria-current=true]").innerText(), /6 walk/);
  await press(page, "4 book.xlsx");
  assert.match(await page.locator("#verdict").innerText(), /workbook/);
});

test("the CSV has every row, and a name stays text", async (t) => {
  const page = await withClass(t);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  const lines = readFileSync(await download.path(), "utf8").split("\r\n");
  assert.equal(lines[0], "\ufeffName,Order,Verdict,Method,First wrong step,Mark");
  assert.equal(lines.length, CLASS.length + 2);
  assert.ok(lines.includes("10 王芳.txt,10,normal magic,井,exact,exact"));
  assert.deepEqual(
    lines
      .slice(1, -1)
      .map((line) => line.split(",").at(-1))
      .sort(),
    ["exact", "exact", "right", "unreadable", "unreadable", "wrong", "wrong"],
  );
  assert.ok(lines.some((line) => line.startsWith(`"'=SUM(1,""2"").txt",5,`)));
});

test("one text with several squares gives the table too", async (t) => {
  const page = await open(t, "#tab=program");
  const squares = [construct(3).toText("text"), construct(4).toText("text", 16), construct(5).toText("text")];
  await page
    .locator("#program-text")
    .fill(["Ann", "<b>Bo</b>", "Cy"].map((name, at) => `${name}\n${squares[at]}`).join("\n"));
  await says(page, "3 squares, 2 exact");
  assert.match(await rowOf(page, "<b>Bo</b>"), /\|4\|not magic\|Double flip\|step 17/);
  await press(page, "Cy");
  assert.deepEqual(await gridOf(page.locator("#program .board")), construct(5).rows());

  await page.locator("#program .cell").first().click();
  await page.keyboard.type("99");
  await says(page, "3 squares, 1 exact");
  await press(page, "Ann");
  assert.match(await page.locator("#program-text").inputValue(), /Cy\n99 24/);
});

test("long work shows its progress, and too many files are refused unread", async (t) => {
  const page = await open(t, "", { script: slowWorkers });
  const drop = async (count) => {
    const dataTransfer = await page.evaluateHandle((count) => {
      const transfer = new DataTransfer();
      for (let at = 0; at < count; at++) transfer.items.add(new File(["8 1 6\n3 5 7\n4 9 2"], `${at}.txt`));
      return transfer;
    }, count);
    await page.dispatchEvent("body", "drop", { dataTransfer });
  };
  await drop(250);
  await says(page, "Marking: 0 of 250 files");
  assert.ok(await page.locator("#class progress").isVisible());
  await page.evaluate(() => window.releaseWorkers());
  await says(page, "250 squares, 250 exact");
  await drop(1001);
  await says(page, "1251 files, and at most 1000");
  assert.equal((await tableOf(page)).length, 250);
});

test("on a phone the table fits, and a row brings its finding into sight", async (t) => {
  const page = await withClass(t, PHONE);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.getByRole("button", { name: "2 late.txt", exact: true }).tap();
  const { y } = await page.locator("#finding").boundingBox();
  assert.ok(y > 0 && y < 640, `the finding is at ${y}`);
});

test("with no row open, Print and Present show the table, and Share says that no snippet holds it", async (t) => {
  const page = await withClass(t);
  await page.emulateMedia({ media: "print" });
  assert.match(await page.locator(".printed").innerText(), /5 squares, 2 exact.*王芳/s);
  await page.emulateMedia({ media: "screen" });
  await press(page, "Share");
  assert.match(await page.locator("dialog").innerText(), /Download CSV/);
  await page.keyboard.press("Escape");
  await press(page, "Present");
  assert.deepEqual(
    [await page.locator("#class table").isVisible(), await page.locator("#program .board").isVisible()],
    [true, false],
  );
});

test("later files join the class, a row can be removed, and Undo brings it back", async (t) => {
  const page = await withClass(t);
  const three = construct(3).toText("text");
  await page.locator("#program-file").setInputFiles(file("late.txt", three));
  await says(page, "6 squares, 3 exact");
  await page.locator("#program-file").setInputFiles([file("late.txt", three), file("later.txt", three)]);
  await says(page, "7 squares, 4 exact");
  await press(page, "Remove late.txt");
  await says(page, "6 squares, 3 exact");
  await press(page, "Undo");
  await says(page, "7 squares, 4 exact");
});

test("editing one file's square leaves the table as it is", async (t) => {
  const page = await withClass(t);
  await page
    .locator("#program-file")
    .setInputFiles(file("two.txt", "A\n8 1 6\n3 5 7\n4 9 2\nB\n4 9 2\n3 5 7\n8 1 6"));
  await says(page, "7 squares");
  const before = await tableOf(page);
  await page.locator("#program .cell").first().click();
  await page.keyboard.type("99\n");
  assert.match(await page.locator("#verdict").innerText(), /Not a magic square/);
  assert.deepEqual(await tableOf(page), before);
});

test("a reload keeps a class of ten files of order 100", async (t) => {
  const page = await open(t, "#tab=program");
  const text = construct(100).toText("aligned");
  await page
    .locator("#program-file")
    .setInputFiles(Array.from({ length: 10 }, (_, at) => file(`${at}.txt`, text)));
  await says(page, "10 squares, 10 exact");
  await page.reload();
  await says(page, "10 squares, 10 exact");
});

const THREE = "8 1 6\n3 5 7\n4 9 2";
const namesOf = async (page) => (await tableOf(page)).map((row) => row.split("|")[0]);
const marksOf = (page) =>
  page.locator("#class tbody tr").evaluateAll((rows) => rows.map((row) => row.dataset.outcome));

async function dropOnPage(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

test("in one text, everybody is listed with their own lines, on the board and in the CSV too", async (t) => {
  const page = await open(t, "#tab=program");
  const text = `Ann\n${THREE}\nBo\nSegmentation fault\nCy\n${THREE}\nDi\nEd\n${THREE}`;
  await page.locator("#program-text").fill(text);
  await says(page, "3 squares, 3 exact; 2 with no square");
  assert.deepEqual(await namesOf(page), ["Ann", "Bo", "Cy", "Di", "Ed"]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  const lines = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n")
    .slice(1);
  assert.deepEqual(
    lines.map((line) => line.split(",").at(-1)),
    ["exact", "wrong", "exact", "unreadable", "exact"],
  );
  for (const name of ["Bo", "Ed", "Di", "Ann"]) {
    await press(page, name);
    assert.equal(/Segmentation/.test(await page.locator("#verdict").innerText()), name === "Bo", name);
  }
});

test("a crash after a right square is wrong, and a program's own message is no crash", async (t) => {
  const page = await open(t, "#tab=program");
  const ends = [
    "Segmentation fault (core dumped)",
    "Check passed, error: 0",
    "a.c:1:1: error: unknown type name",
  ];
  await dropOnPage(page, [
    ...ends.map((end, at) => [`${at}.txt`, `${THREE}\n${end}`]),
    ["3.txt", "Error: n must be odd"],
  ]);
  await says(page, "3 squares, 1 exact");
  assert.deepEqual(await marksOf(page), ["wrong", "exact", "wrong", "unreadable"]);
});

test("one drop lists every file, a later one only what is new, and the example is nobody's", async (t) => {
  const page = await open(t, "#tab=program");
  await press(page, "Try an example");
  const twins = Array(2).fill(["out.txt", THREE]);
  await dropOnPage(page, twins);
  await says(page, "2 squares, 2 exact");
  await dropOnPage(page, [...twins, ["out.txt", "1 2 3\n4 5 6\n7 8 9"], ["new.txt", THREE]]);
  await says(page, "4 squares, 3 exact");
  assert.deepEqual(await namesOf(page), ["out.txt", "out.txt", "new.txt", "out.txt (later)"]);
  await page.locator("#class .remove").first().dblclick();
  assert.deepEqual(await namesOf(page), ["out.txt", "new.txt", "out.txt (later)"]);
});

test("a late file joins the class from Learn, and Print gives the table though a row is open", async (t) => {
  const page = await withClass(t);
  await press(page, "6 walk.txt");
  await press(page, "Show this step");
  await dropOnPage(page, [["late.txt", THREE]]);
  await says(page, "6 squares, 3 exact");
  await page.emulateMedia({ media: "print" });
  assert.match(await page.locator(".printed").innerText(), /Mark.*late\.txt.*exact/s);
});

test("only a reload brings a class back", async (t) => {
  const page = await withClass(t);
  await page.reload();
  await says(page, "5 squares");
  // A tab that is opened again gets a copy of the storage, as this one does.
  const [copy] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open(location.href)),
  ]);
  await copy.locator("#drop-here").waitFor();
  assert.doesNotMatch(await copy.evaluate(() => JSON.stringify(sessionStorage)), /王芳/);
});

for (const base of [home, `${checkout}index.html`]) {
  test(`from ${new URL(base).protocol} a dropped folder is read, and its files keep their paths`, async (t) => {
    const page = await open(t, "", { base });
    const folder = join(scratch(), "class");
    for (const path of ["ann/out.txt", "bo/out.txt", ".git/HEAD"]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), construct(3).toText("text"));
    }
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    await says(page, "2 squares, 2 exact");
    assert.deepEqual(
      (await tableOf(page)).map((row) => row.split("|")[0]),
      ["class/ann/out.txt", "class/bo/out.txt"],
    );
  });
}
