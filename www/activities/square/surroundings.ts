// What an element takes from the document that it stands in.

import { wordsFor } from "../../locales/index.js";
import type { Words } from "../../locales/words.js";
import { viewStyles } from "../../view/styles.js";
import elementStyles from "./element.css";
import resetStyles from "./reset.css";

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A sheet works only in the document whose window made it. */
export function sheetFor(document: Document): CSSStyleSheet[] {
  if (!document.defaultView) return [];
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new document.defaultView.CSSStyleSheet();
    sheet.replaceSync(resetStyles + viewStyles + elementStyles);
    sheets.set(document, sheet);
  }
  return [sheet];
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
