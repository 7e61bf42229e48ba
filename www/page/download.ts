// The files that the page gives away. Each has the bytes of its twin in dist/, made without the network.

import pageTemplate from "../../index.html";
import frameTemplate from "../element/embed.html";
import { wasmBytes } from "../engine/wasm.js";
import { oneFile } from "../one-file.js";
import { html } from "../view/dom.js";

// The bundler supplies these three. It wraps the page's whole script in the function.
declare function pageScript(): void;
declare const LIBRARY_AROUND_WASM: string[];
declare const FRAME_SCRIPT: string;

function library(): string {
  return LIBRARY_AROUND_WASM.join(btoa(Array.from(wasmBytes, (byte) => String.fromCharCode(byte)).join("")));
}

const FILES = {
  "magic-square.html": () => oneFile(pageTemplate, `(${pageScript})()\n`),
  "magic-square.js": library,
  "embed.html": () => oneFile(frameTemplate, library() + FRAME_SCRIPT),
};

export type FileName = keyof typeof FILES;

/** From file://, a link to a file would navigate to it. A Blob downloads everywhere. */
export function download(name: FileName): void {
  const href = URL.createObjectURL(new Blob([FILES[name]()], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
