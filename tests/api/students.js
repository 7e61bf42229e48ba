// Faulty programs of the kinds that students write, each with the step at which it really went wrong.
// Run by itself, it prints how often a build's `compare` names that step, and how often another: node tests/api/students.js [index.js]

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const range = (count) => Array.from({ length: count }, (_, index) => index);
const gridOf = (n, cell) => range(n).map((row) => range(n).map((column) => cell(row, column)));
const transposed = (rows) => turned(rows, "transpose");

/** A square in one of `compare`'s turns. */
export function turned(rows, turn) {
  const last = rows.length - 1;
  const sources = {
    none: (row, column) => rows[row][column],
    quarter: (row, column) => rows[last - column][row],
    half: (row, column) => rows[last - row][last - column],
    "three-quarters": (row, column) => rows[column][last - row],
    "left-right": (row, column) => rows[row][last - column],
    "up-down": (row, column) => rows[last - row][column],
    transpose: (row, column) => rows[column][row],
    "anti-transpose": (row, column) => rows[last - column][last - row],
  };
  return gridOf(rows.length, sources[turn]);
}

/** What an array holds before the program writes to it. */
const MEMORY = {
  zeros: () => 0,
  debugger: () => -858993460,
  stack: (row, column) =>
    [0, 32767, 4199040, 0, 1, -1208729600, 6422280, 8, 0, 1974521, 0][
      (row * 7 + column * 3 + row * column) % 11
    ],
};

/** Three ways to write the Siamese rule. Each gives the next cell. */
const RULES = {
  modulo: ({ n, aside, move }, [row, column], done) =>
    (done % n ? move : aside).map((by, axis) => ([row, column][axis] + by + n) % n),
  taken({ n, aside, move, isTaken }, [row, column]) {
    const [up, right] = [(row + move[0] + n) % n, (column + move[1] + n) % n];
    return isTaken(up, right) ? [(row + aside[0] + n) % n, (column + aside[1] + n) % n] : [up, right];
  },
  cases({ n, aside, isTaken, top = n - 1, left = 0, corner = true }, [row, column]) {
    if (corner && row === 0 && column === n - 1) return [row + aside[0], column + aside[1]];
    if (row === 0) return [top, column + 1];
    if (column === n - 1) return [row - 1, left];
    return isTaken(row - 1, column + 1) ? [row + aside[0], column + aside[1]] : [row - 1, column + 1];
  },
};

/** A walk that leaves its array crashes, and is taken as far as it got. */
function walk(
  n,
  { rule = "modulo", start = [0, n >> 1], first = 1, memory = "zeros", count = n * n, ...slips },
) {
  const [rows, path] = [gridOf(n, MEMORY[memory]), []];
  const isTaken = (row, column) => !slips.blind && rows[row]?.[column] !== 0;
  const program = { n, aside: [1, 0], move: [-1, 1], isTaken, ...slips };
  for (let cell = start; path.length < count && rows[cell[0]]?.[cell[1]] !== undefined; ) {
    rows[cell[0]][cell[1]] = first + path.length;
    path.push(String(cell));
    cell = RULES[rule](program, cell, path.length);
  }
  return { rows, path };
}

function walkFault(n, options) {
  const { rows, path } = walk(n, options);
  return { rows, step: walk(n, {}).path.findIndex((cell, index) => cell !== path[index]) };
}

/** Each kind of fault in a walk, with its variants. */
function walkSlips(n) {
  const k = n >> 1;
  const starts = [
    [0, k - 1],
    [0, k + 1],
    [1, k],
    [1, k + 1],
    [0, 0],
    [k, k],
    [k + 1, k],
    [n - 1, k],
    [k, 0],
    [k, n - 1],
  ];
  const asides = [
    [-1, 0],
    [0, 1],
    [0, -1],
    [0, 0],
    [1, 1],
    [2, 0],
    [-1, 1],
  ];
  const inEach = (slips, rules = Object.keys(RULES)) =>
    rules.flatMap((rule) => slips.map((slip) => ({ rule, ...slip })));
  return {
    "wrong start": inEach(starts.map((start) => ({ start }))),
    "wrong start, no step down": starts.map((start) => ({ start, aside: [-1, 1] })),
    "wrong step down": [
      ...inEach(asides.map((aside) => ({ aside }))),
      ...inEach([{ blind: true }], ["taken", "cases"]),
    ],
    "wrong direction": inEach([{ move: [1, 1] }, { move: [1, -1] }, { move: [-1, 0] }], ["modulo", "taken"]),
    "wrong wrap": inEach([{ top: n - 2 }, { top: 1 }, { top: 0 }, { left: 1 }, { left: n - 1 }], ["cases"]),
    crash: inEach(
      [{ top: n }, { left: n }, { corner: false }, { count: n * n - 1 }, { count: n + 2 }],
      ["cases"],
    ),
  };
}

