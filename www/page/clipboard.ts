import { html } from "../view/dom.js";
import type { Page } from "./page.js";

const CONFIRMATION_TIME = 1800;

/** The clipboard API is missing on plain HTTP, as on a school's own server. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const area = html("textarea", { class: "unseen", readonly: true });
  area.value = text;
  document.body.append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** Copies, and says so on the button. If the browser refuses, shows the text to be copied by hand. */
export async function copyFrom(button: HTMLElement, text: string, page: Page): Promise<void> {
  const { labels } = page.pageWords;
  if (await toClipboard(text)) {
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
  const area = html("textarea", { readonly: true, rows: 8 });
  area.value = text;
  const close = html("button", { class: "chip" }, labels.leave);
  const dialog = html(
    "dialog",
    { "aria-label": labels.copy },
    html("form", { method: "dialog" }, html("label", {}, labels.copyByHand, area), close),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  area.select();
}
