import type { Move } from "../../engine/lesson.js";
import type { Label } from "../../locales/page-words.js";
import { Animation } from "../../view/board/animation.js";
import { Board } from "../../view/board/board.js";
import { button, html, setAttributes, setVariables } from "../../view/dom.js";
import { times } from "../../view/math.js";
import { enablePicking } from "../cursor.js";
import { methodChoice } from "../method-choice.js";
import { byId, type Page } from "../page.js";
import { showPrompt } from "../prompt.js";
import { Drill } from "./drill.js";
import { FreePlay } from "./free-play.js";
import { mountPuzzles, randomSeed } from "./puzzles.js";

const MODES = ["byMethod", "freePlay", "puzzles"] as const;
const FREE_ORDERS = [3, 4];
const MOST_TILES = 16;
const FLIGHT_TIME = 700;

/** The Practice tab: one board, and the exercise that is on it. */
class Practice {
  private readonly board = new Board();
  private readonly animation = new Animation(this.board);
  private readonly methods: HTMLElement;
  private drill: Drill;
  /** Each size keeps its game, so that a look at the other loses nothing. */
  private readonly games = new Map(FREE_ORDERS.map((order) => [order, new FreePlay(order)]));
  private freeOrder = 3;
  private free = false;
  private frame = 0;

  private readonly modes = MODES.map((mode) =>
    this.action(mode, () => {
      this.free = mode === "freePlay";
      this.page.setPuzzle(
        mode === "puzzles" ? (this.page.puzzle ?? { seed: randomSeed(), level: "1" }) : undefined,
      );
    }),
  );
  private readonly sizes = FREE_ORDERS.map((order) =>
    this.action(
      undefined,
      () => {
        this.freeOrder = order;
      },
      `${order} × ${order}`,
    ),
  );
  private readonly tiles = times(MOST_TILES, (index) =>
    this.action(undefined, () => this.game?.take(index + 1), String(index + 1)),
  );
  private readonly showMe = this.action("showMe", () => this.drill.reveal());
  private readonly sizeRow = html("div", { class: "row" }, ...this.sizes);
  private readonly tray = html("div", { id: "tiles", role: "group" }, ...this.tiles);
  private readonly setup = html("div", { id: "setup" }, html("div", { class: "row" }, ...this.modes));
  private readonly prompt = html("div", { id: "prompt", class: "caption prompt", role: "status" });
  private readonly panel = html("div", { id: "exercise", class: "panel" });

  constructor(private readonly page: Page) {
    this.drill = new Drill(page.lesson);
    this.methods = html("div", {}, methodChoice(page));
    const actions = html(
      "div",
      { class: "row" },
      this.sizeRow,
      this.showMe,
      this.action("again", () => this.restart()),
    );
    this.panel.append(
      this.prompt,
      this.board.element,
      html("div", { class: "tools" }, this.tray, actions, this.methods),
    );
    byId("practice").append(this.setup, this.panel);
    this.board.watchSize(true);
    enablePicking(
      this.board,
      () => this.game?.order ?? page.lesson.square.order,
      (cell) => {
        const move = (this.game ?? this.drill).pick(cell);
        this.board.held = !move && this.board.held;
        this.draw();
        if (move) this.fly(move);
      },
    );
    page.watch(
      () => [page.lesson],
      () => {
        this.drill = new Drill(page.lesson);
      },
    );
    page.watch(
      () => [page.tab, page.lesson, page.words, page.square.sums, page.puzzle],
      () => this.draw(),
    );
  }

  private get game(): FreePlay | undefined {
    return this.free ? this.games.get(this.freeOrder) : undefined;
  }

  private action(label: Label | undefined, act: () => void, text = ""): HTMLButtonElement {
    const onClick = () => {
      act();
      this.board.held = false;
      this.draw();
    };
    return button({ class: "chip", "data-word": label }, onClick, text);
  }

  private restart(): void {
    if (this.free) this.games.set(this.freeOrder, new FreePlay(this.freeOrder));
    else this.drill = new Drill(this.page.lesson);
  }

  private draw(): void {
    const { page } = this;
    this.free &&= !page.puzzle;
    const { game, free } = this;
    // The two tabs share one order picker.
    const picker = byId("picker");
    const home = page.tab === "practice" ? this.setup : page.square;
    if (picker.parentElement !== home) home === this.setup ? home.append(picker) : home.prepend(picker);
    picker.hidden = page.tab === "practice" && free;
    const mode = page.puzzle ? "puzzles" : free ? "freePlay" : "byMethod";
    for (const [index, element] of this.modes.entries())
      setAttributes(element, { "aria-pressed": String(MODES[index] === mode) });
    byId("practice").classList.toggle("free", free);
    this.panel.hidden = mode === "puzzles";
    if (page.tab !== "practice" || this.panel.hidden) return;

    cancelAnimationFrame(this.frame);
    this.animation.clear();
    const { subject, focus, headline, details, solved } = (game ?? this.drill).task(
      page.words,
      page.pageWords,
    );
    // Those who play freely are often too young for negative numbers.
    this.board.show(subject, { words: page.words, sums: free ? "total" : page.square.sums, base: 1 }, focus);
    showPrompt(this.prompt, headline, details, solved);
    for (const [index, size] of this.sizes.entries())
      setAttributes(size, { "aria-pressed": String(FREE_ORDERS[index] === this.freeOrder) });
    for (const [index, tile] of this.tiles.entries()) {
      const number = index + 1;
      setAttributes(tile, {
        hidden: number > this.freeOrder ** 2,
        "aria-pressed": String(game?.held === number),
        "aria-disabled": game?.isPlaced(number) && "true",
      });
    }
    setAttributes(this.tray, { hidden: !free || solved, "aria-label": page.pageWords.labels.tiles });
    setVariables(this.tray, { across: Math.ceil(this.freeOrder ** 2 / 2) });
    this.sizeRow.hidden = !free;
    this.methods.hidden = free;
    this.showMe.hidden = free || solved;
  }

  private fly(move: Move): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const start = performance.now();
    const tick = () => {
      const progress = (performance.now() - start) / FLIGHT_TIME;
      if (progress >= 1) return this.animation.clear();
      this.animation.step(move, progress);
      this.frame = requestAnimationFrame(tick);
    };
    tick();
  }
}

export function mountPractice(page: Page): void {
  new Practice(page);
  mountPuzzles(page);
}
