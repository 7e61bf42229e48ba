import { html } from "lit-html";
import type { Descriptor } from "../../ui/descriptor.js";
import { methodButtons, OrderPicker } from "../../ui/picker.js";
import { LESSON_NAMES } from "../../ui/square/admitting.js";
import layout from "./layout.css";
import { Practice } from "./practice.js";

export const practice: Descriptor<Practice> = {
  name: "practice",
  Class: Practice,
  styles: [],
  attributes: LESSON_NAMES,
  place: {
    tab: "practice",
    label: ({ page }) => page.labels.byMethod,
    names: [...LESSON_NAMES, "sums"],
    question: LESSON_NAMES,
    marks: () => ({ tab: "practice" }),
    isNamedBy: ({ mode }) => Boolean(mode),
    carries: LESSON_NAMES,
    layout: [layout],
    controls(activity, host, page) {
      const picker = new OrderPicker(activity, host);
      return {
        settle: () => picker.settle(),
        view: (words) => ({
          before: html`<div id="setup" class="setup">${page.modes()}${picker.view(words)}</div>`,
          after: html`<div class="choice">${methodButtons(() => activity.lesson, host)}</div>`,
        }),
      };
    },
  },
};
