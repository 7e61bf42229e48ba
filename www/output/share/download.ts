// The files that the page gives away. Each has the bytes of its twin in dist/, made without the network.

import wasm from "../../../build/full/engine_bg.wasm";
import pageTemplate from "../../../index.html";
import type { AllWords } from "../../locales/all.js";
import { oneFile } from "../../one-file.js";
import { save } from "../../ui/save.js";

// The bundler supplies these. It wraps the script that this file is part of in the function.
declare function restScript(): void;
declare const SMALL_SCRIPT: string;
/** Before and after the engine, which the page has already. */
declare const FULL_SCRIPT: string[];
declare const IFRAME_PAGE: string;
declare const IFRAME_SCRIPT: string;

/** Named once, or the bundler would write it out at each use. */
const smallScript = SMALL_SCRIPT;

interface OwnPage {
  /** The source of the page's first script. */
  script: string;
  /** The link of a plan, for the page to open with. */
  plan: string | undefined;
}

/** The tag comes before the script that reads it. Of what HTML gives a meaning, a link has only `&`. */
function withPlan(plan: string | undefined): string {
  const tag = plan ? `<meta name="lesson" content="${plan.replace(/&/g, "&amp;")}">` : "";
  return pageTemplate.replace("<title>", () => `${tag}<title>`);
}

const FILES = {
  "magic-square.html": ({ script, plan }: OwnPage) => oneFile(withPlan(plan), script, `(${restScript})()\n`),
  "magic-square.js": () => smallScript,
  "magic-square-full.js": () =>
    FULL_SCRIPT.join(btoa(Array.from(wasm, (byte) => String.fromCharCode(byte)).join(""))),
  "embed.html": () => oneFile(IFRAME_PAGE, smallScript + IFRAME_SCRIPT),
};

export type FileName = keyof typeof FILES;

export function download(file: FileName, page: OwnPage, words: AllWords, name: string = file): void {
  const type = file.endsWith(".js") ? "text/javascript" : "text/html";
  save(name, new Blob([FILES[file](page)], { type }), words);
}
