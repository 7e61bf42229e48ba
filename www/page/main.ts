import { html, render } from "lit-html";
import { forgetClues, showTurning } from "../ui/board/turning.js";
import { readPending, takeDroppedFiles } from "../ui/own/text-box.js";
import { keepMarking } from "../activities/program/marker.js";
import { defineElement } from "../activities/square/define.js";
import { MagicSquareError } from "../engine/error.js";
import { init } from "../engine/wasm.js";
import { isTooOld } from "../floor.js";
import { wordError, wordsFor } from "../locales/index.js";
import { stopUnwantedPicture } from "../output/export/picture-section.js";
import { listenForPrinting } from "../output/print/paper.js";
import { keepAddress } from "./address.js";
import { listenForMenu } from "./header.js";
import { listenForKeys } from "./keys.js";
import { applyOrderOnPress } from "../ui/picker.js";
import { keepLitInView } from "../ui/scrolling.js";
import { followPresenting } from "./present.js";
import { openSession } from "./session.js";
import { startStore } from "./store.js";
import { adoptStyles } from "./styles.js";
import { drawPage } from "./view.js";

async function start(): Promise<void> {
  await init();
  defineElement();
  startStore(
    openSession(),
    drawPage,
    keepLitInView,
    keepAddress,
    followPresenting,
    readPending,
    showTurning,
    forgetClues,
    keepMarking,
    stopUnwantedPicture,
  );
  applyOrderOnPress();
  listenForKeys();
  listenForMenu();
  listenForPrinting();
  takeDroppedFiles();
}

function explainFailure(error: unknown): void {
  const notice = document.getElementById("notice");
  notice?.classList.add("failed");
  if (!notice || !(error instanceof MagicSquareError)) throw error;
  for (const paragraph of notice.querySelectorAll("p")) paragraph.remove();
  render(
    ["en", "zh"].map(wordsFor).map((words) => html`<p lang=${words.tag}>${wordError(error, words)}</p>`),
    notice,
  );
}

if (!isTooOld()) {
  document.documentElement.removeAttribute("data-problem");
  adoptStyles();
  addEventListener("DOMContentLoaded", () => start().catch(explainFailure));
}
