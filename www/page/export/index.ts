import type { Format } from "../../engine/types.js";
import { button, html } from "../../view/dom.js";
import { copyFrom } from "../clipboard.js";
import { showDialog } from "../dialog.js";
import { save } from "../download.js";
import { byId, type Page } from "../page.js";
import { picturesSection } from "./pictures.js";

const EXTENSIONS: Record<Format, string> = {
  aligned: "txt",
  text: "txt",
  csv: "csv",
  tsv: "tsv",
  json: "json",
  markdown: "md",
  latex: "tex",
  matlab: "m",
};
const LARGEST_PREVIEWED_ORDER = 50;
/** The limit of `toText`. */
const LARGEST_TEXT_ORDER = 2500;

function textSection(page: Page): HTMLElement {
  const { labels, pageWords } = page;
  const { square } = page.lesson;
  const words = pageWords.exporting;
  const title = html("h3", {}, words.text);
  if (square.order > LARGEST_TEXT_ORDER)
    return html("section", {}, title, html("p", {}, pageWords.tooLargeToCopy(LARGEST_TEXT_ORDER)));

  const select = (label: string, options: [string, string][]) =>
    html(
      "select",
      { class: "chip", "aria-label": label },
      ...options.map(([value, name]) => html("option", { value }, name)),
    );
  const onScreen = page.widget.viewer.look.stage?.end ?? page.player.step;
  const moment = select(words.moment, [
    [String(square.stepCount), words.finished],
    [String(onScreen), words.onScreen],
  ]);
  const format = select(words.format, Object.entries(words.formats));
  const text = () => square.toText(format.value as Format, Number(moment.value));
  const preview = html("textarea", {
    readonly: true,
    rows: 4,
    wrap: "off",
    "aria-label": words.text,
    hidden: square.order > LARGEST_PREVIEWED_ORDER,
  });
  const update = () => {
    if (!preview.hidden) preview.value = text();
  };
  for (const choice of [moment, format]) choice.addEventListener("change", update);
  update();

  const copy = button({ class: "chip" }, () => copyFrom(copy, text(), page), labels.copy);
  // MATLAB's file names take no hyphen.
  const name = () => `magic_square_${square.order}.${EXTENSIONS[format.value as Format]}`;
  const download = button({ class: "chip" }, () => save(name(), new Blob([text()])), labels.downloadFile);
  return html("section", {}, title, html("div", { class: "row" }, moment, format, copy, download), preview);
}

export function mountExport(page: Page): void {
  byId("export").addEventListener("click", () => {
    page.openTab("learn");
    page.player.pause();
    const open = new AbortController();
    const dialog = showDialog(
      page,
      page.labels.export,
      textSection(page),
      picturesSection(page, open.signal),
    );
    dialog.addEventListener("close", () => open.abort());
  });
}
