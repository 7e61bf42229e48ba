import template from "../../index.html";
import { oneFile } from "../one-file.js";
import { html } from "../view/dom.js";

/** The bundler wraps the page's whole script in a function of this name. */
declare function pageScript(): void;

/** From file://, a link to a file would navigate to it. A Blob downloads everywhere. */
export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The same bytes as dist/magic-square.html, made without the network. */
export function downloadPage(): void {
  download("magic-square.html", new Blob([oneFile(template, `(${pageScript})()\n`)], { type: "text/html" }));
}
