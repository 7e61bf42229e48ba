import { cellsOf, type Move } from "../../engine/lesson.js";
import { html, setText, setVariables } from "../dom.js";
import type { Board } from "./board.js";
import { placeWithin, tokensOf } from "./flight.js";

/** Draws motion over a board. The table already holds the numbers that will be; this only veils them. */
export class Animation {
  private classed: [Element | undefined, string][] = [];

  constructor(private readonly board: Board) {}

  clear(): void {
    this.mark([]);
    this.board.overlay.replaceChildren();
    this.board.underlay.style.removeProperty("--drawn");
  }

  /** One step, `progress` of the way from before it to after it. */
  step(move: Move, progress: number): void {
    const { board } = this;
    const { height, width } = board.view;
    const tokens = tokensOf(move, progress, placeWithin(board.view));
    while (board.overlay.children.length > tokens.length) board.overlay.lastChild?.remove();
    for (const [index, { value, at, refused }] of tokens.entries()) {
      const token = (board.overlay.children[index] as HTMLElement) ?? board.overlay.appendChild(html("div"));
      const outside = Math.max(0, -at[0], -at[1], at[0] - height + 1, at[1] - width + 1);
      token.className = refused ? "token refused" : "token";
      setText(token, String(value));
      setVariables(token, { y: at[0], x: at[1], scale: 1 - 0.42 * outside });
    }

    const { step, walk } = move;
    const inTheWay =
      step.kind === "fill" && step.rule === "blocked" && walk && !walk.stays ? [walk.wanted] : [];
    this.mark([
      ...cellsOf(step).map((cell): [Element | undefined, string] => [board.cellElement(cell), "veiled"]),
      ...inTheWay.map((cell): [Element | undefined, string] => [board.cellElement(cell), "taken"]),
    ]);
    setVariables(board.underlay, { drawn: step.kind === "mark" ? progress : 1 });
  }

  /** Uncovers the numbers counted since `from`, in reading order. */
  sweep(from: number, order: number, progress: number): void {
    const { row, column, width } = this.board.view;
    const counted = (index: number) =>
      (row + Math.floor(index / width)) * order + column + (index % width) < from;
    const cells = this.board.table.cells.flat().filter((_, index) => !counted(index));
    this.clear();
    this.mark(cells.slice(Math.floor(cells.length * progress)).map((cell) => [cell, "veiled"]));
  }

  private mark(classed: [Element | undefined, string][]): void {
    for (const [element, name] of this.classed) element?.classList.remove(name);
    for (const [element, name] of classed) element?.classList.add(name);
    this.classed = classed;
  }
}
