import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, checkAll, construct, init } from "../../dist/index.js";

await init();
const LUOSHU = [
  ["4", "9", "2"],
  ["3", "5", "7"],
  ["8", "1", "6"],
];
const GRID = "4,9,2\r\n3,5,7\r\n8,1,6\r\n";

test("the reference cases, through the wasm", () => {
  for (const { name, input, expect, error } of JSON.parse(
    readFileSync(new URL("../data/check-cases.json", import.meta.url)),
  )) {
    if (error) assert.throws(() => check(input), { code: error }, name);
    else
      for (const [field, value] of Object.entries(expect)) assert.deepEqual(check(input)[field], value, name);
  }
});

test("a report is plain JSON with exactly the documented fields", () => {
  assert.deepEqual(
    check([
      [0.5, "1/3"],
      [null, "０.５"],
    ]),
    {
      order: 2,
      rows: [
        ["0.5", "1/3"],
        [null, "0.5"],
      ],
      verdict: "incomplete",
      constant: null,
      rowSums: ["5/6", "0.5"],
      columnSums: ["0.5", "5/6"],
      diagonalSums: ["1", "1/3"],
      duplicates: ["0.5"],
      properties: [],
      ignored: [],
    },
  );
});

test("bytes are read as UTF-8, UTF-16 with its mark, or GBK", () => {
  const text = `幻方\r\n${GRID}`;
  const files = [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    Buffer.concat([Buffer.from([0xbb, 0xc3, 0xb7, 0xbd]), Buffer.from(`\r\n${GRID}`)]),
  ];
  for (const bytes of files) assert.deepEqual([check(bytes).rows, check(bytes).ignored], [LUOSHU, ["幻方"]]);
  assert.deepEqual(check(Buffer.from(`Carré\n${GRID}`, "latin1")).rows, LUOSHU);
  // In GBK: a name of two characters, and a prompt with boxes for blanks.
  assert.deepEqual(check(Buffer.from("zfW3vAo4IDEgNgozIDUgNwo0IDkgMg==", "base64")).ignored, ["王芳"]);
  const [first] = check(Buffer.from("x+vK5MjrbqO6OCCh9SA2CjMgNSA3CqH1IDkgMg==", "base64")).rows;
  assert.deepEqual(first, ["8", null, "6"]);
});

test("a long file is decoded whole, wherever its first Chinese stands", () => {
  // The detector sees 64 KiB, which may end inside a character.
  const name = { utf8: Buffer.from("王芳\n"), gbk: Buffer.from("cdf5b7bc0a", "hex") };
  for (const [encoding, title] of Object.entries(name)) {
    for (const spaces of [65_533, 65_534, 65_600]) {
      const gap = Buffer.from(`${" ".repeat(spaces - title.length)}\n`);
      const [late, both] = [[gap], [title, gap]].map((top) =>
        check(Buffer.concat([...top, title, Buffer.from(GRID)])),
      );
      assert.deepEqual([late?.ignored, both?.ignored.at(-1)], [["王芳"], "王芳"], `${encoding}, ${spaces}`);
    }
  }
});

test("bad input has a code, and details for wording it", () => {
  const workbook = Uint8Array.from([0x50, 0x4b, 3, 4, 20, 0, 6, 0, 8, 0, 0, 0, 33, 0]);
  const cases = [
    [workbook, { code: "unreadable", message: /save it as CSV/ }],
    ["4 9 2\n3 5s 7\n8 1 6", { code: "unreadable", details: { cause: "word", line: 2, text: "5s" } }],
    [[[1, 2], [3]], { code: "not-square", message: /line 2/ }],
    [
      [
        [1, 2],
        [3, {}],
      ],
      { code: "unreadable" },
    ],
    [
      [
        [1, 2],
        [3, Number.POSITIVE_INFINITY],
      ],
      { code: "unreadable" },
    ],
    [[1, 2, 3, 4], { code: "unreadable" }],
    [[], { code: "empty" }],
    [undefined, { code: "empty" }],
    [7, { code: "unreadable" }],
    [new Uint8Array(2 ** 27 + 1), { code: "too-large" }],
    [`${"1 ".repeat(2600)}\n`.repeat(2600), { code: "too-large" }],
    [Array(2501).fill([]), { code: "too-large" }],
  ];
  for (const [input, expected] of cases)
    assert.throws(() => check(input), { name: "MagicSquareError", ...expected });
});

test("no bytes get anything but a report or a MagicSquareError", () => {
  let state = 1;
  const random = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  const samples = ["csv", "json", "latex", "markdown", "matlab"].map((format) =>
    Buffer.from(construct(4).toText(format)),
  );
  for (let round = 0; round < 5000; round++) {
    const bytes = Buffer.from(samples[random(samples.length)]);
    for (let count = random(6); count >= 0; count--)
      bytes[random(bytes.length)] = random(2) ? random(256) : bytes[random(bytes.length)];
    try {
      assert.ok(check(bytes).order > 0);
    } catch (error) {
      assert.equal(error.name, "MagicSquareError", `${bytes.toString("hex")}: ${error}`);
    }
  }
});

test("order 1,000 reads back", () => {
  const report = check(construct(1000).toText("csv"));
  assert.deepEqual(
    [report.verdict, report.constant, report.properties],
    ["normal", "500000500", ["associative"]],
  );
});

test("checkAll gives a report for each square, and check refuses several", () => {
  const text = `Li\n${GRID}Wu\n1 2\n3 4`;
  assert.deepEqual(checkAll(Buffer.from(text)), [check(`Li\n${GRID}`), check("Wu\n1 2\n3 4")]);
  assert.deepEqual(checkAll(LUOSHU), [check(LUOSHU)]);
  assert.throws(() => check(text), { code: "ambiguous", details: { cause: "two-squares", line: 6 } });
  assert.throws(() => checkAll(""), { code: "empty" });
  assert.throws(() => checkAll(`${GRID}\n8,1,6\n3,5s,7\n4,9,2`), { code: "unreadable", message: /line 6/ });
});

test("a refusal says whether it met algebra, a program, or a number in doubt", () => {
  const cases = [
    ["4 9 2\n3 a² 7\n8 1 6", { cause: "algebra", line: 2, text: "a²" }],
    ["1 2 ... 8 9\n".repeat(5), { cause: "shortened", line: 1, text: "..." }],
    ["162313\n511108\n97612\n414151", { cause: "run-together", line: 1, text: "162313" }],
    ["10\nSegmentation fault", { cause: "stray", line: 2, text: "Segmentation fault" }],
    ["\n#include <stdio.h>\nint main() {}", { cause: "source", line: 2, text: "#include <stdio.h>" }],
    ["100 200\n300 1.200", { cause: "two-readings", line: 2, text: "1.200" }],
  ];
  for (const [input, details] of cases) assert.throws(() => check(input), { details });
});

test("a detached buffer is refused like any bad input", () => {
  const [bytes, cells] = [new TextEncoder().encode(GRID), new Int32Array(9)];
  structuredClone([bytes, cells], { transfer: [bytes.buffer, cells.buffer] });
  for (const use of [() => check(bytes), () => checkAll(bytes), () => construct(3).cells(cells)])
    assert.throws(use, { name: "MagicSquareError" });
});
