import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { followWindow } from "../../ui/solution/solving.js";
import { proofButtons } from "../../activities/check/solving-view.js";
import { drillOf, drillTask, pickInDrill, restartDrill, reveal } from "../../activities/practice/drill.js";
import {
  answerPuzzle,
  askHint,
  chooseLevel,
  chooseSeed,
  isExam,
  type PuzzleTask,
  puzzleTask,
  type Sheet,
  sheetOf,
} from "../../activities/puzzle/puzzle.js";
import { freePlayView } from "../../activities/tiles/tiles.js";
import { MagicSquareError } from "../../engine/error.js";
import { wordsOf } from "../../locales/all.js";
import { board } from "../../ui/board/board.js";
import { prompt } from "../../ui/board/prompt.js";
import { selectAll } from "../../ui/clipboard.js";
import { chip } from "../../ui/controls.js";
import { methodChoice } from "../../activities/learn/method-choice.js";
import { styleOf } from "../../activities/learn/shown.js";
import { picker } from "../../ui/picker.js";
import type { State } from "../page.js";
import { act, does, takesValue } from "../store.js";
import { chooseMode, type Mode } from "./state.js";

function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

function drillView(state: State): TemplateResult {
  const { labels } = wordsOf(state).page;
  const task = drillTask(state);
  const { step, revealed } = drillOf(state);
  const topic = `${state.learn.options.order} ${state.learn.options.method} ${step} ${revealed}`;
  return html`<div id="exercise" class="panel">
    ${prompt("prompt", task)}
    ${board({ ...task, style: { ...styleOf(state), base: 1 }, topic, onWindow: (area) => act(followWindow, area), onPick: (cell) => act(pickInDrill, cell) })}
    <div class="tools">
      <div class="row">${task.solved ? nothing : chip(labels.showMe, does(reveal))} ${chip(labels.again, does(restartDrill))}</div>
      ${methodChoice(state)}
    </div>
  </div>`;
}

function puzzleBoard(state: State, sheet: Sheet, task: PuzzleTask): TemplateResult {
  return html`${prompt("puzzle-prompt", task)}
  ${board({
    subject: task.subject,
    style: { words: wordsOf(state), sums: "total", base: 1 },
    typing: {
      editable: ([row, column]) => sheet.first.given[row]?.[column] === null,
      // A phone's number pad may have no minus.
      inputMode: sheet.tellsSum ? "numeric" : "text",
      onInput: (cell, text) => act(answerPuzzle, sheet, cell, text),
    },
  })}`;
}

function puzzlesView(state: State): TemplateResult {
  const { labels, puzzle: text } = wordsOf(state).page;
  const { level, seed = "" } = state.practice.sheet ?? {};
  const sheet = sheetOf(state);
  const refused = sheet instanceof MagicSquareError;
  const task = refused ? undefined : puzzleTask(state, sheet);
  const levels = text.levels.map((name, index) =>
    chip(name, () => act(chooseLevel, `${index + 1}`, randomSeed()), `${index + 1}` === level),
  );
  // The board's room stays, or the field would jump while a sheet's number is typed.
  const refusal = ({ details }: MagicSquareError) =>
    html`${prompt("puzzle-prompt", { headline: details.name === "order" ? text.orders : text.badSheet })}
      <div class="board"></div>`;
  return html`<div id="puzzle" class="panel">
    ${refused ? refusal(sheet) : task && puzzleBoard(state, sheet, task)}
    <div class="tools">
      <div class="row">
        ${refused || task?.solved ? nothing : chip(wordsOf(state).solve.labels.hint, does(askHint, sheet))}
        ${proofButtons(state, task?.proofs ?? [])}
      </div>
      <div class="row">
        ${levels}
        <label id="sheet">${labels.sheet}<input type="text" class="chip" inputmode="numeric" autocomplete="off"
          .value=${live(seed)} @focus=${selectAll} @input=${takesValue(chooseSeed)}></label>
      </div>
      <div class="row">
        ${chip(labels.newPuzzle, () => act(chooseSeed, randomSeed()))}
        ${refused ? nothing : chip(labels.printWorksheet, () => print())}
      </div>
    </div>
  </div>`;
}

const MODES = {
  drill: ["byMethod", drillView],
  free: ["freePlay", freePlayView],
  puzzles: ["puzzles", puzzlesView],
} as const;

export function practiceView(state: State): TemplateResult {
  const { labels } = wordsOf(state).page;
  const { mode } = state.practice;
  const modes = (Object.keys(MODES) as Mode[]).map((choice) => {
    const [name] = MODES[choice];
    return html`<button type="button" class="chip" data-word=${name} aria-pressed=${choice === mode}
      @click=${() => act(chooseMode, choice, randomSeed())}>${labels[name]}</button>`;
  });
  return html`<div class="workspace ${mode}">
    <div id="setup"><div class="row">${modes}</div>${mode === "free" || (mode === "puzzles" && isExam(state)) ? nothing : picker(state)}</div>
    ${MODES[mode][1](state)}
  </div>`;
}
