// The files that the page gives away. Each has the bytes of its twin in dist/, made without the network.

import pageTemplate from "../../../index.html";
import iframeTemplate from "../../entries/embed.html";
import { oneFile } from "../../one-file.js";
import { html } from "../../view/dom.js";

// The bundler supplies these three. It wraps the page's whole script in the function.
declare function pageScript(): void;
declare const LIBRARY: string;
declare const IFRAME_SCRIPT: string;

/** Named once, or the bundler would write it out at each use. */
const library = LIBRARY;

const FILES = {
  "magic-square.html": () => oneFile(pageTemplate, `(${pageScript})()\n`),
  "magic-square.js": () => library,
  "embed.html": () => oneFile(iframeTemplate, library + IFRAME_SCRIPT),
};

export type FileName = keyof typeof FILES;

/** From file://, a link to a file would navigate to it. A Blob downloads everywhere. */
export function save(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function download(name: FileName): void {
  save(name, new Blob([FILES[name]()], { type: name.endsWith(".js") ? "text/javascript" : "text/html" }));
}
