import { figureFocus, figureOf } from "../../view/board/subjects.js";
import { Caption } from "../../view/caption/caption.js";
import { derivation, suitability } from "../../view/caption/narration.js";
import { html, setRichText } from "../../view/dom.js";
import { byId, type Page } from "../page.js";
import { printedBoard, whilePrinting } from "../printing.js";

/** The side of a figure in CSS pixels: beside its caption, or across the narrower of A4 and Letter. */
const SMALL_FIGURE = 360;
const LARGE_FIGURE = 680;
const LARGEST_SMALL_ORDER = 12;

function handout({ lesson, words, pageWords, square }: Page): HTMLElement[] {
  const { order, method } = lesson.square;
  const side = order > LARGEST_SMALL_ORDER ? LARGE_FIGURE : SMALL_FIGURE;
  const figures = lesson.stages.map((stage) => {
    const style = { words, sums: square.sums, base: 1 } as const;
    const board = printedBoard(figureOf(lesson, stage, true), style, side, figureFocus(lesson, stage));
    const caption = new Caption();
    caption.describe(lesson, stage, words, 1);
    return html("figure", {}, board, html("figcaption", {}, caption.element));
  });
  const introduction = html("p");
  setRichText(
    introduction,
    words.sentences(suitability(lesson, words), derivation(lesson, words), pageWords.constantNote),
  );
  const rules = lesson.phases.some(({ kind }) => kind === "walk")
    ? [html("p", {}, words.method(method).walk ?? ""), rulesOfTheWalk(words.rhyme, pageWords.rules)]
    : [];
  return [
    html("h2", {}, pageWords.heading(order, words.method(method).name)),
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

export function mountHandout(page: Page): void {
  whilePrinting(page, byId("handout"), () => (page.tab === "learn" ? handout(page) : []));
}
