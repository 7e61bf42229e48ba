import type { Cell } from "../../engine/types.js";
import type { Board } from "../../view/board/board.js";
import { setAttributes } from "../../view/dom.js";
import { cellOf, enableCursor, focusCell } from "./cursor.js";

export interface Typing {
  editable(cell: Cell): boolean;
  inputMode: string;
  onInput(cell: Cell, text: string): void;
  /** For pasted text that is more than one cell. */
  onPasteMany?(text: string): void;
}

/** Lets numbers be typed into a board, as into a spreadsheet. */
export function enableTyping(board: Board, order: () => number, typing: () => Typing): void {
  const { element } = board;
  const goToNext = ([row, column]: Cell) => {
    const side = order();
    for (let index = row * side + column + 1; index < side * side; index++) {
      const next: Cell = [Math.floor(index / side), index % side];
      if (typing().editable(next)) return focusCell(board, next);
    }
  };
  enableCursor(board, order, goToNext, () => {
    for (const cell of board.table.cells.flat()) {
      const place = cellOf(board, cell);
      const open = place !== undefined && typing().editable(place);
      setAttributes(cell, {
        contenteditable: open && "true",
        inputmode: open && typing().inputMode,
        "aria-readonly": !open && "true",
      });
    }
  });

  // Typing replaces what a cell holds.
  for (const type of ["focusin", "click"]) {
    element.addEventListener(type, ({ target }) => {
      if (target instanceof HTMLElement && target.isContentEditable)
        getSelection()?.selectAllChildren(target);
    });
  }
  element.addEventListener("input", ({ target }) => {
    const cell = cellOf(board, target);
    if (cell) typing().onInput(cell, (target as HTMLElement).textContent ?? "");
  });
  // Only text gets in, never markup.
  element.addEventListener("drop", (event) => event.preventDefault());
  element.addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (/\S[\s;]+\S/.test(text)) typing().onPasteMany?.(text);
    else document.execCommand("insertText", false, text.trim());
  });
}
