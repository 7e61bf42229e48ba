import { html, setRichText } from "../view/dom.js";

/** Fills a card like a caption. Only the headline is marked up: the details may quote a user. */
export function showPrompt(card: HTMLElement, headline: string, details: string[], solved: boolean): void {
  const first = html("p", { class: "headline" });
  setRichText(first, headline);
  card.replaceChildren(first, html("div", {}, ...details.map((text) => html("p", {}, text))));
  card.classList.toggle("finished", solved);
}
