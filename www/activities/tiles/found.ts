// The squares found so far, and how many there are.

import { html, nothing } from "lit-html";
import type { AllWords } from "../../locales/all.js";
import { written } from "../../locales/notation.js";
import { variables } from "../../ui/controls.js";
import { type Deal, type Learned, rowsOf } from "./game.js";

export function foundView(
  deal: Deal,
  { found, askedCount }: Learned,
  pressed: number | undefined,
  onPress: (index: number) => void,
  { solve: { labels, free } }: AllWords,
): unknown {
  const squares = found.map(
    (
      laid,
      index,
    ) => html`<button type="button" aria-pressed=${index === pressed} @click=${() => onPress(index)}>
      <span class="number">${free.square(index + 1)}</span>
      <span class="cells">${rowsOf(deal, laid)
        .flat()
        .map((cell) => html`<span>${written(cell ?? "")}</span>`)}</span>
    </button>`,
  );
  return html`<p id="tally" aria-live="polite">${found.length > 0 || askedCount ? free.tally(found.length, deal.worked?.count) : nothing}</p>
    ${found.length > 0 ? html`<div id="found" role="group" aria-label=${labels.found} ${variables({ order: deal.order })}>${squares}</div>` : nothing}`;
}
