import { html, setAttributes } from "../dom.js";
import { Board } from "./board.js";
import type { Panel } from "./subjects.js";
import type { Style } from "./table.js";

const PANEL = { width: 150, height: 150, smallestFont: 8 };

/** Several small squares in the room of one. */
export class Strip {
  readonly element = html("div", { class: "strip" });
  private readonly boards: Board[] = [];
  private watching = false;

  show(panels: Panel[], style: Style): void {
    for (const board of this.boards.splice(panels.length)) board.watchSize(false);
    const elements = panels.map(({ subject, focus }, index) => {
      const board = this.boards[index] ?? new Board(PANEL);
      this.boards[index] = board;
      board.element.classList.add("panel");
      setAttributes(board.element, { part: false });
      board.watchSize(this.watching);
      board.show(subject, { ...style, sums: "none", labels: false }, focus);
      return board.element;
    });
    this.element.replaceChildren(...elements);
  }

  watchSize(on: boolean): void {
    this.watching = on;
    for (const board of this.boards) board.watchSize(on);
  }
}
