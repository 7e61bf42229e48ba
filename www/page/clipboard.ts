import { html } from "../view/dom.js";
import { showDialog } from "./dialog.js";
import type { Page } from "./page.js";

const CONFIRMATION_TIME = 1800;

/** The clipboard API is missing on plain HTTP, as on a school's own server. */
function copyBySelection(text: string, beside: HTMLElement): boolean {
  const focused = document.activeElement;
  const area = html("textarea", { class: "unseen", readonly: true });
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

/** Copies, and says so on the button. If the browser refuses, shows the text to be copied by hand. */
export async function copyFrom(button: HTMLElement, text: string, page: Page): Promise<void> {
  const { labels } = page.pageWords;
  if (await toClipboard(text, button)) {
    const announcement = html("span", { class: "unseen", role: "status" });
    button.after(announcement);
    button.classList.add("confirmed");
    requestAnimationFrame(() => announcement.append(labels.copied));
    setTimeout(() => {
      button.classList.remove("confirmed");
      announcement.remove();
    }, CONFIRMATION_TIME);
    return;
  }
  const area = html("textarea", { readonly: true, rows: 8, "aria-label": labels.copy }, text);
  showDialog(page, labels.copy, html("p", {}, labels.copyByHand), area);
  area.focus();
  area.select();
}
