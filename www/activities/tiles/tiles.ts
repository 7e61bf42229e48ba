import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { wordsOf } from "../../locales/all.js";
import { written } from "../../locales/notation.js";
import type { State } from "../../page/page.js";
import { act, does, takesValue } from "../../page/store.js";
import { board } from "../../ui/board/board.js";
import { prompt } from "../../ui/board/prompt.js";
import { chip } from "../../ui/controls.js";
import {
  chooseSize,
  compareWith,
  dealOf,
  dealTiles,
  FREE_ORDERS,
  gameOf,
  gameTask,
  normalTiles,
  pickInGame,
  restartGame,
  takeTile,
  tilesProblem,
} from "./game.js";

/** More tiles than these in a row would not fit beside the square. */
const MOST_ACROSS = 8;

function foundSquares(state: State): unknown {
  const { labels, free } = wordsOf(state).solve;
  const { found, kin } = gameOf(state);
  const { order, worked } = dealOf(state);
  if (found.length === 0) return nothing;
  const squares = found.map(
    (
      square,
      index,
    ) => html`<button type="button" aria-pressed=${index === kin?.index} @click=${does(compareWith, index)}>
      <span class="number">${free.square(index + 1)}</span>
      <span class="cells">${square.flat().map((cell) => html`<span>${written(cell)}</span>`)}</span>
    </button>`,
  );
  return html`<p id="tally">${free.tally(found.length, worked.count)}</p>
    <div id="found" role="group" aria-label=${labels.found} style="--order: ${order}">${squares}</div>`;
}

function ownTiles(state: State): TemplateResult {
  const { labels, free } = wordsOf(state).solve;
  return html`<div id="own-tiles" class="clues">
    <label>${labels.ownTiles}<input type="text" class="chip" autocomplete="off" spellcheck="false" placeholder=${free.example}
      .value=${live(state.practice.typedTiles)} @input=${takesValue(dealTiles)}></label>
    <p id="tiles-problem" role="status">${tilesProblem(state)}</p>
  </div>`;
}

export function freePlayView(state: State): TemplateResult {
  const words = wordsOf(state);
  const { rows, held } = gameOf(state);
  const task = gameTask(state);
  const tiles = dealOf(state).tiles.map(
    (tile, index) => html`<button type="button" class="chip" aria-pressed=${index === held}
      aria-disabled=${rows.flat().includes(index) || nothing} @click=${does(takeTile, index)}>${written(tile)}</button>`,
  );
  const sizes = FREE_ORDERS.map((order) =>
    chip(`${order} × ${order}`, does(chooseSize, order), state.practice.tiles === normalTiles(order)),
  );
  // Those who play freely are often too young for the negative numbers of differences.
  return html`<div id="exercise" class="panel">
    ${prompt("prompt", task)}
    ${board({ ...task, style: { words, sums: "total", base: 1 }, onPick: (cell) => act(pickInGame, cell) })}
    <div class="tools">
      <div id="tiles" role="group" aria-label=${words.page.labels.tiles} ?hidden=${task.solved}
        style="--across: ${Math.min(MOST_ACROSS, Math.ceil(tiles.length / 2))}">${tiles}</div>
      <div class="row">${sizes} ${chip(words.page.labels.again, does(restartGame))}</div>
      ${foundSquares(state)} ${ownTiles(state)}
    </div>
  </div>`;
}
