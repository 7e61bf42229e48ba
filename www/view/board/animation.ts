import type { AnyLesson, Explanation, Layer } from "../../engine/lesson.js";
import type { Cell } from "../../engine/types.js";
import { html, setText, setVariables } from "../dom.js";
import type { Board } from "./board.js";
import { placeWithin, tokensOf } from "./flight.js";
import { overviewSweep } from "./overview-sweep.js";
import { poseOf, sweepOf, type Tile, writtenAt } from "./sweep.js";
import { tint } from "./tint.js";

/** With more numbers than this in a half turn, restyling each in every frame would drop frames. */
const MOST_KEPT_UPRIGHT = 150;

/** Draws motion over a board. The table already holds the numbers that will be; this only veils them. */
export class Animation {
  private classed: [Element | null | undefined, string][] = [];
  /** The motion of many steps that is set up, and what draws its frames. */
  private sweeping: { key: string; draw(progress: number): void } | undefined;

  constructor(private readonly board: Board) {}

  clear(): void {
    if (this.sweeping) this.board.overview.paint(true);
    this.sweeping = undefined;
    this.mark([]);
    this.board.overlay.replaceChildren();
    this.board.underlay.style.removeProperty("--drawn");
  }

  /** One step, `progress` of the way from before it to after it. */
  step(move: Explanation, progress: number): void {
    if (this.sweeping) this.clear();
    const { board } = this;
    const { height, width } = board.view;
    const reach = board.layout?.reach[0] ?? 0;
    const tokens = tokensOf(move, progress, placeWithin(board.view, reach));
    while (board.overlay.children.length > tokens.length) board.overlay.lastChild?.remove();
    for (const [index, { value, at, refused }] of tokens.entries()) {
      const token = (board.overlay.children[index] as HTMLElement) ?? board.overlay.appendChild(html("div"));
      const outside = reach ? 0 : Math.max(0, -at[0], -at[1], at[0] - height + 1, at[1] - width + 1);
      token.className = refused ? "token refused" : "token";
      setText(token, String(value));
      setVariables(token, { y: at[0], x: at[1], scale: 1 - 0.42 * outside });
    }

    const { cells, rule, walk } = move;
    this.mark([
      ["veiled", cells],
      ["taken", rule === "blocked" && walk && !walk.stays ? [walk.wanted] : []],
    ]);
    setVariables(board.underlay, { drawn: cells.length > 0 ? 1 : progress });
  }

  /** The steps from `low` to `high` as one. Call `clear` when the board has been drawn anew. */
  sweep(lesson: AnyLesson, low: number, high: number, colors: Layer | undefined, progress: number): void {
    const { board } = this;
    const key = `${low} ${high}`;
    if (this.sweeping?.key !== key) {
      this.clear();
      const draw = board.windowed
        ? overviewSweep(board.overview.canvas, lesson, low, high, board.scene?.shapes ?? [])
        : this.setUp(lesson, low, high, colors);
      this.sweeping = { key, draw };
    }
    this.sweeping.draw(progress);
  }

  private setUp(lesson: AnyLesson, low: number, high: number, colors?: Layer): (progress: number) => void {
    const sweep = sweepOf(lesson, low, high, colors);
    const { turn, levels, vacated } = sweep;
    const tileOf = (tile: Tile) => {
      const element = html("div", { class: "tile" }, html("div", {}, String(tile.value)));
      setVariables(element, { y: tile.cell[0], x: tile.cell[1] });
      tint(element, levels, tile.tint);
      return element;
    };
    const written = sweep.written.map(tileOf);
    const leaves = sweep.leaves.map(({ tiles }) => html("div", { class: "leaf" }, ...tiles.map(tileOf)));
    const newest = html("div", { class: "token", hidden: true });
    this.board.overlay.append(...written, ...leaves, turn ? html("div", { class: `axis ${turn}` }) : newest);
    this.mark([
      ["veiled", [...vacated, ...sweep.written.map(({ cell }) => cell)]],
      ["vacant", vacated],
    ]);

    return (progress) => {
      const count = writtenAt(sweep, progress);
      for (const [index, tile] of written.entries()) tile.toggleAttribute("hidden", index >= count);
      const last = sweep.written[count - 1];
      newest.hidden = !last;
      if (last) {
        setText(newest, String(last.value));
        setVariables(newest, { y: last.cell[0], x: last.cell[1], scale: 1 });
      }
      for (const [index, { shift, tiles }] of sweep.leaves.entries()) {
        const { matrix, upright, at } = poseOf(turn, shift, progress, tiles.length <= MOST_KEPT_UPRIGHT);
        const [down, across] = at.map((cells) => `${(100 * cells) / lesson.order}%`);
        const { style } = leaves[index] as HTMLElement;
        style.setProperty("transform", `translate(${across},${down})matrix(${matrix},0,0)`);
        style.setProperty("--upright", `matrix(${upright},0,0)`);
      }
    };
  }

  private mark(classes: [name: string, cells: Cell[]][]): void {
    const { board } = this;
    for (const [element, name] of this.classed) element?.classList.remove(name);
    this.classed = classes.flatMap(([name, cells]) =>
      cells.map((cell): [Element | null, string] => [
        board.cellElement(cell) ?? board.underlay.querySelector(`[data-cell="${cell}"]`),
        name,
      ]),
    );
    for (const [element, name] of this.classed) element?.classList.add(name);
  }
}
