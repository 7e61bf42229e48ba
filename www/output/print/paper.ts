// What goes on paper is drawn only while the page is printed.

import { html, nothing, type TemplateResult } from "lit-html";
import { printedClass } from "../../activities/program/class-view.js";
import { showsClassAlone } from "../../activities/program/class.js";
import { sheetOf } from "../../activities/puzzle/puzzle.js";
import { MagicSquareError } from "../../engine/error.js";
import { wordsOf } from "../../locales/all.js";
import { patch } from "../../ui/memo.js";
import type { State } from "../../page/page.js";
import { act } from "../../page/store.js";
import { onScreen } from "../../ui/shown.js";
import { handout } from "./handout.js";
import { printedLayers } from "./layers.js";
import { printout } from "./printout.js";
import { worksheet } from "./worksheet.js";

/** Why there is no sheet, if Puzzles is open and has none. */
function refusalOf(state: State): string | undefined {
  const sheet = state.shell.tab === "practice" && state.practice.mode === "puzzles" && sheetOf(state);
  const { orders, badSheet } = wordsOf(state).page.puzzle;
  if (!(sheet instanceof MagicSquareError)) return undefined;
  return sheet.details.name === "order" ? orders : badSheet;
}

export function printView(state: State): unknown {
  if (!state.shell.printing) return nothing;
  const words = wordsOf(state);
  const refusal = refusalOf(state);
  const shown = refusal ? undefined : onScreen(state);
  const paper = (id: string, content: TemplateResult) => html`<div id=${id} class="printed">${content}</div>`;
  if (showsClassAlone(state)) return paper("printed-class", printedClass(state));
  if (!shown)
    return paper(
      "printout",
      html`<h2>${words.page.labels.title}</h2><p>${refusal ?? words.printing.nothing}</p>`,
    );
  const { sheet, moment, style } = shown;
  if (sheet) return paper("worksheet", worksheet(sheet, words));
  if (moment && state.shell.tab === "learn" && state.learn.why)
    return paper("printed-layers", printedLayers(shown, moment.lesson, moment.view.step, words));
  if (moment) return paper("handout", handout(moment.lesson, moment.view, style, words));
  return paper("printout", printout(shown.question ?? shown, words));
}

export function listenForPrinting(): void {
  const medium = matchMedia("print");
  // Chromium leaves the medium and enters it again while it counts the pages, so that alone cannot be trusted.
  let announced = false;
  const follow = (now = announced) => {
    announced = now;
    const printing = announced || medium.matches;
    act((state) => (printing === state.shell.printing ? state : patch(state, "shell", { printing })));
  };
  medium.addEventListener("change", () => follow());
  addEventListener("beforeprint", () => follow(true));
  addEventListener("afterprint", () => follow(false));
  follow();
}
