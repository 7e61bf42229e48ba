// The page's controls that choose a puzzle: its level and its sheet.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { AllWords } from "../../locales/all.js";
import type { Host } from "../../ui/activity.js";
import { chip, selectAll, withValue } from "../../ui/controls.js";
import type { Options } from "../../ui/tags.js";
import { ANY_ORDER, openSheet, randomSeed } from "./sheet.js";

const OF_A_SHEET = { square: undefined, sum: undefined, numbers: undefined };

export function sheetControls(
  host: Host,
  options: Options,
  printable: boolean,
  words: AllWords,
): TemplateResult {
  const { labels, puzzle } = words.page;
  const { level = "1", seed = "0", square } = options;
  const isBad = (level: string, seed: string) => openSheet(ANY_ORDER, level, seed) instanceof Error;
  // Choosing a level also replaces a bad seed from a link, and the other way round.
  const chooseLevel = (level: string) =>
    host.choose({ ...OF_A_SHEET, level, seed: square || isBad(level, seed) ? randomSeed() : seed });
  const chooseSeed = (seed: string) =>
    host.choose({ ...OF_A_SHEET, seed, level: isBad(level, "0") ? "1" : level });
  const levels = puzzle.levels.map((name, index) =>
    chip(name, () => chooseLevel(`${index + 1}`), !square && `${index + 1}` === level),
  );
  return html`<div class="row sheet-controls">
      ${levels}
      <label id="sheet" ?hidden=${Boolean(square)}>${labels.sheet}<input type="text" class="chip" inputmode="numeric" autocomplete="off"
        .value=${live(seed)} @focus=${selectAll} @input=${withValue(chooseSeed)}></label>
    </div>
    <div class="row sheet-controls">
      ${chip(labels.newPuzzle, () => chooseSeed(randomSeed()))}
      ${printable ? chip(labels.printWorksheet, () => print()) : nothing}
    </div>`;
}
