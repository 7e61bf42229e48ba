import type { Cell } from "../../engine/types.js";
import { Board } from "../../view/board/board.js";
import type { Subject } from "../../view/board/scene.js";
import type { Style } from "../../view/board/table.js";
import { setVariables } from "../../view/dom.js";

/** Paper can be read closer than a screen. */
const SMALLEST_FONT = 8.5;

export function printedBoard(subject: Subject, style: Style, side: number, focus?: Cell[]): HTMLElement {
  const board = new Board({ width: side, height: side, smallestFont: SMALLEST_FONT });
  board.show(subject, style, focus);
  setVariables(board.element, { side: `${side}px` });
  return board.element;
}
