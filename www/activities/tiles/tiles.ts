// Free play: place the tiles so that the square is magic, and find how many ways there are.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import * as v from "valibot";
import { MagicSquareError } from "../../engine/error.js";
import { type Judged, turnBetween } from "../../engine/own-square.js";
import { wholeNumber } from "../../engine/typed.js";
import type { Area, Cell } from "../../engine/types.js";
import { wordError } from "../../locales/index.js";
import { written } from "../../locales/notation.js";
import { Activity, type Host, type Problem } from "../../ui/activity.js";
import { board } from "../../ui/board/board.js";
import { type Prompt, prompt } from "../../ui/board/prompt.js";
import { chip, plain, variables, withValue } from "../../ui/controls.js";
import { memo } from "../../ui/memo.js";
import { judgedSubject, onBoard } from "../../ui/own/subject.js";
import type { Shown } from "../../ui/shown.js";
import { goalLines } from "../../ui/solution/narration.js";
import { notOneOf } from "../../ui/square/settings.js";
import type { Options } from "../../ui/tags.js";
import { listFromAddress, listToAddress } from "../../ui/written.js";
import { areaOf } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import type { Turning } from "../../view/board/turning.js";
import { Dragging } from "./dragging.js";
import { foundView } from "./found.js";
import {
  DEALT_ORDERS,
  type Deal,
  dealFrom,
  dropTile,
  FRESH,
  GAME,
  type Game,
  isNormal,
  judgeGame,
  knowsSum,
  learned,
  normalTiles,
  pickCell,
  rowsOf,
  takeTile,
} from "./game.js";
import { type Kin, taskOf } from "./task.js";

/** The orders that have a button. */
const OFFERED_ORDERS = [3, 4];
/** More tiles than these in a row would not fit beside the square. */
const MOST_ACROSS = 8;
/** The old square stands this long, to be recognized, before it turns into the new. */
const LOOK_TIME = 700;

/** Each set of tiles has its own game, such as `1;2;3;4;5;6;7;8;9`. */
const WORK = v.object({ games: v.record(v.string(), GAME) });
type Work = v.InferOutput<typeof WORK>;

export class Tiles extends Activity<Work> {
  private asked: Options = {};
  /** What stands in the field for a person's own tiles. While that is no set of tiles, the last good one stays in play. */
  private typed = "";
  private deal = dealFrom(normalTiles(3)) as Deal;
  private refused: MagicSquareError | number | undefined;
  /** The found square that the one on the board is a turn of. */
  private kin: (Kin & { game: Game }) | undefined;
  /** Its square had been found before, so it is no new answer. */
  private repeated: Game | undefined;
  private readonly dragging = new Dragging((source, cell) =>
    this.play(dropTile(this.game, this.deal.order, source, cell)),
  );
  private turning: Turning | undefined;
  private readonly judgeGame = memo(judgeGame);
  private readonly subjectOf = memo((judged: Judged, chosen: Cell | undefined) =>
    judgedSubject(judged, shapesOf("active", chosen ? [areaOf(chosen)] : [])),
  );

  constructor(host: Host) {
    super(host, { games: {} });
  }

  open({ order, numbers }: Options): void {
    this.asked = { order, numbers };
    const size = DEALT_ORDERS.find((size) => size === (order ? wholeNumber(order) : 3));
    const list = listFromAddress(numbers ?? "");
    if (size || list)
      this.dealTiles(
        OFFERED_ORDERS.map(normalTiles).includes(list) ? "" : list,
        list || normalTiles(size ?? 3),
      );
    else this.refused = notOneOf("order", DEALT_ORDERS.map(String));
  }

  options(): Options {
    const list = this.deal.tiles.join(" ");
    return this.host.page
      ? { numbers: list === normalTiles(3) ? undefined : listToAddress(this.deal.tiles.join("; ")) }
      : this.asked;
  }

  override parse(stored: unknown): Work {
    return v.parse(WORK, stored);
  }

