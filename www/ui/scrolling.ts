import { mainSquare } from "../activities/learn/host.js";

/** What was lit in each list when it was last scrolled. */
const scrolledTo = new WeakMap<Element, string>();
let resizes: ResizeObserver | undefined;

const litIn = (list: Element) => [...list.querySelectorAll('[aria-current]:not([aria-current="false"])')];

/** `scrollIntoView` would move the page too. */
function scrollToLit(list: Element): void {
  const boxes = litIn(list).map((item) => item.getBoundingClientRect());
  const [first, last, frame] = [boxes[0], boxes[boxes.length - 1], list.getBoundingClientRect()];
  if (!first || !last || (first.top >= frame.top && last.bottom <= frame.bottom)) return;
  list.scrollTop += Math.min(first.top - frame.top, (first.top + last.bottom - frame.top - frame.bottom) / 2);
}

/** Keeps the lit stage, line of code and row of a class in sight, also when their lists change height. */
export function keepLitInView(): void {
  resizes ??= new ResizeObserver((entries) => {
    for (const { target } of entries) target.isConnected ? scrollToLit(target) : resizes?.unobserve(target);
  });
  for (const list of document.querySelectorAll("#stages, #listing, #class-rows")) {
    const key = String(litIn(list).map((item) => [...list.children].indexOf(item) + item.innerHTML));
    // Measuring forces a layout, which a frame of play cannot spare.
    if (scrolledTo.get(list) === key) continue;
    if (!scrolledTo.has(list)) resizes.observe(list);
    scrolledTo.set(list, key);
    scrollToLit(list);
  }
}

/** On a phone the stages stand below the square. */
export function bringSquareIntoView(): void {
  const grid = mainSquare().shadowRoot?.querySelector("[part=grid]");
  if (grid && grid.getBoundingClientRect().top < 0) grid.scrollIntoView();
}
