import { html, nothing } from "lit-html";
import { wordsOf } from "../locales/all.js";
import { patch } from "./memo.js";
import type { State } from "../page/page.js";
import { act, currentState, does } from "../page/store.js";
import { html as create } from "../view/dom.js";
import { dialog } from "./dialog.js";

const CONFIRMATION_TIME = 1800;

/** The clipboard API is missing on plain HTTP, as on a school's own server. */
function copyBySelection(text: string, beside: HTMLElement): boolean {
  const focused = document.activeElement;
  const area = create("textarea", { class: "unseen", readonly: true });
  area.value = text;
  // Beside the button, since all that is outside an open dialog is inert.
  beside.after(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

async function toClipboard(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, button);
  }
}

function showUncopied(state: State, uncopied: string | undefined): State {
  return patch(state, "shell", { uncopied });
}

/** Copies, and says so on the button that was pressed. If the browser refuses, shows the text. */
export async function copy({ currentTarget }: Event, text: string): Promise<void> {
  const button = currentTarget as HTMLElement;
  if (!(await toClipboard(text, button))) return act(showUncopied, text);
  const announcement = create("span", { class: "unseen", role: "status" });
  button.after(announcement);
  button.classList.add("confirmed");
  requestAnimationFrame(() => announcement.append(wordsOf(currentState()).page.labels.copied));
  setTimeout(() => {
    button.classList.remove("confirmed");
    announcement.remove();
  }, CONFIRMATION_TIME);
}

export function selectAll({ target }: Event): void {
  (target as HTMLInputElement).select();
}

export function uncopiedDialog(state: State): unknown {
  const { uncopied } = state.shell;
  const { labels } = wordsOf(state).page;
  if (uncopied === undefined) return nothing;
  return dialog(
    state,
    labels.copy,
    does(showUncopied, undefined),
    html`<p>${labels.copyByHand}</p>
      <textarea readonly autofocus rows="8" aria-label=${labels.copy} .value=${uncopied} @focus=${selectAll}></textarea>`,
  );
}
