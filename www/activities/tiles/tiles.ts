// Free play: place the tiles so that the square is magic, and find how many ways there are.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as v from "valibot";
import type { Turn } from "../../engine/compare.js";
import { MagicSquareError } from "../../engine/error.js";
import { type Judged, turnBetween } from "../../engine/own-square.js";
import { wholeNumber } from "../../engine/typed.js";
import type { Cell } from "../../engine/types.js";
import { wordError } from "../../locales/index.js";
import { written } from "../../locales/notation.js";
import { Activity, type Host, type Problem } from "../../ui/activity.js";
import { board } from "../../ui/board/board.js";
import { type Prompt, prompt } from "../../ui/board/prompt.js";
import { chip, plain, variables, withValue } from "../../ui/controls.js";
import { memo } from "../../ui/memo.js";
import { judgedSubject, onBoard } from "../../ui/own/subject.js";
import type { Shown } from "../../ui/shown.js";
import { causeOf, goalLines } from "../../ui/solution/narration.js";
import { notOneOf } from "../../ui/square/settings.js";
import type { Options } from "../../ui/tags.js";
import { listFromAddress, listToAddress } from "../../ui/written.js";
import { areaOf } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import type { Turning } from "../../view/board/turning.js";
import {
  DEALT_ORDERS,
  type Deal,
  dealFrom,
  FRESH,
  GAME,
  type Game,
  judgeGame,
  normalTiles,
  pickCell,
  rowsOf,
  takeTile,
} from "./game.js";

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
  private kin: { game: Game; index: number; turn: Turn } | undefined;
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
    // A square that was found before is no new answer.
    const isOld = this.kin?.game === this.game && this.kin.turn === "none";
    return this.judged.solved && !isOld ? 1 / (1 + this.game.misses) : undefined;
  }

  /** The squares that were found stay found. */
  override rewound({ games }: Work): Work {
    const { found, misses } = this.game;
    return {
      games: {
        ...games,
        [this.name]: { ...(games[this.name] ?? FRESH), found, misses, held: undefined, chosen: undefined },
      },
    };
  }

  view(): TemplateResult {
    const { words, game, deal, judged, turning } = this;
    const { page } = this.host;
    const tiles = deal.tiles.map(
      (tile, index) => html`<button type="button" class="chip" part="tile" aria-pressed=${index === game.held}
        aria-disabled=${game.laid.includes(index) || nothing} @click=${() => this.play(takeTile(this.game, deal.order, index))}>${written(tile)}</button>`,
    );
    const sizes = OFFERED_ORDERS.map((order) =>
      chip(
        `${order} × ${order}`,
        () => this.host.choose({ numbers: normalTiles(order) }),
        deal.tiles.join(" ") === normalTiles(order),
      ),
    );
    const restart = () => this.change(this.with({ ...FRESH, found: this.game.found }));
    const onPick = (cell: Cell) => this.play(pickCell(this.game, deal.order, cell));
    // Those who play freely are often too young for the negative numbers of differences.
    return html`<div id="exercise" class="workspace exercise free">
      ${page && html`<div id="setup">${page.modes()}</div>`}
      ${prompt("prompt", this.task())}
      ${board({ subject: this.subjectOf(judged, game.chosen), style: { words, sums: "total", base: 1 }, turning, onPick })}
      <div class="tools">
        <div id="tiles" role="group" aria-label=${words.page.labels.tiles} ?hidden=${judged.solved}
          ${variables({ across: Math.min(MOST_ACROSS, Math.ceil(tiles.length / 2)) })}>${tiles}</div>
        <div class="row">${page && sizes} ${chip(words.page.labels.again, restart)} ${this.host.undoButtons()}</div>
        ${this.foundSquares()} ${page && this.ownTiles()}
      </div>
    </div>`;
  }

  override shown(): Shown {
    const { deal, judged, words } = this;
    const isNormal = deal.tiles.join(" ") === normalTiles(deal.order);
    const task = goalLines({ sum: deal.worked?.constant ?? "", numbers: deal.tiles.join("; ") }, words);
    return {
      ...onBoard(this.subjectOf(judged, undefined), judged.rows, words),
      ...(judged.solved
        ? { kind: "square", caption: plain([this.task().headline]) }
        : { kind: "question", caption: task }),
      name: `free-play-${deal.order}`,
      embedding: {
        name: "tiles",
        options: isNormal ? { order: String(deal.order) } : this.options(),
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
    return this.judgeGame(this.deal, this.game.laid);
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
      this.note(this.with({ ...next, laid: game.laid }));
      return;
    }
    const { solved, blanks, rows } = this.judgeGame(deal, next.laid);
    const turns = solved ? game.found.map((old) => turnBetween(rowsOf(deal, old), rows)) : [];
    const isNew = solved && !turns.includes("none");
    const misses = (game.found.includes(game.laid) ? 0 : game.misses) + Number(blanks === 0 && !solved);
    const played = { ...next, misses, found: isNew ? [...game.found, next.laid] : game.found };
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

  /** On a board that is being played, a found square has nothing to turn into. It is put back there, which can be undone. */
  private pressFound(index: number): void {
    const { game } = this;
    const shown = this.judged.solved
      ? game
      : { ...game, laid: game.found[index] ?? [], held: undefined, chosen: undefined };
    this.compare(shown, index);
    if (shown === game) this.host.redraw();
    else this.change(this.with(shown));
  }

  private task(): Prompt {
    const { words, deal, game, judged } = this;
    const [text, own] = [words.page.free, words.solve.free];
    const { order, tiles, worked } = deal;
    const sum = written(worked?.constant ?? "");
    if (!worked) return { headline: words.solve.refusals.digits };
    if (worked.snag) return { headline: own.impossible, details: [causeOf(worked.snag, order, words)] };
    if (judged.solved) {
      const kin = this.kin?.game === game ? this.kin : undefined;
      const known = !kin
        ? ""
        : kin.turn === "none"
          ? own.again(kin.index + 1)
          : own.turned(kin.index + 1, words.solve.turns[kin.turn]);
      const outlook = game.found.length === worked.count ? own.all : own.more;
      return { headline: text.won(sum), details: [words.sentences(known, outlook)], solved: true };
    }
    const wrong = judged.margins.filter(([, , line]) => line !== "right").length;
    const idle = judged.blanks === 0 ? text.full(wrong) : text.how;
    return {
      headline: tiles.join(" ") === normalTiles(order) ? text.goal(tiles.length, sum) : own.goal(sum),
      details: [game.held === undefined ? idle : text.holding(written(tiles[game.held] ?? ""))],
    };
  }

  private foundSquares(): unknown {
    const { deal, game } = this;
    const { labels, free } = this.words.solve;
    if (game.found.length === 0) return nothing;
    const pressed = this.kin?.game === game ? this.kin.index : -1;
    const squares = game.found.map(
      (
        laid,
        index,
      ) => html`<button type="button" aria-pressed=${index === pressed} @click=${() => this.pressFound(index)}>
        <span class="number">${free.square(index + 1)}</span>
        <span class="cells">${rowsOf(deal, laid)
          .flat()
          .map((cell) => html`<span>${written(cell ?? "")}</span>`)}</span>
      </button>`,
    );
    return html`<p id="tally">${free.tally(game.found.length, deal.worked?.count)}</p>
      <div id="found" role="group" aria-label=${labels.found} ${variables({ order: deal.order })}>${squares}</div>`;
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