/** Slips of different kinds in one program. No replay is written for these. */
function* doubleSlips(n) {
  const {
    "wrong start": starts,
    "wrong step down": asides,
    "wrong direction": moves,
    "wrong wrap": wraps,
  } = walkSlips(n);
  const kinds = [starts, asides, moves, wraps];
  for (const [index, kind] of kinds.entries())
    for (const one of kind)
      for (const other of kinds.slice(index + 1).flat())
        if (one.rule === other.rule) yield { ...one, ...other };
}

function* walks(orders) {
  for (const n of orders) {
    const method = "siamese";
    for (const [kind, slips] of Object.entries(walkSlips(n)))
      for (const slip of slips) {
        const name = `order ${n}: ${JSON.stringify(slip)}`;
        yield { kind, name, method, ...walkFault(n, slip) };
        if (slip.start) continue;
        const { rows, step } = walkFault(n, slip);
        yield {
          kind: "a walk printed by columns",
          name,
          method,
          turn: "transpose",
          rows: transposed(rows),
          step,
        };
      }
    // A program that tests a cell takes its own 0 for a free one, which is a fault by itself.
    for (const slip of [{ rule: "taken" }, { rule: "cases" }, ...Object.values(walkSlips(n)).flat()]) {
      const name = `order ${n}: ${JSON.stringify(slip)}`;
      yield { kind: "a walk from 0", name, method, ...walkFault(n, { ...slip, first: 0 }) };
    }
    for (const slip of doubleSlips(n))
      yield {
        kind: "two slips in a walk",
        name: `order ${n}: ${JSON.stringify(slip)}`,
        method,
        ...walkFault(n, slip),
      };
    for (const memory of ["debugger", "stack"])
      for (const slip of [
        { rule: "taken" },
        { rule: "cases" },
        { aside: [-1, 1] },
        { count: n * n - 1 },
        { start: [0, 0], aside: [-1, 1] },
      ]) {
        const name = `order ${n}: ${memory} ${JSON.stringify(slip)}`;
        yield { kind: "uninitialised", name, method, ...walkFault(n, { ...slip, memory }) };
      }
  }
}

/** The swaps of a method, each with its step and phase. */
function swapsOf(square, isTextbook) {
  const [k, m] = [square.order >> 2, square.order >> 1];
  const steps = range(square.stepCount).map((index) => ({ index, ...square.step(index) }));
  return steps
    .filter(({ kind }) => kind === "swap")
    .map((step) => {
      const [[row, column]] = step.cells;
      const shift = step.phase === "swap-right" ? -k : row === k ? k - 1 : 0;
      return isTextbook
        ? {
            ...step,
            cells: [
              [row, column + shift],
              [row + m, column + shift],
            ],
          }
        : step;
    });
}

/** What a program may do in place of a swap: the new numbers of the two cells. */
const DEEDS = {
  swap: (a, b) => [b, a],
  "left out": (a, b) => [a, b],
  "first lost": (_, b) => [b, b],
  "second lost": (a) => [a, a],
};

