// An author's slips that HTML lets pass in silence.

import { html } from "../view/dom.js";

export function warn(host: Element, message: string): void {
  console.warn(`<${host.localName}> ${message}`, host);
}

/** Whether so many letters added, dropped, changed or exchanged make one word into the other. */
function isNear(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (a[0] === b[0]) return isNear(a.slice(1), b.slice(1), edits);
  if (edits < 1) return false;
  const mended = [
    a.slice(1),
    b.charAt(0) + a,
    b.charAt(0) + a.slice(1),
    a.charAt(1) + a.charAt(0) + a.slice(2),
  ];
  return mended.some((word) => isNear(word, b, edits - 1));
}

/** For `oder="8"`, says in the console that `order` was meant. Other unknown names may be a framework's. */
export function warnOfMisspelling(host: Element, names: readonly string[]): void {
  for (const given of host.getAttributeNames()) {
    if (names.includes(given) || given in host) continue;
    const meant = names.find((name) => isNear(given, name, Math.min(2, given.length / 3)));
    if (meant) warn(host, `has no attribute "${given}". Did you mean "${meant}"?`);
  }
}

/**
 * HTML ignores the slash of `<magic-square />`, so all that follows in its parent becomes the element's fallback.
 * The source is gone by now, so this looks for the traces: nothing after the element, and an article inside it.
 */
function isLeftOpen(host: Element): boolean {
  const children = [...host.children].filter((child) => !child.slot);
  const all = children.flatMap((child) => [child, ...child.querySelectorAll("*")]);
  const count = (names: RegExp) => all.filter(({ localName }) => names.test(localName)).length;
  // A fallback is a figure with a sentence or two, or one sentence with no line break after it.
  const allowed = count(/^(table|img|svg|pre)$/) ? 2 : host.lastChild instanceof Text ? 0 : 1;
  return (
    !host.nextSibling && (count(/^(h\d|section|script|magic-square.*)$/) > 0 || count(/^(p|li)$/) > allowed)
  );
}

/** Shows what an element that was never closed has swallowed, under it. Call it once the document is parsed. */
export function showSwallowed(host: Element, fallback: HTMLSlotElement): void {
  if (!fallback.parentNode || !isLeftOpen(host)) return;
  warn(host, `seems to hold the rest of the page. HTML ignores "/>": close it with </${host.localName}>.`);
  fallback.remove();
  host.shadowRoot?.append(html("slot", { class: "swallowed" }));
}
