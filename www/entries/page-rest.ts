// dist/page-rest.js: all of the page that its first square does not need. The page fetches it, and finds it in a global.

import { ACTIVITIES, activityStyles, defineElements } from "../activities/index.js";
import { otherNumbersView } from "../activities/learn/other-numbers.js";
import { SHOW_ACTIVITIES, showStyles } from "../activities/shows.js";
import { init } from "../engine/wasm.js";
import exportStyles from "../output/export/export.css";
import { ExportDialog } from "../output/export/view.js";
import { paper } from "../output/print/paper.js";
import printStyles from "../output/print/print.css";
import { download } from "../output/share/download.js";
import shareStyles from "../output/share/share.css";
import { shareView } from "../output/share/view.js";
import lessonStyles from "../page/lessons/lessons.css";
import { Planner } from "../page/lessons/planner.js";
import { planPaper } from "../page/lessons/questions.js";
import { planBar, planDialog } from "../page/lessons/view.js";

const rest = {
  init,
  defineElements,
  activities: { ...ACTIVITIES, ...SHOW_ACTIVITIES },
  styles: activityStyles + showStyles + exportStyles + shareStyles + lessonStyles + printStyles,
  otherNumbersView,
  shareView,
  ExportDialog,
  paper,
  download,
  Planner,
  planBar,
  planDialog,
  planPaper,
};

export type Rest = typeof rest;

Object.assign(globalThis, { magicSquareRest: rest });
