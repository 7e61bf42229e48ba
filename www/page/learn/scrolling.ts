/** Scrolls a positioned list alone: `scrollIntoView` would move the page too. */
export function keepInView(list: HTMLElement, items: HTMLElement[]): void {
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last) return;
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  if (top >= list.scrollTop && bottom <= list.scrollTop + list.clientHeight) return;
  list.scrollTop = Math.min(top, (top + bottom - list.clientHeight) / 2);
}
