import { html, render } from "lit-html";
import { defineElement } from "../element/define.js";
import { MagicSquareError } from "../engine/error.js";
import { init } from "../engine/wasm.js";
import { isTooOld } from "../floor.js";
import { wordError, wordsFor } from "../locales/index.js";
import { readPending, takeDroppedFiles } from "./check/input.js";
import { keepMarking } from "./check/marker.js";
import { stopUnwantedPicture } from "./export/picture-section.js";
import { applyOrderOnPress } from "./learn/picker.js";
import { keepLitInView } from "./learn/scrolling.js";
import { listenForPrinting } from "./print/printing.js";
import { keepAddress } from "./shell/address-bar.js";
import { listenForMenu } from "./shell/header.js";
import { listenForKeys } from "./shell/keys.js";
import { followPresenting } from "./shell/present.js";
import { openSession } from "./shell/session.js";
import { drawPage } from "./shell/view.js";
import { forgetClues, showTurning } from "./solve/effects.js";
import { startStore } from "./store.js";
import { adoptStyles } from "./styles.js";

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
