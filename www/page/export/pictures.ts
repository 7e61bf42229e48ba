import { figureOf, momentOf } from "../../view/board/subjects.js";
import { phaseTitle } from "../../view/caption/narration.js";
import { button, html } from "../../view/dom.js";
import { save } from "../download.js";
import type { Page } from "../page.js";
import { animate, LARGEST_ANIMATED_ORDER } from "./gif.js";
import { LARGEST_PICTURED_ORDER, pictureOf, rasterize } from "./picture.js";

/** PNG pixels to an SVG pixel, within what a phone's canvas can hold. */
const PNG_SCALE = 2;
const LARGEST_PNG_SIDE = 4000;

function dataAddress(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.readAsDataURL(blob);
  });
}

/** The export dialog's pictures. `closed` stops any that is being made. */
export function picturesSection(page: Page, closed: AbortSignal): HTMLElement {
  const { lesson, player, words, labels } = page;
  const text = page.pageWords.exporting;
  const { look } = page.widget.viewer;
  const { order } = lesson.square;
  const result = html("div", { id: "picture", role: "status" });
  let job = new AbortController();
  closed.addEventListener("abort", () => job.abort());

  const offer = (name: string, make: (signal: AbortSignal) => Promise<Blob | undefined>, limit: number) => {
    const start = async () => {
      job.abort();
      job = new AbortController();
      const { signal } = job;
      const blob = await make(signal);
      // A data address can be saved by a long press even in the browsers inside chat apps.
      const src = blob && (await dataAddress(blob));
      if (!blob || signal.aborted) return;
      const file = `magic-square-${order}.${name.toLowerCase()}`;
      const again = button({ class: "chip" }, () => save(file, blob), `${labels.downloadFile} ${file}`);
      result.replaceChildren(
        html("img", { src, alt: words.square(order) }),
        html("p", {}, text.longPress),
        again,
      );
      result
        .querySelector("img")
        ?.addEventListener("load", () => result.scrollIntoView({ block: "nearest" }));
      save(file, blob);
    };
    return button({ class: "chip", disabled: order > limit }, start, name);
  };

  const still = () =>
    pictureOf(
      look.stage
        ? figureOf(lesson, look.stage, look.path)
        : momentOf(lesson, player.step, player.step, look.path),
      look,
    );
  const makeSvg = async () => new Blob([still().source], { type: "image/svg+xml" });
  const makePng = async () => {
    const picture = still();
    const { canvas } = await rasterize(picture, Math.min(PNG_SCALE, LARGEST_PNG_SIDE / picture.width));
    return new Promise<Blob | undefined>((resolve) => canvas.toBlob((blob) => resolve(blob ?? undefined)));
  };

  const titles = [
    text.everything,
    ...(lesson.phases.length > 1 ? lesson.phases.map((phase) => phaseTitle(lesson, phase, words)) : []),
  ];
  const span = html(
    "select",
    { class: "chip", "aria-label": text.span },
    ...titles.map((title) => html("option", {}, title)),
  );
  const makeGif = (signal: AbortSignal) => {
    const progress = html("progress", { value: 0, "aria-label": text.working });
    const stop = () => {
      job.abort();
      result.replaceChildren();
    };
    result.replaceChildren(
      html("div", { class: "row" }, progress, button({ class: "chip" }, stop, text.cancel)),
    );
    const phases = span.selectedIndex
      ? lesson.phases.slice(span.selectedIndex - 1, span.selectedIndex)
      : lesson.phases;
    return animate(lesson, phases, look, signal, (share) => {
      progress.value = share;
    });
  };

  return html(
    "section",
    {},
    html("h3", {}, text.picture),
    html("p", {}, text.limits(LARGEST_PICTURED_ORDER, LARGEST_ANIMATED_ORDER)),
    html(
      "div",
      { class: "row" },
      offer("SVG", makeSvg, LARGEST_PICTURED_ORDER),
      offer("PNG", makePng, LARGEST_PICTURED_ORDER),
      offer("GIF", makeGif, LARGEST_ANIMATED_ORDER),
      span,
    ),
    result,
  );
}
