import type { Cell } from "../../engine/types.js";
import type { Board } from "../../view/board.js";
import { setAttributes } from "../../view/dom.js";
import { ARROWS } from "../../view/keys.js";
import { clamp } from "../../view/numbers.js";
import { contains, sameCell } from "../../view/scene.js";

/** Lets the cells of a board be picked by mouse, touch and keyboard. They are one tab stop. */
export function enablePicking(board: Board, order: () => number, onPick: (cell: Cell) => void): void {
  const cellOf = (target: EventTarget | null): Cell | undefined => {
    if (!(target instanceof HTMLTableCellElement) || !target.matches(".cell")) return undefined;
    const row = (target.parentElement as HTMLTableRowElement).sectionRowIndex;
    return [board.view.row + row, board.view.column + target.cellIndex - 1];
  };
  const makeTabStop = (stop: EventTarget | null | undefined) => {
    for (const cell of board.table.cells.flat()) cell.tabIndex = cell === stop ? 0 : -1;
  };

  let picked: Cell = [-1, -1];

  board.onDraw = () => {
    if (board.table.element.hasAttribute("role")) return;
    setAttributes(board.table.element, { role: "grid" });
    makeTabStop(board.table.cells[0]?.[0]);
  };
  board.element.addEventListener("focusin", ({ target }) => cellOf(target) && makeTabStop(target));
  board.element.addEventListener("click", ({ target, detail }) => {
    const cell = cellOf(target);
    // The second half of a double click is no second answer.
    if (cell && !(detail > 1 && sameCell(cell, picked))) onPick(cell);
    picked = cell ?? picked;
  });
  board.element.addEventListener("keydown", (event) => {
    const cell = cellOf(event.target);
    const move = ARROWS[event.key];
    if (!cell || !(move || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!move) return onPick(cell);
    const next: Cell = [clamp(cell[0] + move[0], 0, order() - 1), clamp(cell[1] + move[1], 0, order() - 1)];
    if (!contains(board.view, next)) board.pan(board.view.row + move[0], board.view.column + move[1]);
    board.cellElement(next)?.focus();
  });
}
