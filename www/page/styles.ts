import { styleSheet } from "../view/dom.js";
import { viewStyles } from "../view/styles.js";
import check from "./check/check.css";
import comparing from "./check/comparing.css";
import exporting from "./export/export.css";
import code from "./learn/code.css";
import learn from "./learn/learn.css";
import picker from "./learn/picker.css";
import why from "./learn/why.css";
import practice from "./practice/practice.css";
import print from "./print/print.css";
import dialog from "./shell/dialog.css";
import page from "./shell/page.css";
import present from "./shell/present.css";
import workspace from "./shell/workspace.css";
import solve from "./solve/solve.css";

export function adoptStyles(): void {
  const tabs = [picker, learn, code, why, practice, check, comparing];
  document.adoptedStyleSheets = [
    styleSheet(viewStyles, page, workspace, ...tabs, exporting, present, solve, dialog, print),
  ];
}
