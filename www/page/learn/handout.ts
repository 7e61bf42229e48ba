import { Board } from "../../view/board.js";
import { Caption } from "../../view/caption.js";
import { html, setRichText, setVariables } from "../../view/dom.js";
import { derivation } from "../../view/narration.js";
import { figureOf } from "../../view/subjects.js";
import { byId, type Page } from "../page.js";

/** The side of a figure in CSS pixels: beside its caption, or across the narrower of A4 and Letter. */
const SMALL_FIGURE = 360;
const LARGE_FIGURE = 680;
const LARGEST_SMALL_ORDER = 12;
/** Paper can be read closer than a screen. */
const SMALLEST_FONT = 8.5;

function handout({ lesson, words, pageWords, square }: Page): HTMLElement[] {
  const { order, method } = lesson.square;
  const side = order > LARGEST_SMALL_ORDER ? LARGE_FIGURE : SMALL_FIGURE;
  const figures = lesson.stages.map((stage) => {
    const board = new Board({ width: side, height: side, smallestFont: SMALLEST_FONT });
    const caption = new Caption();
    board.show(figureOf(lesson, stage, true), { words, sums: square.sums, base: 1 });
    caption.describe(lesson, stage, words, 1);
    setVariables(board.element, { side: `${side}px` });
    return html("figure", {}, board.element, html("figcaption", {}, caption.element));
  });
  const introduction = html("p");
  setRichText(
    introduction,
    words.sentences(pageWords.why(order), derivation(lesson, words), pageWords.constantNote),
  );
  const rules = lesson.phases[0]?.kind === "walk" ? [rulesOfTheWalk(words.rhyme, pageWords.rules)] : [];
  return [
    html("h2", {}, pageWords.heading(order, words.methods[method].name)),
    introduction,
    ...figures,
    ...rules,
  ];
}

function rulesOfTheWalk(rhyme: Page["words"]["rhyme"], rules: Page["pageWords"]["rules"]): HTMLElement {
  const names = ["start", "diagonal", "wrap-top", "wrap-right", "blocked", "corner"] as const;
  return html(
    "ol",
    {},
    ...names.map((name) => html("li", {}, rules[name], rhyme[name] ? `（${rhyme[name]}）` : "")),
  );
}

/** The handout exists only while it is printed. */
export function mountHandout(page: Page): void {
  const show = (printing: boolean) => byId("handout").replaceChildren(...(printing ? handout(page) : []));
  const medium = matchMedia("print");
  medium.addEventListener("change", () => show(medium.matches));
  addEventListener("beforeprint", () => show(true));
  addEventListener("afterprint", () => show(medium.matches));
  page.watch(
    () => [page.lesson, page.words],
    () => show(medium.matches),
  );
}
