// Fetches the rest of the page behind its first square.

import type { Rest } from "../entries/page-rest.js";
import { html } from "../view/dom.js";

/** The bundler wraps the page's first script in this, so that the page can read its own source even from file://. */
declare function pageScript(): void;

const ownAddress = document.currentScript?.getAttribute("src");

/** Where the page's scripts are. The one-file page has none. */
export const FOLDER = ownAddress ? new URL(".", new URL(ownAddress, location.href)).href : undefined;

export function ownSource(): string {
  return `(${pageScript})()\n`;
}

export function parsed(): Promise<unknown> {
  return new Promise((resolve) =>
    document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : resolve(0),
  );
}

/** A classic script, since file:// allows neither modules nor `fetch`. */
function fetched(): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = html("script", { src: `${FOLDER}page-rest.js` });
    script.addEventListener("load", resolve);
    script.addEventListener("error", reject);
    document.head.append(script);
  });
}

export async function loadRest(): Promise<Rest> {
  await (FOLDER ? fetched() : parsed());
  const rest: Rest = Reflect.get(globalThis, "magicSquareRest");
  await rest.init();
  rest.defineElements();
  return rest;
}
