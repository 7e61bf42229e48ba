import { decimal } from "../../element/options.js";
import { examine } from "../../engine/check.js";
import { attempt, MagicSquareError } from "../../engine/error.js";
import { type Puzzle, puzzle } from "../../engine/exercises.js";
import { Board } from "../../view/board/board.js";
import { shapesOf } from "../../view/board/subjects.js";
import { button, html, setAttributes } from "../../view/dom.js";
import { blankAreas, gridSubject } from "../grid-subject.js";
import { byId, type Page } from "../page.js";
import { whilePrinting } from "../printing.js";
import { showPrompt } from "../prompt.js";
import { enableTyping } from "../typing.js";
import { worksheet } from "./worksheet.js";

const LEVELS = ["1", "2", "3"];

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

/** The puzzles of the sheet that the page's order, level and seed name. */
function sheetOf({
  lesson,
  puzzle: choice,
}: Page): ((index: number) => Puzzle) | MagicSquareError | undefined {
  if (!choice) return undefined;
  const at = (index: number) =>
    puzzle(lesson.square.order, decimal(choice.level), decimal(choice.seed), index);
  const first = attempt(() => at(0));
  return first instanceof MagicSquareError ? first : at;
}

/** The sheet's first puzzle to solve on screen, and all of it to print. */
export function mountPuzzles(page: Page): void {
  const board = new Board();
  const prompt = html("div", { id: "puzzle-prompt", class: "caption prompt", role: "status" });
  const change = (changes: { seed?: string; level?: string }) =>
    page.setPuzzle({ seed: "0", level: "1", ...page.puzzle, ...changes });
  const levels = LEVELS.map((level) => button({ class: "chip" }, () => change({ level })));
  const another = button({ class: "chip", "data-word": "newPuzzle" }, () => change({ seed: randomSeed() }));
  const printer = button({ class: "chip", "data-word": "printWorksheet" }, () => print());
  const tools = html(
    "div",
    { class: "tools" },
    html("div", { class: "row" }, ...levels),
    html("div", { class: "row" }, another, printer),
  );
  const panel = html("div", { id: "puzzle", class: "panel" }, prompt, board.element, tools);
  byId("practice").append(panel);
  board.watchSize(true);

  let current: Puzzle | undefined;
  let typed: string[][] = [];

  const draw = () => {
    if (!current) return;
    const { given, constant } = current;
    const readable = typed.map((row) =>
      row.map((text) => (/^\s*[-−－]?[\d０-９]{1,9}\s*$/.test(text) ? text : null)),
    );
    const { verdict, advice } = examine(readable, constant);
    board.show(gridSubject(typed, advice.margins, advice.aim, shapesOf("lit", blankAreas(given))), {
      words: page.words,
      sums: "total",
      base: 1,
    });
    const solved = advice.margins.every(([, , state]) => state === "right");
    const words = page.pageWords.puzzle;
    const details = solved ? [] : [verdict === "incomplete" ? words.how : words.wrong];
    showPrompt(prompt, solved ? words.solved : words.goal(constant), details, solved);
  };

  enableTyping(board, {
    order: () => typed.length,
    editable: ([row, column]) => current?.given[row]?.[column] === null,
    inputMode: "numeric",
    onInput: ([row, column], text) => {
      typed[row]?.splice(column, 1, text);
      draw();
    },
  });

  const name = () => `${page.lesson.square.order} ${page.puzzle?.level} ${page.puzzle?.seed}`;
  page.watch(
    () => [name()],
    () => {
      const sheet = sheetOf(page);
      current = typeof sheet === "function" ? sheet(0) : undefined;
      typed = current?.given.map((row) => row.map((cell) => String(cell ?? ""))) ?? [];
    },
  );
  page.watch(
    () => [name(), page.words],
    () => {
      const sheet = sheetOf(page);
      const words = page.pageWords.puzzle;
      panel.hidden = !sheet;
      board.element.hidden = printer.hidden = !current;
      if (sheet instanceof MagicSquareError)
        showPrompt(prompt, sheet.details.name === "order" ? words.orders : words.badLink, [], false);
      for (const [index, level] of levels.entries()) {
        level.textContent = words.levels[index] ?? "";
        setAttributes(level, { "aria-pressed": String(LEVELS[index] === page.puzzle?.level) });
      }
      draw();
    },
  );

  whilePrinting(page, byId("worksheet"), () => {
    const sheet = sheetOf(page);
    return page.tab === "practice" && typeof sheet === "function" ? worksheet(page, sheet) : [];
  });
}
