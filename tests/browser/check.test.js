import assert from "node:assert/strict";
import { test } from "node:test";
import { construct, gridOf, marginsOf, open, press } from "./harness.js";

const tab = (page) => page.locator("#check");
const box = (page) => page.locator("#check-text");

async function shows(page, pattern) {
  await page.locator("#verdict").filter({ hasText: pattern }).waitFor();
}

test("it says what is off, and which swap or cell mends it", async (t) => {
  const page = await open(t, "#tab=check");
  // The square of the program that starts `column-centers` too late.
  const rows = construct(10).rows();
  [rows[3][2], rows[3][7]] = [rows[3][7], rows[3][2]];
  await box(page).fill(`<b>My output</b>\n${rows.map((row) => row.join("\t")).join("\n")}`);
  await shows(
    page,
    /Not a magic square.*One swap mends it: the 63 in row 4, column 3 with the 38 in row 4, column 8.*miss 505: column 3 \(530\), column 8 \(480\).*Set aside: “<b>My output<\/b>”/,
  );
  assert.deepEqual(await gridOf(tab(page)), rows);
  assert.deepEqual(
    [await tab(page).locator(".wrong").count(), await tab(page).locator(".active").count()],
    [2, 2],
  );

  const cases = [
    ["4 9 2\n3 5 9\n8 1 6", /change the 9 in row 2, column 3 to 7.*Repeated: 9.*Missing: 7/],
    ["5 9 2\n3 4 7\n8 1 6", /the 5 in row 1, column 1 with the 4 in row 2, column 2/],
    ["4 5 2\n3 9 7\n8 1 6", /the 5 in row 1, column 2 with the 9 in row 2, column 2/],
    ["4/3 3 2/3\n1 4 7/3\n8/3 1/3 2", /the 4 in row 2, column 2 to 5\/3/],
    // The one blank of an exercise is for a hint to tell.
    ["4/3 3 2/3\n1 ? 7/3\n8/3 1/3 2", /^(?!.*5\/3).*Not finished/],
    [construct(14).toText("aligned"), /normal magic square.*1379/],
  ];
  for (const [text, expected] of cases) {
    await box(page).fill(text);
    await shows(page, expected);
  }
});

test("an error names its line in either language, and the text stays", async (t) => {
  const page = await open(t, "#tab=check");
  await box(page).fill("4 9 2\n3 5s 7\n8 1 6");
  await shows(page, /Line 2 has “5s”/);
  await press(page, "中文");
  await shows(page, /第 2 行的“5s”不是数/);
  assert.equal(await box(page).inputValue(), "4 9 2\n3 5s 7\n8 1 6");

  await page.locator("#check-file").setInputFiles({
    name: "a.xlsx",
    mimeType: "application/zip",
    buffer: Buffer.from("PK\x03\x04\x14\x00"),
  });
  await shows(page, /另存为 CSV/);
  assert.equal(await box(page).inputValue(), "4 9 2\n3 5s 7\n8 1 6");
});

test("a dropped file opens in it, however large", async (t) => {
  const page = await open(t, "");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "square.csv"));
    return transfer;
  }, construct(301).toText("csv"));
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await shows(page, /A normal magic square/);
  assert.ok(await tab(page).locator("[data-windowed]").isVisible());
});

test("a fault of ours replaces the verdict", async (t) => {
  const page = await open(t, "#square=4,9,2;3,5,7;8,1,6");
  await page.evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new RangeError("out of memory");
    };
  });
  await press(page, "Dürer");
  await shows(page, /^Something went wrong.*out of memory$/);
});

test("a square can be typed into the grid, with live sums", async (t) => {
  const page = await open(t, "#tab=check");
  await tab(page).locator(".cell").first().click();
  await page.keyboard.type("-1\n4\n-3\n-2 0 2 3 -4\n");
  await shows(page, /Not finished/);
  assert.equal((await gridOf(tab(page))).flat().join(), "-1,4,-3,-2,0,2,3,-4,");
  await page.keyboard.type("1");
  await shows(page, /A magic square: every line adds up to 0/);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("2.5");
  assert.equal((await marginsOf(tab(page)))["row 1"], "0.5");
  assert.equal(await box(page).inputValue(), "-1 4 -3\n-2 0 2.5\n3 -4 1");
  await page.locator("#check-blank").selectOption("5");
  assert.equal(await tab(page).locator(".cell").count(), 25);
});

test("the gallery's squares have what their lines claim", async (t) => {
  const page = await open(t, "#tab=check");
  for (const [name, claim] of [
    ["洛书 Luoshu", /normal.*15.*oldest/],
    ["Khajuraho", /34.*Pandiagonal.*Most-perfect/],
    ["Dürer", /34.*1514.*Associative/],
  ]) {
    await press(page, name);
    await shows(page, claim);
  }
  assert.equal((await gridOf(tab(page)))[3].slice(1, 3).join(""), "1514");
});

