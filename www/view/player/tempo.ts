import type { Words } from "../../locales/words.js";
import { html, setAttributes, setText } from "../dom.js";
import { SPEEDS } from "./keys.js";
import type { Player } from "./player.js";

/** One menu for how play goes: its speed, its pace and its pauses. */
export class Tempo {
  private readonly summary = html("summary");
  private readonly speed = html("select", { class: "speed" });
  private readonly pace = html("input", { type: "checkbox" });
  private readonly pauses = html("input", { type: "checkbox" });
  private readonly rows = (["speed", "pace", "pauses"] as const).map((name) => {
    const words = html("span");
    return { name, words, label: html("label", {}, words, this[name]) };
  });
  readonly element = html(
    "details",
    { class: "tempo" },
    this.summary,
    html("div", {}, ...this.rows.map(({ label }) => label)),
  );

  constructor(private readonly player: () => Player) {
    const { element, speed, pace, pauses } = this;
    element.addEventListener("change", () =>
      player().adjust({
        speed: Number(speed.value),
        pace: pace.checked ? "phase" : "step",
        pauseAfterPhase: pauses.checked,
      }),
    );
    const close = (event: Event) => {
      const { key } = event as KeyboardEvent;
      if (key ? key === "Escape" : !event.composedPath().includes(element)) element.open = false;
    };
    element.addEventListener("toggle", () => {
      for (const type of ["pointerdown", "keydown"])
        element.ownerDocument[element.open ? "addEventListener" : "removeEventListener"](type, close, true);
    });
  }

  update({ controls }: Words): void {
    const { speed, pace, pauseAfterPhase, lesson } = this.player();
    setText(this.summary, `${speed}×`);
    setAttributes(this.summary, { "aria-label": `${speed}× ${controls.tempo}`, title: controls.tempo });
    this.pace.checked = pace === "phase";
    this.pauses.checked = pauseAfterPhase;
    const useful = {
      speed: true,
      pace: lesson.phases.some(({ stride }) => stride > 1),
      pauses: lesson.phases.length > 1,
    };
    for (const { name, words, label } of this.rows) {
      setText(words, controls[name]);
      setAttributes(label, { hidden: !useful[name] });
    }
    if (this.speed.value !== String(speed)) {
      const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
      this.speed.replaceChildren(
        ...speeds.map((value) => html("option", { value, selected: value === speed }, `${value}×`)),
      );
    }
  }
}