  override problem(): Problem | undefined {
    const { refused, words } = this;
    const { free, refusals } = words.solve;
    if (refused === undefined) return undefined;
    if (typeof refused === "number") return { code: "invalid-option", message: free.count(refused) };
    const { code, details } = refused;
    if (details.name === "order") return { code, message: wordError(refused, words) };
    return {
      code,
      message: code === "too-large" ? refusals.digits : refusals.word(String(details.text ?? this.typed)),
    };
  }

  override score(): number | undefined {
    const { game } = this;
    // Asking for the sum lowers only the first square's score, since finding that square shows the sum anyway.
    const help = Number(Boolean(game.askedSum) && game.found.length === 1);
    return this.judged.solved && game !== this.repeated ? 1 / (1 + game.misses + help) : undefined;
  }

  /** The squares that were found stay found. */
  override rewound({ games }: Work): Work {
    const kept = { ...learned(this.game), misses: this.game.misses };
    return {
      games: {
        ...games,
        [this.name]: { ...(games[this.name] ?? FRESH), ...kept, held: undefined, chosen: undefined },
      },
    };
  }

  view(): TemplateResult {
    const { words, game, deal, judged, turning } = this;
    const { page } = this.host;
    const tiles = deal.tiles.map(
      (
        tile,
        index,
      ) => html`<button type="button" class="chip" part="tile" data-tile=${index} aria-pressed=${index === game.held}
        aria-disabled=${game.laid.includes(index) || nothing} @click=${() => this.play(takeTile(this.game, deal.order, index))}>${written(tile)}</button>`,
    );
    const sizes = OFFERED_ORDERS.map((order) =>
      chip(
        `${order} × ${order}`,
        () => this.host.choose({ numbers: normalTiles(order) }),
        deal.tiles.join(" ") === normalTiles(order),
      ),
    );
    const restart = () => this.change(this.with({ ...FRESH, ...learned(this.game) }));
    const onPick = (cell: Cell) => this.play(pickCell(this.game, deal.order, cell));
    const onWindow = (area: Area) => {
      this.dragging.area = area;
    };
    const across = Math.min(MOST_ACROSS, Math.ceil(tiles.length / 2));
    const widest = `${0.4 + 0.65 * Math.max(...deal.tiles.map(({ length }) => length))}em`;
    // The margins show totals: Free play's pupils are often too young for negative differences.
    return html`<div id="exercise" class="workspace exercise free" ${ref(this.dragging.attach)}
      ${variables({ across, down: Math.ceil(tiles.length / across), widest })}>
      ${page && html`<div id="setup">${page.modes()}</div>`}
      ${prompt("prompt", this.task())}
      ${board({ subject: this.subjectOf(judged, game.chosen), style: { words, sums: "total", base: 1 }, turning, onPick, onWindow })}
      <div class="tools">
        <div id="tiles" role="group" aria-label=${words.page.labels.tiles} ?hidden=${judged.solved}>${tiles}</div>
        <div class="row">${this.questions()} ${chip(words.page.labels.again, restart)} ${this.host.undoButtons()}</div>
        ${foundView(deal, game, this.kinNow?.index, (index) => this.pressFound(index), words)}
        ${page && html`<div id="sizes" class="row">${sizes}</div>`} ${page && this.ownTiles()}
      </div>
    </div>`;
  }

  override shown(): Shown {
    const { deal, judged, words } = this;
    const task = goalLines({ sum: judged.aim ?? "", numbers: deal.tiles.join("; ") }, words);
    return {
      ...onBoard(this.subjectOf(judged, undefined), judged.rows, words),
      ...(judged.solved
        ? { kind: "square", caption: plain([this.task().headline]) }
        : { kind: "question", caption: task }),
      name: `free-play-${deal.order}`,
      embedding: {
        name: "tiles",
        options: isNormal(deal) ? { order: String(deal.order) } : this.options(),
        omits: judged.blanks < deal.tiles.length ? "answers" : undefined,
      },
    };
  }

  private get name(): string {
    return this.deal.tiles.join(";");
  }

  private get game(): Game {
    return this.work.games[this.name] ?? FRESH;
  }

