// What goes on paper is drawn only while the page is printed.

import { html, nothing } from "lit-html";
import { onScreen } from "../on-screen.js";
import { patch } from "../slice.js";
import type { State } from "../state.js";
import { act } from "../store.js";
import { handout } from "./handout.js";
import { worksheet } from "./worksheet.js";

export function printView(state: State): unknown {
  if (!state.shell.printing) return nothing;
  const { sheet, moment } = onScreen(state);
  if (sheet) return html`<div id="worksheet">${worksheet(state, sheet)}</div>`;
  return moment && state.shell.tab === "learn"
    ? html`<div id="handout">${handout(state, moment.lesson)}</div>`
    : nothing;
}

export function listenForPrinting(): void {
  const medium = matchMedia("print");
  const show = (printing: boolean) => act((state) => patch(state, "shell", { printing }));
  medium.addEventListener("change", () => show(medium.matches));
  addEventListener("beforeprint", () => show(true));
  addEventListener("afterprint", () => show(medium.matches));
  if (medium.matches) show(true);
}
