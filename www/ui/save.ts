import { html } from "../view/dom.js";

/** From file://, a link to a file would navigate to it. A Blob downloads everywhere. */
export function save(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
