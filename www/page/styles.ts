import coding from "../activities/learn/coding.css";
import layered from "../activities/learn/layered.css";
import learn from "../activities/learn/learn.css";
import picker from "../ui/picker.css";
import { uiStyles } from "../ui/styles.js";
import { styleSheet } from "../view/dom.js";
import { viewStyles } from "../view/styles.js";
import exercises from "./exercises.css";
import page from "./page.css";
import present from "./present.css";
import waysIn from "./ways-in.css";
import workspace from "./workspace.css";

/** `rest` are the styles of the rest of the page, once that has come. */
export function adoptStyles(rest?: string): void {
  if (document.adoptedStyleSheets.length === (rest ? 3 : 2)) return;
  const [
    base = styleSheet(viewStyles, uiStyles, page, picker),
    layout = styleSheet(workspace, exercises, learn, coding, layered, waysIn, present),
  ] = document.adoptedStyleSheets;
  document.adoptedStyleSheets = rest ? [base, styleSheet(rest), layout] : [base, layout];
}
