import { html, nothing, render, type TemplateResult } from "lit-html";
import { proofDialog } from "../activities/check/solving-view.js";
import { checkView } from "../activities/check/view.js";
import { wordsOf } from "../locales/all.js";
import { exportView } from "../output/export/view.js";
import { printView } from "../output/print/paper.js";
import { shareView } from "../output/share/view.js";
import { uncopiedDialog } from "../ui/clipboard.js";
import { dialog } from "../ui/dialog.js";
import { header } from "./header.js";
import { otherNumbersView } from "../activities/learn/other-numbers.js";
import { learnView } from "../activities/learn/view.js";
import { practiceView } from "./practice/view.js";
import { blankScreen, closeDialog, present } from "./shell.js";
import type { State } from "./page.js";
import { does } from "./store.js";

const DIALOGS = {
  share: ["share", shareView],
  export: ["export", exportView],
  numbers: ["otherNumbers", otherNumbersView],
} as const;

function openDialog(state: State): unknown {
  const name = state.shell.dialog;
  if (!name) return nothing;
  const [title, view] = DIALOGS[name];
  return dialog(state, wordsOf(state).page.labels[title], does(closeDialog, name), view(state));
}

/** Learn is drawn in every tab, since its square is the page's own. */
function page(state: State): TemplateResult {
  const { tab, blank } = state.shell;
  return html`${header(state)}
    <main>
      <button type="button" id="leave" class="chip" @click=${does(present, false)}>${wordsOf(state).page.labels.leave}</button>
      <section id="learn" role="tabpanel" aria-labelledby="learn-tab" ?hidden=${tab !== "learn"}>
        ${learnView(state)}
      </section>
      <section id="practice" role="tabpanel" aria-labelledby="practice-tab" ?hidden=${tab !== "practice"}>
        ${tab === "practice" ? practiceView(state) : nothing}
      </section>
      <section id="check" role="tabpanel" aria-labelledby="check-tab" ?hidden=${tab !== "check"}>
        ${tab === "check" ? checkView(state) : nothing}
      </section>
      ${printView(state)}
      <div id="blank" ?hidden=${!blank} @click=${does(blankScreen, false)}></div>
    </main>
    ${openDialog(state)} ${proofDialog(state)} ${uncopiedDialog(state)}`;
}

export function drawPage(state: State, before: State | undefined): void {
  const root = document.documentElement;
  const { theme = "auto", lang } = state.learn.options;
  if (!before || theme !== root.dataset.theme || lang !== before.learn.options.lang) {
    const { tag, page } = wordsOf(state);
    root.lang = tag;
    root.dataset.theme = theme;
    document.title = page.documentTitle;
  }
  root.classList.toggle("presenting", state.shell.presenting);
  const app = document.getElementById("app") as HTMLElement;
  app.hidden = false;
  render(page(state), app);
}
