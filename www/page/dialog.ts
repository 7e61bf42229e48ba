import { button, html } from "../view/dom.js";
import type { Page } from "./page.js";

export function showDialog(page: Page, title: string, ...content: HTMLElement[]): HTMLDialogElement {
  const close = button({ class: "chip" }, () => dialog.close(), page.pageWords.labels.close);
  const heading = html("div", { class: "row heading" }, html("h2", {}, title), close);
  const dialog = html("dialog", { "aria-label": title }, heading, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
