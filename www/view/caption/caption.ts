import type { Lesson, LessonPhase, Stage } from "../../engine/lesson.js";
import type { Words } from "../../locales/words.js";
import type { Outline } from "../board/scene.js";
import { wavyOutline } from "../board/shapes.js";
import { outlineOf } from "../board/subjects.js";
import { html, setAttributes, setRichText, svg } from "../dom.js";
import { type Narration, narrate, phaseTitle, stageTitle, tell } from "./narration.js";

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
    const heading = stageTitle(lesson, stage, words);
    setRichText(this.headline, words.figure(stage.number, heading));
    const entries = stage.phases.map((phase) => {
      const { action, reason } = tell(
        lesson,
        phase.kind === "swap" ? phase.start : phase.end - 1,
        words,
        base,
      );
      const why = phase.kind === "mark" ? words.sentences(action, reason) : reason;
      if (phase.kind !== "swap") return html("li", {}, ...paragraph("reason", why));
      const title = phaseTitle(lesson, phase, words);
      const lines = [...paragraph("title", title === heading ? "" : title), ...paragraph("reason", why)];
      lines[0]?.prepend(swatch(outlineOf(phase.id), words));
      return html("li", {}, ...lines);
    });
    this.details.replaceChildren(html("ul", { class: "legend" }, ...entries));
  }

  /** Takes the height of the lesson's longest caption, so that nothing around it moves during play. */
  reserve(lesson: Lesson, words: Words, base: number): void {
    this.release();
    const narrations = [
      ...lesson.phases.flatMap(wordiestSteps).map((step) => narrate(lesson, step, words, base)),
      ...lesson.stages.map(({ start }) => narrate(lesson, start, words, base, true)),
    ];
    const heights = narrations.map((narration) => {
      this.tell(narration, true);
      return this.element.scrollHeight;
    });
    this.element.style.setProperty("--reserved", `${Math.max(...heights) + 1}px`);
  }

  /** Where a low screen cuts it short, the keyboard must be able to scroll it. */
  focusIfCut(): void {
    const { offsetHeight, scrollHeight, style } = this.element;
    const needed = Math.max(scrollHeight, Number.parseInt(style.getPropertyValue("--reserved"), 10) || 0);
    setAttributes(this.element, { tabindex: needed > offsetHeight + 1 && 0 });
  }

  release(): void {
    this.element.style.removeProperty("--reserved");
  }
}

/** A moment for each sentence of a phase, with numbers as long as they get. */
function wordiestSteps({ kind, start, end, blockSize = 1 }: LessonPhase): number[] {
  const side = Math.sqrt((end - start) / blockSize);
  const corner = (side * (side + 1)) / 2;
  // The blocks of a walk that wrap at the top, turn the corner, wrap at the right and are blocked.
  const turns = kind === "walk" ? [1, corner, corner + 1, side * (side - 1)] : [];
  const steps = [
    ...turns.map((block) => start + block * blockSize + 1),
    Math.ceil((start + end) / 2),
    end - 1,
  ];
  return [start + 1, end, ...steps.filter((step) => step < end)];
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
