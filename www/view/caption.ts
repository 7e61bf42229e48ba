import type { Lesson, Stage } from "../engine/lesson.js";
import type { Words } from "../locales/words.js";
import { html, setRichText, svg } from "./dom.js";
import { type Narration, narrate, phaseTitle, reason } from "./narration.js";
import type { Outline } from "./scene.js";
import { wavyOutline } from "./shapes.js";
import { outlineOf } from "./subjects.js";

/** The words beside the square. */
export class Caption {
  /** Only the headline is announced: the reason would be heard again at every step. */
  private readonly headline = html("p", { class: "headline", "aria-atomic": "true" });
  private readonly details = html("div");
  readonly element = html("div", { class: "caption", part: "caption" }, this.headline, this.details);

  /** `quiet` keeps a screen reader from reading every step of a play. */
  tell({ headline, details, finished }: Narration, quiet: boolean): void {
    this.headline.setAttribute("aria-live", quiet ? "off" : "polite");
    this.element.classList.toggle("finished", finished);
    setRichText(this.headline, headline);
    this.details.replaceChildren(...Object.entries(details).flatMap(([kind, text]) => paragraph(kind, text)));
  }

  /** The legend of a stage's figure. */
  describe(lesson: Lesson, stage: Stage, words: Words, base: number): void {
    this.element.classList.remove("finished");
    setRichText(
      this.headline,
      words.figure(stage.number, words.methods[lesson.square.method].stages[stage.number - 1] ?? ""),
    );
    const entries = stage.phases.map((phase) => {
      const why = reason(lesson, phase.kind === "swap" ? phase.start : phase.end - 1, words, base);
      if (phase.kind !== "swap") return html("li", {}, ...paragraph("reason", why));
      const outline = outlineOf(phase.id);
      const title = html("p", {}, swatch(outline, words), phaseTitle(phase, words));
      return html("li", {}, title, ...paragraph("reason", why));
    });
    this.details.replaceChildren(html("ul", { class: "legend" }, ...entries));
  }

  /** Takes the height of the lesson's longest caption, so that nothing around it moves during play. */
  reserve(lesson: Lesson, words: Words, base: number): void {
    const { order } = lesson.square;
    // The steps that end a phase, and one for each Siamese rule with numbers as long as they get.
    const corner = (order * (order + 1)) / 2 + 1;
    const ends = lesson.phases.flatMap(({ kind, start, end }) =>
      kind === "walk" ? [2, corner, corner + 1, end - order + 1, end - 1, end] : [start + 1, end - 1, end],
    );
    this.release();
    const narrations = [
      ...ends
        .filter((step) => step <= lesson.square.stepCount)
        .map((step) => narrate(lesson, step, words, base)),
      ...lesson.stages.map(({ start }) => narrate(lesson, start, words, base, true)),
    ];
    const heights = narrations.map((narration) => {
      this.tell(narration, true);
      return this.element.scrollHeight;
    });
    this.element.style.setProperty("--reserved", `${Math.max(...heights) + 1}px`);
  }

  release(): void {
    this.element.style.removeProperty("--reserved");
  }
}

function paragraph(name: string, text: string): HTMLElement[] {
  const element = html("p", { class: name });
  setRichText(element, text);
  return text ? [element] : [];
}

function swatch(outline: Outline, words: Words): SVGElement {
  const box = { x: 3, y: 3, width: 28, height: 14 };
  const shape = outline === "wavy" ? svg("path", { d: wavyOutline(box, 7) }) : svg("rect", { ...box, rx: 2 });
  shape.classList.add(outline);
  return svg(
    "svg",
    { class: "swatch", viewBox: "0 0 34 20", role: "img", "aria-label": words.outlines[outline] },
    shape,
  );
}
