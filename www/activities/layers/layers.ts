// Why the method works: the square as the sum of two simple ones, at the step on screen.

import { html, nothing, type TemplateResult } from "lit-html";
import { layerWords } from "../../locales/page-layers.js";
import type { Host } from "../../ui/activity.js";
import { board } from "../../ui/board/board.js";
import { chip, rich } from "../../ui/controls.js";
import { memo } from "../../ui/memo.js";
import { proofDialog } from "../../ui/solution/proofs.js";
import { type Followed, Follower } from "../../ui/square/follower.js";
import { LAYERS, layerOf } from "../../view/board/layers.js";

export class Layers extends Follower {
  private readonly subjects = { groups: memo(layerOf), places: memo(layerOf) };
  private showsFive = false;

  constructor(host: Host) {
    super(host, {});
  }

  protected follow({ square, lesson, view: { area, landed } }: Followed): TemplateResult {
    const { words } = this;
    const text = layerWords(lesson, words.language);
    // Like the margins, the layers change when the numbers land.
    const step = square.stage ? square.step : landed;
    // Only a window needs its rows numbered again.
    const style = {
      words,
      sums: "total",
      base: square.base,
      labels: Math.min(area.height, area.width) < lesson.order,
    } as const;
    const layers = LAYERS.map(
      (name, index) => html`<figure data-layer=${name} part="layer">
        <span class="sign" part="sign ${index ? "plus" : "equals"}" aria-hidden="true">${index ? "+" : "="}</span>
        <figcaption part="title">${rich(text[name])}</figcaption>
        ${board({ subject: this.subjects[name](lesson, name, step), style, around: area })}
      </figure>`,
    );
    const showFive = (shows: boolean) => () => {
      this.showsFive = shows;
      this.host.redraw();
    };
    const isOneToNine = lesson.order === 3 && lesson.first === 1 && lesson.increment === 1;
    return html`<div class="layers ${lesson.order > 5 ? "large" : ""}" part="layers">${layers}</div>
      <div id="insight" part="caption">
        <p>${rich(text.insight)}</p>${isOneToNine ? html`<span part="proof">${chip(words.solve.proofs.whyFive, showFive(true))}</span>` : nothing}
      </div>
      ${proofDialog(this.showsFive ? { rule: "five" } : undefined, words, showFive(false))}`;
  }
}
