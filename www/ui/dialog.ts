import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { wordsOf } from "../locales/all.js";
import type { State } from "../page/page.js";
import { chip } from "./controls.js";

/** It is not in the document until the drawing is over. */
function showModal(dialog: Element | undefined): void {
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.isConnected && dialog.showModal());
}

/** Closed this way, and not by leaving the state, a dialog hands the focus back. */
export function closeFrom({ target }: Event): void {
  (target as Element).closest("dialog")?.close();
}

export function dialog(state: State, title: string, onClose: () => void, content: TemplateResult): unknown {
  return keyed(
    title,
    html`<dialog aria-label=${title} @close=${onClose} ${ref(showModal)}>
      <div class="row heading"><h2>${title}</h2>${chip(wordsOf(state).page.labels.close, closeFrom)}</div>
      ${content}
    </dialog>`,
  );
}
