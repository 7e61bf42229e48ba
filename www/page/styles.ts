import picker from "../ui/picker.css";
import { uiStyles } from "../ui/styles.js";
import { styleSheet } from "../view/dom.js";
import { viewStyles } from "../view/styles.js";
import type { Placed } from "./address.js";
import page from "./page.css";
import present from "./present.css";
import waysIn from "./ways-in.css";
import workspace from "./workspace.css";

/** A browser or an extension may adopt sheets of its own, so ours is known by name and not by its place. */
let sheet: CSSStyleSheet | undefined;
let styled: Placed[] | undefined;

/** With no activities, it is only what the page's notice and an iframe need. `rest` are the styles of the rest of the page. */
export function adoptStyles(activities: Placed[], rest = ""): void {
  if (activities === styled) return;
  const own = activities.flatMap(({ styles }) => styles);
  const layout =
    activities.length > 0
      ? [workspace, waysIn, present, ...activities.flatMap(({ place }) => place.layout ?? [])]
      : [];
  const others = document.adoptedStyleSheets.filter((other) => other !== sheet);
  [sheet, styled] = [
    styleSheet(viewStyles, uiStyles, page, picker, ...new Set(own), rest, ...layout),
    activities,
  ];
  document.adoptedStyleSheets = [...others, sheet];
}
