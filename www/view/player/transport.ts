import type { Words } from "../../locales/words.js";
import { button, html, setAttributes, setText, svg } from "../dom.js";
import { SPEEDS } from "./keys.js";
import type { Player } from "./player.js";
import { Timeline } from "./timeline.js";

const PLAY = "M8.5 5.5v13L19 12z";
const PAUSE = "M7.5 6h2.5v12H7.5zM14 6h2.5v12H14z";

/** Each icon points forwards. The style sheet mirrors those that go back. */
const END = "M7 7l5 5-5 5M17 6.5v11";
const PHASE = "M6.5 7l5 5-5 5M13 7l5 5-5 5";
const STEP = "M9.5 6l6 6-6 6";

const BUTTONS: [name: keyof Words["controls"], icon: string, act: (player: Player) => void][] = [
  ["start", END, (player) => player.seek(player.start)],
  ["previousPhase", PHASE, (player) => player.previousPhase()],
  ["previous", STEP, (player) => player.previous()],
  ["play", PLAY, (player) => player.toggle()],
  ["next", STEP, (player) => player.next()],
  ["nextPhase", PHASE, (player) => player.nextPhase()],
  ["end", END, (player) => player.seek(player.end)],
];

/** The buttons, the timeline and the speed of one player. */
export class Transport {
  readonly element: HTMLElement;
  private readonly timeline: Timeline;
  private readonly counter = html("span", { class: "counter", "aria-hidden": "true" });
  private readonly speed = html("select", { class: "speed" });
  private readonly buttons;

  constructor(private readonly player: Player) {
    this.timeline = new Timeline(player);
    this.buttons = BUTTONS.map(([name, d, act], index) => {
      const direction = Math.sign(index - 3);
      const icon = svg("path", { d });
      const element = button(
        { class: direction < 0 ? `${name} back` : name },
        () => act(player),
        svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, icon),
      );
      return { name, direction, icon, element };
    });
    this.speed.addEventListener("change", () => player.setSpeed(Number(this.speed.value)));
    this.counter.style.setProperty("min-width", `${2 * String(player.lesson.square.stepCount).length + 2}ch`);
    const buttons = html("div", { class: "buttons" }, ...this.buttons.map(({ element }) => element));
    this.element = html(
      "div",
      { class: "transport" },
      buttons,
      this.timeline.element,
      this.counter,
      this.speed,
    );
  }

  update(words: Words): void {
    const { step, start, end, playing, speed, lesson } = this.player;
    for (const { name, direction, icon, element } of this.buttons) {
      const label = words.controls[name === "play" && playing ? "pause" : name];
      // Not `disabled`, which would drop the focus.
      const stuck = direction !== 0 && step === (direction < 0 ? start : end);
      setAttributes(element, { "aria-label": label, title: label, "aria-disabled": stuck && "true" });
      if (name === "play") setAttributes(icon, { d: playing ? PAUSE : PLAY });
    }
    this.timeline.update(words);
    setText(this.counter, `${step} / ${lesson.square.stepCount}`);
    setAttributes(this.speed, { "aria-label": words.controls.speed, title: words.controls.speed });
    if (this.speed.value !== String(speed)) {
      const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
      this.speed.replaceChildren(
        ...speeds.map((value) => html("option", { value, selected: value === speed }, `${value}×`)),
      );
    }
  }
}
