// What Check says of the square on its board.

import { type Judged, largestSolvable } from "../../engine/own-square.js";
import type { AllWords } from "../../locales/all.js";
import type { Prompt } from "../../ui/board/prompt.js";
import { detailsOf, headlineOf, slipOf } from "../../ui/own/verdict.js";
import type { Hint } from "../../ui/solution/narration.js";
import { GALLERY } from "./gallery.js";

export function isEmpty({ rows }: Judged): boolean {
  return rows.every((row) => row.every((cell) => cell === null));
}

export function verdictOf(square: Judged, hint: Hint | undefined, words: AllWords): Prompt {
  const { check, solve } = words;
  const { order, verdict, solved, offer, zeros } = square;
  if (!hint && isEmpty(square)) return { headline: check.invitation };
  if (square.always)
    return { headline: solve.always(square.always), details: [solve.alwaysHow], solved: true };
  if (square.isList && verdict === "not-magic" && offer)
    return { headline: check.numberList(order ** 2), details: hint?.sentences };
  const story = GALLERY.find(([, text]) => text.replace(/ /g, ",").replace(/\n/g, ";") === square.address);
  const details = [
    slipOf(square, words),
    story && check.gallery[story[0]].story,
    zeros === "blank" && check.zerosAreBlanks,
    !solved && (verdict === "magic" || verdict === "normal") && check.unasked,
    verdict === "incomplete" && !offer && solve.refusals.order(largestSolvable()),
    ...detailsOf(square, words),
  ];
  return { headline: headlineOf(square, words), details: hint?.sentences ?? details.filter(Boolean), solved };
}
