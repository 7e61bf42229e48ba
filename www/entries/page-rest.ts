// dist/page-rest.js: all of the page that its first square does not need. The page fetches it, and finds it in a global.

import { defineElements } from "../activities/elements.js";
import { DESCRIPTORS } from "../activities/index.js";
import { init } from "../engine/wasm.js";
import exportStyles from "../output/export/export.css";
import { ExportDialog } from "../output/export/view.js";
import { paper } from "../output/print/paper.js";
import printStyles from "../output/print/print.css";
import questionStyles from "../output/print/questions.css";
import { printedWorksheet } from "../output/print/questions.js";
import { download } from "../output/share/download.js";
import shareStyles from "../output/share/share.css";
import { shareView } from "../output/share/view.js";
import { copyShown } from "../output/worksheet.js";
import { planBar } from "../page/lessons/bar.js";
import { planDialog } from "../page/lessons/dialog.js";
import lessonStyles from "../page/lessons/lessons.css";
import { Planner } from "../page/lessons/planner.js";
import { planWorksheet } from "../page/lessons/worksheet.js";
import { otherNumbersView } from "../page/other-numbers.js";

/** The bundler supplies it. It differs from build to build, so that a cached page.js never runs a newer rest. */
declare const REST_NAME: string;

const rest = {
  init,
  defineElements,
  descriptors: DESCRIPTORS,
  styles: exportStyles + shareStyles + lessonStyles + printStyles + questionStyles,
  otherNumbersView,
  shareView,
  ExportDialog,
  paper,
  download,
  Planner,
  planBar,
  planDialog,
  planWorksheet,
  printedWorksheet,
  copyShown,
};

export type Rest = typeof rest;

Object.assign(globalThis, { [REST_NAME]: rest });