function* swapFaults(square, isTextbook, first) {
  const { order: n, method } = square;
  const swaps = swapsOf(square, isTextbook);
  const counted = square.rows(swaps[0].index);
  const run = (kind, name, deed, isHit, start = counted) => {
    const rows = start.map((row) => row.map((value) => value + first - 1));
    for (const swap of swaps) {
      const [[a, b], [c, d]] = swap.cells;
      [rows[a][b], rows[c][d]] = DEEDS[isHit(swap) ? deed : "swap"](rows[a][b], rows[c][d]);
    }
    const group = first === 0 ? "swaps from 0" : isTextbook ? "textbook Strachey" : kind;
    return {
      kind: group,
      name: `${method} ${n}: ${name}, ${deed}`,
      method,
      rows,
      step: swaps.find(isHit)?.index ?? null,
    };
  };
  for (const { id, start, end } of square.phases.filter(({ start }) => start >= swaps[0].index)) {
    const isOwn = ({ phase }) => phase === id;
    yield run("swaps left out", id, "left out", isOwn);
    yield run("swaps left out", `the last of ${id}`, "left out", ({ index }) => index === end - 1);
    yield run("swaps left out", `from ${id}`, "left out", ({ index }) => index >= start);
    for (const deed of ["first lost", "second lost"]) yield run("no temporary", id, deed, isOwn);
  }
  for (const deed of ["first lost", "second lost"]) yield run("no temporary", "all", deed, () => true);
  yield run("right", "none", "swap", () => false);
  if (method !== "strachey") return;
  const m = n / 2;
  for (const slip of [
    { start: [0, 0] },
    { start: [1, m >> 1] },
    { aside: [-1, 0] },
    { aside: [0, 1] },
    { move: [1, 1] },
  ]) {
    const { rows, step } = walkFault(m, slip);
    const quarters = gridOf(
      n,
      (row, column) =>
        rows[row % m][column % m] +
        m *
          m *
          [
            [0, 2],
            [3, 1],
          ][+(row >= m)][+(column >= m)],
    );
    yield { ...run("a walk in quarters", JSON.stringify(slip), "swap", () => false, quarters), step };
  }
}

/** These have no wrong step that any method of their order could name. */
function* wrongOrders(orders) {
  for (const n of orders) {
    const count = (row, column) => row * n + column + 1;
    const made = (name, rows) => ({ kind: "wrong order", name: `${name} at order ${n}`, rows, step: null });
    if (n % 2 === 0)
      for (const rule of Object.keys(RULES))
        for (const column of [n / 2 - 1, n / 2])
          yield made(`siamese ${rule} ${column}`, walk(n, { rule, start: [0, column] }).rows);
    if (n % 4 === 0 || n < 5) continue;
    const isCrossed = (row, column) => row % 4 === column % 4 || (row % 4) + (column % 4) === 3;
    yield made(
      "diagonal",
      gridOf(n, (row, column) =>
        isCrossed(row, column) ? n * n + 1 - count(row, column) : count(row, column),
      ),
    );
    for (const end of [(3 * n) >> 2, n - (n >> 2)]) {
      const flip = (rows) =>
        transposed(rows.map((row, index) => (index >= n >> 2 && index < end ? [...row].reverse() : row)));
      yield made(`double-flip to ${end}`, flip(flip(gridOf(n, count))));
    }
  }
}

const SWAPPING = [["double-flip", "diagonal"], [], ["jing", "strachey"], []];

/** Every program at these orders. A square that comes out magic all the same has no wrong step. */
export function* programs({ construct, check }, orders) {
  const all = [...walks(orders.filter((n) => n % 2 === 1)), ...wrongOrders(orders)];
  for (const n of orders)
    for (const method of SWAPPING[n % 4])
      for (const isTextbook of method === "strachey" && n > 6 ? [false, true] : [false])
        for (const first of [1, 0]) all.push(...swapFaults(construct(n, { method }), isTextbook, first));
  for (const program of all) {
    const { verdict, duplicates } = check(program.rows);
    const isRight = ["normal", "magic"].includes(verdict) && duplicates.length === 0;
    yield isRight ? { ...program, kind: "right", method: undefined, step: null } : program;
  }
}

/** A step is the program's own only with its method, and with no turn that the program did not make. */
export function judge({ step, method, turn = "none" }, found) {
  if (found.step === null) return step === null ? "own" : "none";
  const isOwn = found.step === step && found.method === method && ["none", turn].includes(found.turn);
  return isOwn ? "own" : "another";
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const api = await import(pathToFileURL(resolve(process.argv[2] ?? "dist/index.js")).href);
  await api.init();
  const table = {};
  for (const program of programs(
    api,
    range(16).map((index) => index + 3),
  )) {
    const found = api.compare(program.rows);
    const outcome = judge(program, found);
    for (const kind of [program.kind, "all"]) {
      table[kind] ??= { own: 0, none: 0, another: 0 };
      table[kind][outcome]++;
    }
    if (outcome === process.env.LIST)
      console.log(program.kind, program.name, program.step, "→", found.method, found.turn, found.step);
  }
  console.table(table);
}
