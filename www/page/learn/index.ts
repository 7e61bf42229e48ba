import { derivation, suitability } from "../../view/caption/narration.js";
import { html, setRichText } from "../../view/dom.js";
import { claimKey } from "../../view/player/keys.js";
import { methodChoice } from "../method-choice.js";
import { byId, type Page } from "../page.js";
import { mountCode } from "./code.js";
import { mountHandout } from "./handout.js";
import { mountOtherNumbers } from "./other-numbers.js";
import { mountStages } from "./stages.js";

function mountSwitches(page: Page): void {
  const { square } = page;
  const bind = (id: string, read: () => boolean, write: (on: boolean) => void) => {
    const input = byId<HTMLInputElement>(id);
    input.addEventListener("change", () => write(input.checked));
    page.watch(
      () => [read()],
      () => {
        input.checked = read();
      },
    );
  };
  bind(
    "totals",
    () => square.sums === "total",
    (on) => (on ? square.setAttribute("sums", "total") : square.removeAttribute("sums")),
  );
  bind(
    "path",
    () => square.path,
    (on) => square.toggleAttribute("path", on),
  );
  bind(
    "pauses",
    () => page.player.pauseAfterPhase,
    (on) => {
      page.player.pauseAfterPhase = on;
    },
  );
  page.watch(
    () => [page.lesson],
    () => {
      const { phases } = page.lesson;
      byId("path").parentElement?.toggleAttribute("hidden", !phases.some(({ kind }) => kind === "walk"));
      byId("pauses").parentElement?.toggleAttribute("hidden", phases.length === 1);
    },
  );
}

/** Keys work with nothing focused, as a clicker needs. From a still figure they go on from what it shows. */
function mountKeys(page: Page): void {
  document.addEventListener("keydown", (event) => {
    if (page.tab !== "learn" || document.querySelector("dialog[open]")) return;
    const { stage } = page.widget.viewer.look;
    const action = claimKey(event);
    if (action || event.key === "Escape") page.square.stage = null;
    if (action && stage) page.player.seek(stage.end);
    action?.(page.player);
  });
  // What a mouse or a finger has pressed gives up the focus, or Space would press it again.
  document.addEventListener("click", ({ detail }) => {
    if (detail === 0) return;
    setTimeout(() => {
      const focused = document.querySelector<HTMLElement>(
        "#app :is(button:not([data-line]), [type=checkbox], summary):focus",
      );
      focused?.blur();
    });
  });
}

export function mountLearn(page: Page): void {
  // The page's own panels stand among the element's parts. Embeds have no such slots.
  page.square.shadowRoot?.prepend(html("slot", { name: "before" }));
  page.square.shadowRoot?.append(html("slot", { name: "after" }));

  page.watch(
    () => [page.lesson, page.words],
    () => {
      const { lesson, words, pageWords } = page;
      byId("method").textContent = words.method(lesson.square.method).name;
      setRichText(
        byId("why"),
        `${suitability(lesson, words)}\n${derivation(lesson, words)}${pageWords.constantNote}`,
      );
    },
  );
  byId("method").after(methodChoice(page));
  mountStages(page);
  mountSwitches(page);
  mountCode(page);
  mountHandout(page);
  mountOtherNumbers(page);
  mountKeys(page);
}
