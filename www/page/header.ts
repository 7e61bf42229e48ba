import { html, nothing, type TemplateResult } from "lit-html";
import { wordsOf } from "../locales/all.js";
import { download } from "../output/share/download.js";
import { setOptions } from "../activities/learn/learn.js";
import { type DialogName, openDialog, openTab, present, TABS, type Tab } from "./shell.js";
import type { State } from "./page.js";
import { act, does } from "./store.js";

const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");

function moveAmongTabs(event: KeyboardEvent, from: Tab): void {
  const [index, count] = [TABS.indexOf(from), TABS.length];
  const target = { ArrowLeft: index + count - 1, ArrowRight: index + 1, Home: 0, End: count - 1 }[event.key];
  const tab = target === undefined || event.altKey ? undefined : TABS[target % count];
  if (!tab) return;
  event.preventDefault();
  act(openTab, tab);
  document.getElementById(`${tab}-tab`)?.focus();
}

function tabs(state: State): TemplateResult {
  const { labels } = wordsOf(state).page;
  const open = state.shell.tab;
  return html`<div id="tabs" role="tablist" aria-label=${labels.tabs}>
    ${TABS.map(
      (tab) => html`<button type="button" id="${tab}-tab" role="tab" aria-controls=${tab}
        aria-selected=${tab === open} tabindex=${tab === open ? 0 : -1}
        @click=${does(openTab, tab)} @keydown=${(event: KeyboardEvent) => moveAmongTabs(event, tab)}
      >${labels[tab]}</button>`,
    )}
  </div>`;
}

function openOverLesson(state: State, name: DialogName): State {
  return openDialog(openTab(state, "learn"), name);
}

function menu(state: State): TemplateResult {
  const { labels, keys } = wordsOf(state).page;
  const { theme = "auto" } = state.learn.options;
  const other = theme === "dark" || (theme !== "light" && SYSTEM_IS_DARK.matches) ? "light" : "dark";
  const item = (id: string, label: string, onClick: () => void) =>
    html`<button type="button" id=${id} @click=${onClick}>${label}</button>`;
  return html`<details id="more">
    <summary>${labels.more}</summary>
    <div class="menu" @click=${{ handleEvent: closeMenuForButton, capture: true }}>
      ${item("other-numbers", labels.otherNumbers, does(openOverLesson, "numbers"))}
      ${item("export", labels.export, does(openDialog, "export"))}
      ${item("theme", labels[other], does(setOptions, { theme: other }))}
      ${item("print", state.shell.tab === "learn" ? labels.print : wordsOf(state).solve.labels.print, () => print())}
      ${item("download", labels.download, () => download("magic-square.html"))}
      <dl id="keys">${keys.map(([key, effect]) => html`<dt>${key}</dt><dd>${effect}</dd>`)}</dl>
    </div>
  </details>`;
}

export function header(state: State): TemplateResult {
  const { labels } = wordsOf(state).page;
  const chinese = wordsOf(state).language === "zh";
  return html`<header>
    <h1 id="title">${chinese ? nothing : html`<span lang="zh-CN">魔方阵 </span>`}${labels.title}</h1>
    ${tabs(state)}
    <button type="button" id="present" @click=${does(present, true)}>${labels.present}</button>
    <button type="button" id="share" @click=${does(openDialog, "share")}>${labels.share}</button>
    ${menu(state)}
    <button type="button" id="language" lang=${chinese ? "en" : "zh-CN"}
      @click=${does(setOptions, { lang: chinese ? "en" : "zh" })}>${chinese ? "English" : "中文"}</button>
  </header>`;
}

function closeMenu(): void {
  const open = document.querySelector("#more[open]");
  if (open?.contains(document.activeElement)) open.querySelector("summary")?.focus();
  open?.removeAttribute("open");
}

/** Before the button acts, so that a dialog hands the focus back to what can still be seen. */
function closeMenuForButton({ target }: Event): void {
  if ((target as Element).closest("button")) closeMenu();
}

export function listenForMenu(): void {
  document.addEventListener("click", ({ target }) => (target as Element).closest?.("#more") || closeMenu());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
  // The menu names the theme that is not on.
  SYSTEM_IS_DARK.addEventListener("change", does(setOptions, {}));
}
