// Files on their way out.

import { html } from "lit-html";
import type { AllWords } from "../locales/all.js";
import { html as create } from "../view/dom.js";
import { openDialog } from "./dialog.js";

/** WeChat's browser drops a download without a word, and only its name gives it away. */
export function canSave(): boolean {
  return !/MicroMessenger/i.test(navigator.userAgent);
}

/** Saves a file, or says in `place` what to do where that cannot be done. */
export function save(
  name: string,
  blob: Blob,
  words: AllWords,
  place: ParentNode | null = document.body,
): void {
  const { labels } = words.page;
  if (!canSave()) {
    openDialog(place, words, labels.downloadFile, html`<p>${labels.openInBrowser}</p>`);
    return;
  }
  // From file://, a link to a file would navigate to it. A Blob downloads there too.
  const href = URL.createObjectURL(blob);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
