// Holds what the tutorial says, in both languages, against the engine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, compare, construct, init, solve } from "../../dist/index.js";

await init();
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const [EN, ZH] = ["examples/tutorial.html", "examples/tutorial.zh-CN.html"].map(read);
const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replace(/(?<=\d),(?=\d{3})/g, "");

/** Both languages have these words, whose numbers the caller takes from the engine. */
function says(en, zh) {
  assert.ok(textOf(EN).includes(en), `the English does not say: ${en}`);
  assert.ok(textOf(ZH).includes(zh), `the Chinese does not say: ${zh}`);
}

function tagsIn(html) {
  return [...html.matchAll(/<(magic-square[\w-]*)([^>]*)>([^<]*)/g)].map(([, name, attributes, text]) => ({
    name,
    text,
    ...Object.fromEntries(
      [...attributes.matchAll(/(\w+)(?:="([^"]*)")?/g)].map(([, key, value = ""]) => [key, value]),
    ),
  }));
}

const figure = (id) => tagsIn(EN).find((tag) => tag.id === id);
const rowsOf = ({ square, order }) =>
  square ? square.split(";").map((row) => row.split(",").map(Number)) : construct(order).rows();
const listing = (id) => textOf(new RegExp(`<pre id="${id}"[^>]*>(.*?)</pre>`, "s").exec(EN)[1]);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const upTo = (count) => [...Array(count).keys()];
const columnsOf = (rows) => rows.map((_, column) => rows.map((cells) => cells[column]));
const diagonalsOf = (rows) =>
  [rows, [...rows].reverse()].map((lines) => lines.map((cells, row) => cells[row]));
const constantOf = (order) => Number(construct(order).rowSum(0));
const stepsOf = (square) => upTo(square.stepCount).map((index) => square.step(index));
const swapsOf = (order, phase) =>
  stepsOf(construct(order)).filter((step) => step.kind === "swap" && (!phase || step.phase === phase));

/** The square at the end of a phase, and how far each line is from the constant. */
function after(order, phase) {
  const square = construct(order);
  const cells = square.rows(square.phases.find(({ id }) => id === phase).end);
  const off = (lines) => lines.map((line) => sum(line) - constantOf(order));
  return { cells, rows: off(cells), columns: off(columnsOf(cells)), diagonals: off(diagonalsOf(cells)) };
}
const areRight = (differences) =>
  assert.deepEqual(
    differences,
    differences.map(() => 0),
  );

test("both languages have the same figures and cues, and no script of their own", () => {
  const markup = (html) => tagsIn(html).map(({ text, ...tag }) => JSON.stringify(tag));
  assert.deepEqual(markup(ZH), markup(EN));
  for (const html of [EN, ZH]) {
    assert.deepEqual(
      [...html.matchAll(/<script(?: src="([^"]*)")?/g)].map(([, source]) => source),
      ["../dist/magic-square.js", "../dist/magic-square-full.js"],
    );
    assert.doesNotMatch(html, / on[a-z]+=/);
  }
});

test("every sum that is written out is right", () => {
  for (const html of [EN, ZH]) {
    const equations = [
      ...textOf(html).matchAll(/(\d+(?: [+×÷] \d+)+) = (\d+)|(\d+) = (\d+(?: [+×÷] \d+)+)/g),
    ];
    assert.equal(equations.length, 12);
    for (const [equation] of equations)
      assert.ok(
        Function(`return ${equation.replaceAll("×", "*").replace("÷", "/").replace("=", "===")}`)(),
        equation,
      );
  }
});

test("a cue names a phase or rule of its square, and one made of numbers lights just those", () => {
  const cues = [EN, ZH].flatMap(tagsIn).filter(({ name }) => name === "magic-square-cue");
  assert.ok(cues.some(({ when }) => when) && cues.some(({ mark }) => mark));
  for (const cue of cues) {
    const square = figure(cue.for);
    if (cue.when)
      assert.ok(
        stepsOf(construct(square.order)).some(({ phase, rule }) => [phase, rule].includes(cue.when)),
        cue.text,
      );
    if (!cue.mark) continue;
    const lit = cue.mark.split(" ").flatMap((area) => {
      const [row, column] = area.split(",");
      const within = (line) => (_, index) => line === "*" || index === line - 1;
      const cells = rowsOf(square)
        .filter(within(row))
        .flatMap((cells) => cells.filter(within(column)));
      assert.ok(cells.length > 0, cue.text);
      return cells;
    });
    if (/^\d([\d ,、+=和]|and)*$/.test(cue.text))
      assert.deepEqual(cue.text.split("=")[0].match(/\d+/g).map(Number), lit);
  }
});

test("the definition and the constant", () => {
  const durer = rowsOf(figure("durer"));
  assert.equal(check(durer).verdict, "normal");
  says(`add up to ${sum(durer.flat())},`, `加起来是 ${sum(durer.flat())}，`);
  says("n(n² + 1) ÷ 2", "n(n² + 1) ÷ 2");
  for (const n of [3, 4, 6, 99]) assert.equal(constantOf(n), (n * (n * n + 1)) / 2);
  says(`At order 3 the constant is ${constantOf(3)}.`, `3 阶的幻和是 ${constantOf(3)}。`);
});

test("the squares of order 3, and the kinds of order", () => {
  const numbers = upTo(9).map((index) => index + 1);
  const { count, examples } = solve("_ _ _\n_ _ _\n_ _ _", { numbers });
  const ways = (tiles) => upTo(tiles).reduce((product, index) => product * (index + 1), 1);
  says(`Of the ${ways(9)} ways to lay nine tiles, ${count} are`, `${ways(9)} 种摆法，其中只有 ${count} 种`);
  assert.equal(new Set(examples.map((rows) => compare(rows, { method: "siamese" }).turn)).size, 8);
  says(`more than ${Math.floor(ways(16) / 1e12)} trillion`, `超过 ${Math.floor(ways(16) / 1e12)} 万亿`);
  const sumsWith = (a) =>
    numbers.filter((b) => new Set([a, b, 15 - a - b]).size === 3 && b < 15 - a - b && 15 - a - b <= 9);
  const central = numbers.filter((number) => sumsWith(number).length >= 4);
  says(`Only ${central} is part of four`, `只有 ${central} 出现了四次`);

  for (const method of ["siamese", "double-flip", "jing"]) {
    const orders = upTo(14)
      .map((index) => index + 3)
      .filter((order) => construct(order).method === method);
    says(`${orders.slice(0, 3).join(", ")}, …`, `${orders.slice(0, 3).join(", ")}, …`);
  }
  assert.throws(() => construct(2), { code: "no-such-square" });
});

test("why the walk works", () => {
  assert.equal(new Set(stepsOf(construct(3)).map(({ rule }) => rule)).size, 6);
  const rows = construct(5).rows();
  for (const line of [...rows, ...columnsOf(rows)]) {
    assert.deepEqual(line.map((number) => Math.floor((number - 1) / 5)).sort(), upTo(5));
    assert.deepEqual(line.map((number) => (number - 1) % 5).sort(), upTo(5));
  }
  says(`That makes ${constantOf(5)},`, `总是 ${constantOf(5)}。`);
  const cells = stepsOf(construct(5)).map(({ cell }) => cell);
  says("two rows down and one column left", "低两行、靠左一列");
  for (const [index, [row, column]] of cells.slice(0, -5).entries())
    assert.deepEqual(cells[index + 5], [(row + 2) % 5, (column + 4) % 5]);
  const pairs = new Set(rows.flat().map((number, index) => number + rows.flat()[24 - index]));
  says(`opposite each other add up to ${[...pairs]}:`, `和都是 ${[...pairs]}：`);
});

test("the pseudo-code, run as it is written, takes the engine's steps by the rules that it lights", () => {
  const branches = tagsIn(EN).filter((cue) => cue.for === "array" && cue.when);
  const tests = {
    "if number is 1": "number === 1",
    "else if in the top right corner": "row === 0 && column === n - 1",
    "else if in the top row": "row === 0",
    "else if in the last column": "column === n - 1",
    "else if up and right is taken": "square[row - 1][column + 1]",
    else: "true",
  };
  const conditions = [...EN.matchAll(/^ +([^<\n]*):\n +<magic-square-cue/gm)].map(
    ([, words]) => tests[words],
  );
  const body = branches.map(
    ({ when, text }, index) =>
      `if (${conditions[index]}) { rule = "${when}"; ${text.replaceAll("←", "=").replaceAll("−", "-").replace("÷", "/")} }`,
  );
  const run = Function(
    "n",
    `const square = Array.from({ length: n }, () => []), steps = []; let row, column, rule;
    for (let number = 1; number <= n * n; number++) {
      ${body.join(" else ")}
      square[row][column] = number; steps.push([rule, [row, column]]);
    }
    return steps;`,
  );
  for (const order of [3, 5, 9])
    assert.deepEqual(
      run(order),
      stepsOf(construct(order)).map(({ rule, cell }) => [rule, cell]),
    );
  for (const { text } of branches) says(text, text);
});

test("the double flip", () => {
  for (const order of [4, 8]) {
    const [counted, flipped, done] = ["fill", "flip-rows", "flip-columns"].map((phase) =>
      after(order, phase),
    );
    areRight([...counted.diagonals, ...flipped.columns, ...done.rows, ...done.columns]);
    const numbers = counted.cells.flat();
    assert.equal(new Set(numbers.map((number, index) => number + numbers.at(-1 - index))).size, 1);
    assert.deepEqual(flipped.rows, counted.rows);
    const [before, later] = [counted, done].map(({ cells }) =>
      diagonalsOf(cells).map((line) => new Set(line)),
    );
    assert.deepEqual(later, before);
  }
  const middle = swapsOf(8, "flip-rows").map(({ cells }) => cells[0][0] + 1);
  says(`rows ${middle[0]} to ${middle.at(-1)}`, `第 ${middle[0]} 到 ${middle.at(-1)} 行`);
  const { cells, rows, columns } = after(4, "fill");
  says(`the first column is ${-columns[0]} short`, `第一列少 ${-columns[0]}`);
  says(`the last column, is ${columns[3]} over`, `最后一列多 ${columns[3]}`);
  says(`is ${cells[0][3] - cells[0][0]} more than its partner`, `的数大 ${cells[0][3] - cells[0][0]}`);
  says(`The top is ${-rows[0]} short`, `第一行少 ${-rows[0]}`);
  says(`brings it ${cells[3][0] - cells[0][0]}.`, `就补上 ${cells[3][0] - cells[0][0]}。`);
  assert.equal(swapsOf(4).length, 8);
  says("Eight swaps", "对调八次");
});

test("the 井 method", () => {
  const { phases } = construct(6);
  assert.deepEqual(
    tagsIn(EN)
      .filter((cue) => cue.for === "well" && cue.when)
      .map(({ when }) => when),
    phases.map(({ id }) => id),
  );
  const gain = (phase, lines, index) =>
    after(6, phase)[lines][index] -
    after(6, phases[phases.findIndex(({ id }) => id === phase) - 1].id)[lines][index];
  const { cells, rows, columns } = after(6, "mark");
  says(`The top row starts ${-rows[0]} short`, `第一行起初少 ${-rows[0]}`);
  says(`and bring ${gain("rectangles", "rows", 0)}.`, `两个，补上 ${gain("rectangles", "rows", 0)}`);
  says(`and brings ${gain("left-column", "rows", 0)}.`, `第三个，补上 ${gain("left-column", "rows", 0)}`);
  says(`row starts ${-rows[1]} short`, `上横行起初少 ${-rows[1]}`);
  says(`two trades of ${gain("row-centers", "rows", 1) / 2},`, `一个补 ${gain("first-cells", "rows", 1)}`);
  for (const column of [0, 2])
    assert.equal(-after(6, "rectangles").columns[column], cells[0][5 - column] - cells[0][column]);
  areRight([after(6, "row-sides").columns[0], after(6, "top-center").columns[2]]);
  says(`It is ${-columns[1]} short`, `它少 ${-columns[1]}`);
  says(`bring only ${cells[0][4] - cells[0][1]}.`, `只能补 ${cells[0][4] - cells[0][1]}`);
  const [left, right] = swapsOf(6, "column-centers")[0].cells.map(
    ([row, column]) => after(6, "left-column").cells[row][column],
  );
  says(
    `${left} faces ${right}, and a single swap brings all ${gain("column-centers", "columns", 1)}`,
    `${left} 对面是 ${right}`,
  );
  for (const order of [6, 10, 14])
    for (const [row, column] of swapsOf(order).flatMap(({ cells }) => cells))
      assert.ok(row !== column && row + column !== order - 1);
  says(`takes ${swapsOf(6).length} swaps`, `对调 ${swapsOf(6).length} 次`);
});

test("the mistake", () => {
  const squeezed = (source) => source.replace(/\/\/.*|\s/g, "");
  assert.ok(squeezed(read("www/listings/jing.c")).includes(squeezed(listing("right-loop"))));
  const visited = (id, k) =>
    Function(
      "k",
      `let row, column, last, rows = []; const swap = (row) => rows.push(row); ${listing(id)}; return rows`,
    )(k);
  const [right, wrong] = ["right-loop", "wrong-loop"].map((id) => visited(id, 2));
  assert.deepEqual(visited("wrong-loop", 1), visited("right-loop", 1));
  says(`both loops visit row ${visited("wrong-loop", 1)} and`, `只经过第 ${visited("wrong-loop", 1)} 行`);
  assert.deepEqual(
    right,
    swapsOf(10, "column-centers").map(({ cells }) => cells[0][0]),
  );
  says(
    `rows ${right[0]}, ${right[1]} and ${right[2]}, but this one only rows ${wrong.join(" and ")}`,
    `第 ${right.join("、")} 行，它却只经过第 ${wrong.join("、")} 行`,
  );

  const output = construct(10).rows(100);
  for (const { phase, cells } of swapsOf(10)) {
    const [[a, b], [c, d]] = cells;
    if (phase !== "column-centers" || wrong.includes(a))
      [output[a][b], output[c][d]] = [output[c][d], output[a][b]];
  }
  assert.deepEqual(rowsOf(figure("faulty")), output);
  const printed = listing("faulty-output");
  assert.deepEqual(printed.match(/\d+/g).map(Number), output.flat());
  says(printed, printed);
  assert.equal(compare(printed).phase, "column-centers");
  const off = (lines) => lines.map((line) => Math.abs(sum(line) - constantOf(10)));
  areRight(off([...output, ...diagonalsOf(output)]));
  const [first, second, ...others] = off(columnsOf(output)).filter(Boolean);
  assert.deepEqual(others, []);
  says(`two columns are out, by ${first} each`, `两列各差 ${second}`);
});

test("the three questions", () => {
  const [, tiles] = tagsIn(EN).filter(({ name }) => name === "magic-square-tiles");
  const numbers = tiles.numbers.split(",").map(Number);
  assert.deepEqual(
    numbers,
    upTo(9).map((index) => 2 * index + 1),
  );
  assert.equal(
    check(
      construct(3)
        .rows()
        .map((cells) => cells.map((number) => numbers[number - 1])),
    ).verdict,
    "magic",
  );

  const { square } = tagsIn(EN).find(({ name }) => name === "magic-square-puzzle");
  const { outcome, constant, rows } = solve(
    square.split(";").map((row) => row.split(",").map((cell) => cell || null)),
  );
  assert.deepEqual([outcome, Number(constant)], ["one", 3 * rows[1][1]]);

  const big = construct(2026);
  assert.equal(big.method, "jing");
  says(`The constant is ${big.rowSum(0)}.`, `幻和是 ${big.rowSum(0)}。`);
  says(`= ${big.cell(2025, 2025)}.`, `= ${big.cell(2025, 2025)}。`);
});
