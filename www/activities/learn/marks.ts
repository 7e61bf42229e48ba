import { html, nothing } from "lit-html";
import type { Lesson } from "../../engine/lesson.js";
import type { AllWords } from "../../locales/all.js";

/** The key to the board's marks. One that is not on the board yet keeps its room, so that nothing jumps. */
export function marksKey({ phases, square }: Lesson, step: number, words: AllWords): unknown {
  const { marks: usual, guides, labels } = words.page;
  const marks = { ...usual, mark: guides[square.method] ?? usual.mark };
  // A lone phase has only the red box, which the caption explains.
  if (phases.length === 1) return nothing;
  const midway = step > 0 && step < square.stepCount;
  const marking = phases.find(({ kind }) => kind === "mark");
  const entry = (name: keyof typeof marks, shown: boolean) =>
    html`<li class=${shown ? "" : "absent"}><svg viewBox="0 0 22 18" aria-hidden="true"
      ><rect class=${name} x="2" y="2" width="18" height="14" rx="3" /></svg>${marks[name]}</li>`;
  return html`<ul id="marks" slot="after" aria-label=${labels.marks}>
    ${marking ? entry("mark", step >= marking.end) : nothing}
    ${entry("active", midway)} ${entry("lit", midway)} ${entry("upcoming", midway)}
  </ul>`;
}
