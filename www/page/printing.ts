import type { Cell } from "../engine/types.js";
import { Board } from "../view/board/board.js";
import type { Subject } from "../view/board/scene.js";
import type { Style } from "../view/board/table.js";
import { setVariables } from "../view/dom.js";
import type { Page } from "./page.js";

/** Paper can be read closer than a screen. */
const SMALLEST_FONT = 8.5;

export function printedBoard(subject: Subject, style: Style, side: number, focus?: Cell[]): HTMLElement {
  const board = new Board({ width: side, height: side, smallestFont: SMALLEST_FONT });
  board.show(subject, style, focus);
  setVariables(board.element, { side: `${side}px` });
  return board.element;
}

/** Fills `sheet` only while the page is printed. */
export function whilePrinting(page: Page, sheet: HTMLElement, content: () => HTMLElement[]): void {
  const show = (printing: boolean) => sheet.replaceChildren(...(printing ? content() : []));
  const medium = matchMedia("print");
  medium.addEventListener("change", () => show(medium.matches));
  addEventListener("beforeprint", () => show(true));
  addEventListener("afterprint", () => show(medium.matches));
  page.watch(
    () => [page.lesson, page.words, page.puzzle],
    () => show(medium.matches),
  );
}
