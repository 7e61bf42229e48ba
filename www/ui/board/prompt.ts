import { html, type TemplateResult } from "lit-html";
import { rich } from "../controls.js";

export interface Prompt {
  /** It stands first, and stays while the rest changes. */
  question?: unknown;
  headline: string;
  /** They are never marked up, so they may quote a user. */
  details?: unknown[];
  solved?: boolean;
}

/** A card like a caption. */
export function prompt(id: string, { question, headline, details = [], solved }: Prompt): TemplateResult {
  return html`<div id=${id} class="caption prompt ${solved ? "finished" : ""}" part="caption" role="status"
    >${question}<p class="headline">${rich(headline)}</p><div>${details.map((text) => html`<p>${text}</p>`)}</div></div>`;
}
