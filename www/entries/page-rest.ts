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
import { shareView } from "../output/share/view.js";

const rest = {
  init,
  defineElements,
  activities: { ...ACTIVITIES, ...SHOW_ACTIVITIES },
  styles: activityStyles + showStyles + exportStyles + printStyles,
  otherNumbersView,
  shareView,
  ExportDialog,
  paper,
  download,
};

export type Rest = typeof rest;

Object.assign(globalThis, { magicSquareRest: rest });
