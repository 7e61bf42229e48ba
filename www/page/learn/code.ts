import { construct } from "../../engine/construction.js";
import {
  hasListing,
  LARGEST_LISTED_ORDER,
  type ListingLine,
  listing,
  running,
  type Syntax,
} from "../../listings/index.js";
import { button, html, setAttributes } from "../../view/dom.js";
import { copyFrom } from "../clipboard.js";
import { byId, type Page } from "../page.js";
import { keepInView } from "./scrolling.js";

const SYNTAXES: [Syntax, string][] = [
  ["c", "C"],
  ["python", "Python"],
];

/** The method as a program, with the running line lit. */
export function mountCode(page: Page): void {
  const { viewer } = page.widget;
  const panel = byId("code");
  const toggle = byId("code-toggle");
  let syntax: Syntax = "c";
  let lines: ListingLine[] = [];

  const choices = SYNTAXES.map(([choice, name]) =>
    button(
      { class: "chip" },
      () => {
        syntax = choice;
        viewer.restyle();
      },
      name,
    ),
  );
  const copy = button({ class: "chip" }, () =>
    copyFrom(copy, lines.map(({ text }) => `${text}\n`).join(""), page),
  );
  const tools = html("span", { class: "row", hidden: true }, ...choices, copy);
  const variables = html("p", { id: "variables" });
  const source = html("pre", { id: "listing", tabindex: 0, role: "group", translate: "no" });
  const outputTitle = html("summary");
  const output = html("pre", { id: "output", tabindex: 0, role: "group" });
  byId("code-bar").append(tools);
  panel.append(variables, source, html("details", { open: true }, outputTitle, output));

  const setOpen = (open: boolean) => {
    panel.hidden = tools.hidden = !open;
    setAttributes(toggle, { "aria-expanded": String(open) });
    byId("learn").classList.toggle("coding", open);
    viewer.restyle({ base: open ? 0 : 1 });
  };
  toggle.addEventListener("click", () => setOpen(Boolean(panel.hidden)));
  page.watch(
    () => [page.lesson],
    () => {
      toggle.hidden = !hasListing(page.lesson.square.method);
      if (toggle.hidden && !panel.hidden) setOpen(false);
    },
  );

  page.watch(
    () => [panel.hidden, syntax, page.lesson, page.words],
    () => {
      if (panel.hidden) return;
      const { order, method } = page.lesson.square;
      const { labels, tooLargeToRun } = page.pageWords;
      lines = listing(method, syntax);
      source.replaceChildren(
        ...lines.map(({ text }) =>
          html("code", { class: /^\s*(\/\/|# |""")/.test(text) && "comment" }, `${text}\n`),
        ),
      );
      output.textContent =
        order > LARGEST_LISTED_ORDER
          ? tooLargeToRun(LARGEST_LISTED_ORDER)
          : construct(order).toText("aligned");
      copy.textContent = labels.copyCode;
      outputTitle.textContent = labels.output;
      setAttributes(source, { "aria-label": labels.listing });
      setAttributes(output, { "aria-label": labels.output });
      for (const [index, choice] of choices.entries())
        setAttributes(choice, { "aria-pressed": String(SYNTAXES[index]?.[0] === syntax) });
    },
  );

  const shownStep = () => viewer.look.stage?.end ?? page.player.step;
  page.watch(
    () => [lines, shownStep()],
    () => {
      if (panel.hidden) return;
      const now =
        shownStep() > 0
          ? running(lines, page.lesson, shownStep() - 1)
          : { lit: [], variables: { n: page.lesson.square.order } };
      variables.replaceChildren(
        ...Object.entries(now.variables).map(([name, value]) =>
          html("span", {}, `${name} = `, html("b", {}, String(value)), " "),
        ),
      );
      for (const [number, line] of [...source.children].entries())
        setAttributes(line, { "aria-current": now.lit.includes(number) && "step" });
      keepInView(source, [...source.querySelectorAll<HTMLElement>("[aria-current]")]);
    },
  );
}
