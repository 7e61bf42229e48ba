import type { LessonPhase } from "../../engine/lesson.js";
import type { Words } from "../../locales/words.js";
import { html, setAttributes, setVariables } from "../dom.js";
import { clamp } from "../math.js";
import { ARROWS } from "./keys.js";
import type { Player } from "./player.js";

/** A slider with a segment for each phase. Even a phase of one step is wide enough to hit. */
export class Timeline {
  readonly element = html("div", { class: "timeline", role: "slider", tabindex: 0 });
  private segments: [HTMLElement, LessonPhase][] = [];
  private segmented: Player | undefined;

  constructor(private readonly player: () => Player) {
    this.element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.element.setPointerCapture(event.pointerId);
      player().scrub(this.stepAt(event.clientX));
    });
    this.element.addEventListener("pointermove", (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) player().scrub(this.stepAt(event.clientX));
    });
    this.element.addEventListener("lostpointercapture", () => player().endScrub());
    // A slider also answers to up and down. The other keys are the player's.
    this.element.addEventListener("keydown", (event) => {
      const down = ARROWS[event.key]?.[0];
      if (!down) return;
      event.preventDefault();
      event.stopPropagation();
      player().seek(player().step - down);
    });
  }

  update(words: Words, titleOf: (phase: LessonPhase) => string): void {
    const player = this.player();
    const { start, end, step, lesson } = player;
    if (player !== this.segmented) this.divide(player);
    setAttributes(this.element, {
      "aria-label": words.controls.timeline,
      "aria-valuemin": start,
      "aria-valuemax": end,
      "aria-valuenow": step,
      "aria-valuetext": words.position(step, lesson.stepCount),
    });
    const current = lesson.phaseOf(Math.max(start, step - 1));
    for (const [segment, phase] of this.segments) {
      setVariables(segment, { done: clamp((step - phase.start) / (phase.end - phase.start), 0, 1) });
      setAttributes(segment, { title: titleOf(phase), "data-current": phase === current });
    }
  }

  private divide(player: Player): void {
    const phases = player.lesson.phases.filter(
      ({ start, end }) => player.start <= start && end <= player.end,
    );
    this.segmented = player;
    this.segments = phases.map((phase, index) => {
      const segment = html("div", {
        class: phase.stage > (phases[index - 1]?.stage ?? phase.stage) ? "segment staged" : "segment",
      });
      setVariables(segment, {
        weight: phase.kind === "count" ? 1.5 : Math.min(2.5, 1 + Math.log10(phase.end - phase.start)),
      });
      return [segment, phase];
    });
    this.element.replaceChildren(...this.segments.map(([segment]) => segment));
  }

  private stepAt(x: number): number {
    let step = this.player().start;
    for (const [segment, { start, end }] of this.segments) {
      const { left, width } = segment.getBoundingClientRect();
      if (x >= left) step = start + Math.round(Math.min(1, (x - left) / width) * (end - start));
    }
    return step;
  }
}
