import type { Move } from "../../engine/lesson.js";
import type { Label } from "../../locales/page-words.js";
import { Animation } from "../../view/animation.js";
import { Board } from "../../view/board.js";
import { button, html, setAttributes, setRichText, setVariables } from "../../view/dom.js";
import { times } from "../../view/numbers.js";
import { byId, type Page } from "../page.js";
import { enablePicking } from "./cursor.js";
import { Drill } from "./drill.js";
import { FreePlay } from "./free-play.js";

const FREE_ORDERS = [3, 4];
const MOST_TILES = 16;
const FLIGHT_TIME = 700;

/** The Practice tab: one board, and the exercise that is on it. */
class Practice {
  private readonly board = new Board();
  private readonly animation = new Animation(this.board);
  private drill: Drill;
  /** Each size keeps its game, so that a look at the other loses nothing. */
  private readonly games = new Map(FREE_ORDERS.map((order) => [order, new FreePlay(order)]));
  private freeOrder = 3;
  private free = false;
  private frame = 0;

  private readonly modes = [false, true].map((free) =>
    this.action(free ? "freePlay" : "byMethod", () => {
      this.free = free;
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
  private readonly prompt = html("div", { id: "prompt", class: "caption", role: "status" });

  constructor(private readonly page: Page) {
    this.drill = new Drill(page.lesson);
    const actions = html(
      "div",
      { id: "actions", class: "row" },
      this.sizeRow,
      this.showMe,
      this.action("again", () => this.restart()),
    );
    byId("practice").append(
      this.setup,
      this.prompt,
      this.board.element,
      html("div", { id: "tools" }, this.tray, actions),
    );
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
      () => [page.tab, page.lesson, page.words, page.square.sums],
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
    const { page, game, free } = this;
    // The two tabs share one order picker.
    const picker = byId("picker");
    const home = page.tab === "practice" ? this.setup : page.square;
    if (picker.parentElement !== home) home === this.setup ? home.append(picker) : home.prepend(picker);
    picker.hidden = page.tab === "practice" && free;
    if (page.tab !== "practice") return;

    cancelAnimationFrame(this.frame);
    this.animation.clear();
    const { subject, focus, headline, details, solved } = (game ?? this.drill).task(
      page.words,
      page.pageWords,
    );
    // Those who play freely are often too young for negative numbers.
    this.board.show(subject, { words: page.words, sums: free ? "total" : page.square.sums, base: 1 }, focus);
    const question = html("p", { class: "headline" });
    setRichText(question, headline);
    this.prompt.replaceChildren(question, html("div", {}, ...details.map((text) => html("p", {}, text))));
    this.prompt.classList.toggle("finished", solved);

    for (const [index, mode] of this.modes.entries())
      setAttributes(mode, { "aria-pressed": String(Boolean(index) === free) });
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
    byId("practice").classList.toggle("free", free);
    this.sizeRow.hidden = !free;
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
}
