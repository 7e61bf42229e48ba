import { defineElement } from "../element/define.js";
import { MagicSquareError } from "../engine/error.js";
import { init } from "../engine/wasm.js";
import { wordError, wordsFor } from "../locales/index.js";
import { html, styleSheet } from "../view/dom.js";
import { viewStyles } from "../view/styles.js";
import { followAddress, followTab, keepAddress } from "./address.js";
import checkStyles from "./check/check.css";
import { mountCheck } from "./check/index.js";
import dialogStyles from "./dialog.css";
import exportStyles from "./export/export.css";
import { mountExport } from "./export/index.js";
import { mountHeader } from "./header.js";
import codeStyles from "./learn/code.css";
import { mountLearn } from "./learn/index.js";
import learnStyles from "./learn/learn.css";
import pageStyles from "./page.css";
import { byId, Page } from "./page.js";
import { mountPicker } from "./picker.js";
import { mountPractice } from "./practice/index.js";
import practiceStyles from "./practice/practice.css";
import presentStyles from "./present.css";
import { mountPresenting } from "./present.js";
import printStyles from "./print.css";
import { mountShare } from "./share.js";
import workspaceStyles from "./workspace.css";

/** Empty in the one-file page. */
const scriptAddress = document.currentScript?.getAttribute("src") ?? "";

async function start(): Promise<void> {
  const square = document.querySelector("magic-square");
  if (!square) throw new Error("index.html has no <magic-square>");
  // This is queued before the element's own start, so the address is applied by the time it is ready.
  const opening = init().then(() => followAddress(square));
  defineElement();
  const problem = await opening;
  await square.ready;

  byId("app").hidden = false;
  const page = new Page(square);
  page.widget.viewer.restyle();
  followTab(page);
  mountLearn(page);
  mountPractice(page);
  mountCheck(page);
  mountExport(page);
  // After the tabs, whose labels it translates.
  mountHeader(page);
  mountPresenting(page);
  mountShare(page, scriptAddress);
  const complain = mountPicker(page);
  complain(problem);
  keepAddress(page);
  addEventListener("hashchange", () => {
    const problem = followAddress(square);
    followTab(page);
    complain(problem);
  });
}

function explainFailure(error: unknown): void {
  const notice = byId("notice");
  notice.classList.add("failed");
  if (!(error instanceof MagicSquareError)) throw error;
  for (const paragraph of notice.querySelectorAll("p")) paragraph.remove();
  notice.append(
    ...["en", "zh"].map(wordsFor).map((words) => html("p", { lang: words.tag }, wordError(error, words))),
  );
}

document.adoptedStyleSheets = [
  styleSheet(
    viewStyles,
    pageStyles,
    workspaceStyles,
    learnStyles,
    codeStyles,
    practiceStyles,
    checkStyles,
    exportStyles,
    presentStyles,
    dialogStyles,
    printStyles,
  ),
];
addEventListener("DOMContentLoaded", () => start().catch(explainFailure));
