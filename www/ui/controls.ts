// The small controls that every view uses.

import { html, nothing, type TemplateResult } from "lit-html";

/** A button. With `pressed` it is one of a choice. */
export function chip(label: string, onClick: (event: Event) => void, pressed?: boolean): TemplateResult {
  return html`<button type="button" class="chip" aria-pressed=${pressed ?? nothing} @click=${onClick}>${label}</button>`;
}

export function select(
  label: string,
  choices: [value: string, name: string][],
  chosen: string,
  onChange: (event: Event) => void,
): TemplateResult {
  return html`<select class="chip" aria-label=${label} @change=${onChange}>
    ${choices.map(([value, name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`)}
  </select>`;
}

/** Our own words, in which `**` surrounds what stands out. */
export function rich(text: string): unknown[] {
  return text.split("**").map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
}