test("editing a cell keeps the text's title, its totals and its other squares", async (t) => {
  const page = await open(t, "#tab=check");
  const text = (cell) => `Li, class 2\n${cell},9,2 = 15\n3,5,7 = 15\n8,1,6 = 15\n\nWu\n8 1 6\n3 5 7\n4 9 2`;
  await box(page).fill(text("7"));
  await shows(page, /Not a magic square/);
  await tab(page).locator(".cell").first().click();
  await page.keyboard.type("8/");
  assert.equal(await box(page).inputValue(), text("8/"));
  await page.keyboard.type("2");
  await shows(page, /A normal magic square.*Set aside: “Li, class 2”/);
  assert.equal(await box(page).inputValue(), text("8/2"));
});

test("algebra and a program's source are refused as such, in either language", async (t) => {
  const page = await open(t, "#tab=check");
  assert.doesNotMatch(await box(page).getAttribute("placeholder"), /Python|\bC\b/);
  await box(page).fill("4 9 2\n3 a² 7\n8 1 6");
  await shows(page, /Line 2 has “a²”, which is algebra/);
  await press(page, "中文");
  await shows(page, /第 2 行的“a²”不是一次式/);
  await box(page).fill("#include <stdio.h>\nint main() {}");
  await shows(page, /第 1 行.*源代码/);
  await press(page, "English");
  await shows(page, /Line 1.*a program's source/);
});

test("a large square's overview shows its wrong lines, and a press goes to them", async (t) => {
  const page = await open(t, "#tab=check");
  const rows = construct(101).rows();
  rows[75][25] += 1000;
  rows[10][90] += 2000;
  await box(page).fill(rows.map((row) => row.join(" ")).join("\n"));
  await shows(page, /Not a magic square/);
  const canvas = tab(page).locator(".overview canvas");
  const isRed = (row, column) =>
    canvas.evaluate(
      (canvas, cell) => {
        const [y, x] = cell.map((line) => ((line + 0.5) * canvas.width) / 101);
        const [red, green, blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
        return red > 160 && red > 1.8 * green && red > 1.8 * blue;
      },
      [row, column],
    );
  assert.deepEqual([await isRed(75, 60), await isRed(40, 25), await isRed(40, 70)], [true, true, false]);
  const { x, y, width } = await canvas.boundingBox();
  await page.mouse.click(x + (width * 25.5) / 101, y + (width * 75.5) / 101);
  assert.ok((await gridOf(tab(page))).flat().includes(rows[75][25]));
});

test("a line that names the line sum fills Line sum, which can still be changed or emptied", async (t) => {
  const page = await open(t, "#tab=check");
  const sum = page.locator("#solve-sum");
  await box(page).fill("幻和=24\n_ 12 _\n_ _ _\n9 _ _");
  await page.waitForURL(/sum=24/);
  assert.equal(await sum.inputValue(), "24");
  assert.doesNotMatch(await page.locator("#verdict").textContent(), /幻和=24/, "it is used, not set aside");
  await sum.fill("");
  await page.waitForURL((url) => !url.hash.includes("sum="));
  assert.equal(await sum.inputValue(), "");
  await sum.pressSequentially("30");
  await page.waitForURL(/sum=30/);

  await box(page).fill("Total: 15\n_ 1 _\n_ _ 7\n_ _ 2");
  await shows(page, /Total: 15/);
  assert.equal(await sum.inputValue(), "");
});

test("where empty rows may be padding or blanks, one press gives the other order", async (t) => {
  const page = await open(t, "#tab=check");
  const offer = page.locator("#other-order");
  await box(page).fill("Sheet 1\n,,,\n,8,,6\n,,5,\n,4,,2");
  await offer.filter({ hasText: "may only be padding" }).waitFor();
  await press(page, "Read it as 3 × 3");
  assert.equal(await box(page).inputValue(), "Sheet 1\n8 _ 6\n_ 5 _\n4 _ 2");
  assert.equal(await offer.count(), 0);

  await press(page, "中文");
  await box(page).fill(",,,\n,8,1,6\n,3,5,7\n,4,9,2");
  await offer.filter({ hasText: "也可能是待填的空格" }).waitFor();
  await press(page, "按 4 × 4 来读");
  assert.equal((await gridOf(tab(page))).length, 4);
});

test("a list of numbers is still a list in its link", async (t) => {
  const page = await open(t, "#tab=check");
  await page.locator("#check-text").fill("1 3 5 7 9 11 13 15 17");
  await page.waitForURL(/square=/);
  await shows(await open(t, new URL(page.url()).hash), /A list of 9 numbers/);
});

test("a kept answer's 0 is a number, though the question's zeros were blanks", async (t) => {
  const page = await open(t, "#tab=check&square=0,0,5;2,4,6;3,8,0&zeros=blank&solution=0");
  await page.getByRole("button", { name: "Keep this square" }).click();
  await shows(page, /^A magic square: every line adds up to 12/);
});
