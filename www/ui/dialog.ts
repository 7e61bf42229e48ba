import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import type { AllWords } from "../locales/all.js";
import { html as create } from "../view/dom.js";
import { chip } from "./controls.js";

/** It is not in the document until the drawing is over. */
function showModal(dialog: Element | undefined): void {
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.isConnected && dialog.showModal());
}

/** Closed this way, and not by leaving the view, a dialog hands the focus back. */
export function closeFrom({ target }: Event): void {
  (target as Element).closest("dialog")?.close();
}

export function dialog(words: AllWords, title: string, onClose: () => void, content: unknown): unknown {
  return keyed(
    title,
    html`<dialog aria-label=${title} @close=${onClose} ${ref(showModal)}>
      <div class="row heading"><h2>${title}</h2>${chip(words.page.labels.close, closeFrom)}</div>
      ${content}
    </dialog>`,
  );
}

/** A dialog that is no part of a view. It stands in `place`, whose styles then reach it. */
export function openDialog(place: ParentNode | null, words: AllWords, title: string, content: unknown): void {
  const holder = create("div");
  place?.append(holder);
  render(
    dialog(words, title, () => holder.remove(), content),
    holder,
  );
}
