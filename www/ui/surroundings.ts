// What an element takes from the document that it stands in, and tells it.

import { wordsFor } from "../locales/index.js";
import type { Words } from "../locales/words.js";

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** A sheet works only in the document whose window made it. */
export function sheetFor(document: Document, styles: string): CSSStyleSheet[] {
  if (!document.defaultView) return [];
  const made = sheets.get(document) ?? new Map<string, CSSStyleSheet>();
  let sheet = made.get(styles);
  if (!sheet) {
    sheet = new document.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(document, made.set(styles, sheet));
  }
  return [sheet];
}

export function emit(host: HTMLElement, type: string, detail: object, bubbles = true): void {
  host.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
}

/** While a document is being parsed, its listeners may be still to come. */
export function whenParsed(host: HTMLElement, action: () => void): void {
  if (host.ownerDocument.readyState === "loading")
    host.ownerDocument.addEventListener("DOMContentLoaded", action);
  else action();
}

/** In the nearest language, looking out through shadow roots too. */
export function wordsAround(host: Element): Words {
  for (
    let element: Element | undefined = host;
    element;
    element = (element.getRootNode() as ShadowRoot).host
  ) {
    const tag = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
    if (tag) return wordsFor(tag);
  }
  return wordsFor(navigator.language);
}