  private get judged(): Judged {
    return this.judgeGame(this.deal, this.game.laid, knowsSum(this.game));
  }

  private get kinNow(): Kin | undefined {
    return this.kin?.game === this.game ? this.kin : undefined;
  }

  private with(game: Game): Work {
    return { games: { ...this.work.games, [this.name]: game } };
  }

  private dealTiles(typed: string, list: string): void {
    const { name } = this;
    const deal = dealFrom(list);
    this.typed = typed;
    if (typeof deal === "number" || deal instanceof MagicSquareError) this.refused = deal;
    else [this.deal, this.refused] = [deal, undefined];
    if (name !== this.name) this.host.forget();
  }

  /** Taking a tile in hand is no step to undo. */
  private play(next: Game): void {
    const { deal, game } = this;
    if (next === game) return;
    if (deal.tiles.every((_, place) => (next.laid[place] ?? null) === (game.laid[place] ?? null))) {
      if (next.held !== game.held || next.chosen !== game.chosen)
        this.note(this.with({ ...next, laid: game.laid }));
      return;
    }
    const { solved, blanks, rows } = this.judgeGame(deal, next.laid, knowsSum(next));
    const turns = solved ? game.found.map((old) => turnBetween(rowsOf(deal, old), rows)) : [];
    const isNew = solved && !turns.includes("none");
    const misses = (game.found.includes(game.laid) ? 0 : game.misses) + Number(blanks === 0 && !solved);
    const played = { ...next, misses, found: isNew ? [...game.found, next.laid] : game.found };
    this.repeated = isNew ? undefined : played;
    this.compare(played, isNew ? turns.findIndex(Boolean) : turns.indexOf("none"));
    this.change(this.with(played));
  }

  /** Turns one of the squares found into the one on the board, if a turn does that. */
  private compare(game: Game, index: number): void {
    const old = game.found[index];
    const turn = old && turnBetween(rowsOf(this.deal, old), rowsOf(this.deal, game.laid));
    this.kin = turn && { game, index, turn };
    if (turn && turn !== "none") this.turning = { turn, delay: LOOK_TIME };
  }

  /** On a board that is being played, a found square has nothing to turn into. It is put there, as a turn of another. */
  private pressFound(index: number): void {
    const { game, deal } = this;
    if (this.judged.solved) {
      this.compare(game, index);
      this.host.redraw();
      return;
    }
    const laid = game.found[index] ?? [];
    const other = game.found.findIndex(
      (old) => old !== laid && turnBetween(rowsOf(deal, old), rowsOf(deal, laid)),
    );
    this.repeated = { ...game, laid, held: undefined, chosen: undefined };
    this.compare(this.repeated, other < 0 ? index : other);
    this.change(this.with(this.repeated));
  }

  private task(): Prompt {
    return taskOf(this.deal, this.game, this.judged, this.kinNow, this.words);
  }

  /** A button for each thing that has been neither found nor asked for. */
  private questions(): unknown {
    const { game, deal, words } = this;
    if (game.found.length > 0 || !deal.worked || deal.worked.obstacle) return nothing;
    const ask = (label: string, name: "askedSum" | "askedCount") =>
      chip(label, () => this.note(this.with({ ...this.game, [name]: true })), Boolean(game[name]));
    const { askSum, askCount } = words.page.free;
    return html`${ask(askSum, "askedSum")} ${deal.worked.count ? ask(askCount, "askedCount") : nothing}`;
  }

  private ownTiles(): TemplateResult {
    const { labels, free } = this.words.solve;
    const type = (typed: string) => {
      this.dealTiles(typed, typed.trim() || normalTiles(3));
      this.host.redraw();
    };
    return html`<div id="own-tiles" class="clues">
      <label>${labels.ownTiles}<input type="text" class="chip" autocomplete="off" spellcheck="false" placeholder=${free.example}
        .value=${live(this.typed)} @input=${withValue(type)}></label>
      <p id="tiles-problem" role="status">${this.problem()?.message}</p>
    </div>`;
  }
}
