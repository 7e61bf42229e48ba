// dist/page.js: the header and the first square.

import { html, render } from "lit-html";
import { hasOutputs } from "../activities/program/outputs.js";
import { defineElement } from "../activities/square/define.js";
import { MagicSquareError } from "../engine/error.js";
import { init } from "../engine/wasm.js";
import { isTooOld } from "../floor.js";
import { wordError, wordsFor } from "../locales/index.js";
import { type NamedFile, takeDroppedFiles } from "../ui/files.js";
import { isEmbedded, startEmbedded } from "./embed.js";
import { listenForMenu } from "./header.js";
import { listenForKeys } from "./keys.js";
import { keepMessageInView } from "./message.js";
import { Page } from "./page.js";
import { parsed } from "./rest.js";
import { openSession } from "./session.js";
import { adoptStyles } from "./styles.js";
import { Views } from "./view.js";

function listenForPrinting(page: Page): void {
  const medium = matchMedia("print");
  // Chromium leaves the medium and enters it again while it counts the pages, so that alone cannot be trusted.
  let announced = false;
  const follow = (now = announced) => {
    announced = now;
    const printing = announced || medium.matches;
    if (printing !== Boolean(page.shell.printing)) page.update({ printing });
  };
  medium.addEventListener("change", () => follow());
  addEventListener("beforeprint", () => follow(true));
  addEventListener("afterprint", () => follow(false));
  follow();
}

/** One file is a person's square in Check. Elsewhere it is late work, if Program has outputs already. */
function takerOf(files: NamedFile[], { shell, hosts }: Page): "check" | "program" {
  const isClass = files.length > 1 || files[0]?.name.includes("/");
  const isLate = shell.name !== "check" && hasOutputs(hosts.program.work);
  return isClass || isLate || shell.name === "program" ? "program" : "check";
}

async function start(): Promise<void> {
  await init();
  // The one-file page may still be on its way, after the part that is needed here.
  if (!document.getElementById("app")) await parsed();
  defineElement();
  if (isEmbedded()) return startEmbedded(document.getElementById("app") as HTMLElement);
  const page = new Page(new Views());
  page.open(openSession(page));
  listenForKeys(page);
  keepMessageInView();
  listenForMenu(page);
  listenForPrinting(page);
  document.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement || page.update({ presenting: false, blank: false }),
  );
  takeDroppedFiles(document.documentElement, (files) => page.visit(takerOf(files, page), {}, files));
  page.fetchRest();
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
  start().catch((error) => parsed().then(() => explainFailure(error)));
}
