import type { State } from "../state.js";
import { mainSquare } from "./host.js";

/** What was lit in each list when it was last scrolled. */
const scrolledTo = new WeakMap<Element, string>();

/** Scrolls the stages and the listing to their lit items. `scrollIntoView` would move the page too. */
export function keepLitInView({ shell }: State): void {
  for (const list of document.querySelectorAll("#stages, #listing")) {
    const lit = [...list.querySelectorAll<HTMLElement>("[aria-current]")];
    const [first, last] = [lit[0], lit[lit.length - 1]];
    const names = lit.map((item) => [...list.children].indexOf(item) + item.innerHTML);
    // Another tab hides the list, and Present gives it another height.
    const key = String([shell.tab, shell.presenting, names]);
    // Measuring forces a layout, which a frame of play cannot spare.
    if (!first || !last || scrolledTo.get(list) === key) continue;
    scrolledTo.set(list, key);
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    if (top < list.scrollTop || bottom > list.scrollTop + list.clientHeight)
      list.scrollTop = Math.min(top, (top + bottom - list.clientHeight) / 2);
  }
}

/** On a phone the stages stand below the square. */
export function bringSquareIntoView(): void {
  const grid = mainSquare().shadowRoot?.querySelector("[part=grid]");
  if (grid && grid.getBoundingClientRect().top < 0) grid.scrollIntoView();
}
