import check from "../activities/check/check.css";
import code from "../activities/code/code.css";
import why from "../activities/layers/layers.css";
import practice from "../activities/practice/practice.css";
import comparing from "../activities/program/program.css";
import exporting from "../output/export/export.css";
import print from "../output/print/print.css";
import dialog from "../ui/dialog.css";
import solve from "../ui/solution/solution.css";
import { styleSheet } from "../view/dom.js";
import { viewStyles } from "../view/styles.js";
import learn from "../activities/learn/learn.css";
import picker from "../ui/picker.css";
import page from "./page.css";
import present from "./present.css";
import workspace from "./workspace.css";

export function adoptStyles(): void {
  const tabs = [picker, learn, code, why, practice, check, comparing];
  document.adoptedStyleSheets = [
    styleSheet(viewStyles, page, workspace, ...tabs, exporting, present, solve, dialog, print),
  ];
}
