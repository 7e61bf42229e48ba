import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Rest } from "../entries/page-rest.js";
import { chip } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import type { Shown } from "../ui/shown.js";
import { addressOf, TABS, tabOf } from "./address.js";
import { header } from "./header.js";
import type { DialogName, Page, PageViews } from "./page.js";
import { FOLDER } from "./rest.js";
import { adoptStyles } from "./styles.js";
import { waysIn } from "./ways-in.js";

const MODES = { practice: "byMethod", tiles: "freePlay", puzzle: "puzzles" } as const;
const TITLES = { share: "share", export: "export", numbers: "otherNumbers", plans: "lessons" } as const;

/** Where the browser refuses full screen, the same layout fills the window. */
function present(presenting: boolean): void {
  const root = document.documentElement;
  if (presenting === root.classList.contains("presenting")) return;
  root.classList.toggle("presenting", presenting);
  if (presenting) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  // The button that was pressed has gone, and Space should play.
  (document.activeElement as HTMLElement | null)?.blur();
}

export class Views implements PageViews {
  private exporter: InstanceType<Rest["ExportDialog"]> | undefined;
  private snippetId = "";

  readonly waysIn = waysIn;

  modes(page: Page): TemplateResult {
    const modes = (Object.keys(MODES) as (keyof typeof MODES)[]).map((name) => {
      const choose = ({ detail }: MouseEvent) => {
        page.go(name);
        // Each exercise draws these buttons anew.
        if (detail === 0) document.querySelector<HTMLElement>(`[data-word=${MODES[name]}]`)?.focus();
      };
      return html`<button type="button" class="chip" data-word=${MODES[name]} aria-pressed=${name === page.shell.name}
        @click=${choose}>${page.words.page.labels[MODES[name]]}</button>`;
    });
    return html`<div class="row">${modes}</div>`;
  }

  loadingNotice(page: Page): TemplateResult {
    const { labels, notLoaded } = page.words.page;
    return html`<p class="loading" role="status">${
      page.restFailed ? html`${notLoaded} ${chip(labels.retry, () => page.fetchRest())}` : labels.loading
    }</p>`;
  }

  savePicture(page: Page): void {
    page.update({ dialog: "export" });
    this.exporter?.savePicture(page.host.activity?.shown?.() as Shown, page.words);
  }

  draw(page: Page): void {
    const { shell, words, rest, host, planner } = page;
    const root = document.documentElement;
    if (root.lang !== words.tag) root.lang = words.tag;
    root.dataset.theme = shell.theme ?? "auto";
    present(Boolean(shell.presenting));
    document.title = words.page.documentTitle;
    adoptStyles(rest?.styles);
    this.snippetId = shell.dialog ? this.snippetId || `square-${Math.random().toString(36).slice(2, 7)}` : "";

    const app = document.getElementById("app") as HTMLElement;
    const open = tabOf(shell.name);
    const panels = TABS.map(
      (tab) => html`<section id=${tab} role="tabpanel" aria-labelledby="${tab}-tab" ?hidden=${tab !== open}
        >${tab !== open ? nothing : host.activity && !page.awaitedPlan ? host.element : this.loadingNotice(page)}</section>`,
    );
    const shown = () => host.activity?.shown?.() as Shown;
    app.hidden = false;
    render(
      html`${header(page)}
        ${planner && rest?.planBar(planner)}
        <main class=${page.slide ? "on-slide" : nothing}>
          <button type="button" id="leave" class="chip" @click=${() => page.update({ presenting: false, blank: false })}>${words.page.labels.leave}</button>
          ${page.isWaiting && host.activity ? html`<div id="waiting">${this.loadingNotice(page)}</div>` : nothing}
          ${panels}
          ${shell.printing && rest ? this.paper(page, rest, shown) : nothing}
          <div id="blank" ?hidden=${!shell.blank} @click=${() => page.update({ blank: false })}></div>
        </main>
        ${shell.dialog && this.dialog(page, shell.dialog, shown)}`,
      app,
    );
  }

  /** On a slide, or over the list of slides, the whole plan is what is printed. */
  private paper({ planner, slide, shell, words }: Page, rest: Rest, shown: () => Shown): unknown {
    const questions = planner && (slide || shell.dialog === "plans") ? rest.planPaper(planner) : undefined;
    return questions ?? rest.paper(shown(), words);
  }

  private dialog(page: Page, name: DialogName, shown: () => Shown): unknown {
    const close = () => {
      if (page.shell.dialog === name) page.update({ dialog: undefined });
      this.exporter?.close();
    };
    const content = page.rest ? this.content(page, page.rest, name, shown()) : this.loadingNotice(page);
    return dialog(page.words, page.words.page.labels[TITLES[name]], close, content);
  }

  private content(page: Page, rest: Rest, name: DialogName, shown: Shown): unknown {
    const { words, look } = page;
    if (name === "plans") return page.planner && rest.planDialog(page.planner);
    this.exporter ??= new rest.ExportDialog(() => this.draw(page));
    if (name === "export") return this.exporter.view(shown, words, page.address);
    if (name === "numbers")
      return shown.kind === "moment"
        ? rest.otherNumbersView(shown.lesson, words, (changes) => page.host.choose(changes))
        : nothing;
    return rest.shareView(
      shown,
      {
        address: page.address,
        embeddedAddress: ({ name, options }) => `embed&${addressOf(name, { ...options, ...look })}`,
        look,
        folder: FOLDER,
        id: this.snippetId,
        download: (file) => page.download(file),
      },
      words,
    );
  }
}
