// A square seen to turn or flip.

import type { Turn } from "../../engine/compare.js";
import { turnSources } from "../../engine/own-square.js";
import type { Board } from "../../view/board/board.js";
import { times } from "../../view/math.js";

export interface Turning {
  turn: Turn;
  delay: number;
}

const TURN_TIME = 1100;
const FRAMES = 18;
/** Clockwise, in quarters. In a reflection each number goes straight across. */
const QUARTERS: Partial<Record<Turn, number>> = { quarter: 1, half: 2, "three-quarters": -1 };

/** The numbers start where they stood before the turn, and stay upright on their way. */
export function showTurning(board: Board, turning: Turning): void {
  if (board.windowed || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const cells = board.table.cells.flat();
  const order = Math.sqrt(cells.length);
  const [width, height] = [cells[0]?.offsetWidth ?? 0, cells[0]?.offsetHeight ?? 0];
  const fromCenter = (index: number) =>
    [(index % order) - (order - 1) / 2, Math.floor(index / order) - (order - 1) / 2] as const;
  const angle = ((QUARTERS[turning.turn] ?? 0) * Math.PI) / 2;
  for (const [index, source] of turnSources(turning.turn, order).entries()) {
    const [[x, y], [endX, endY]] = [fromCenter(source), fromCenter(index)];
    const frames = times(FRAMES + 1, (frame) => {
      const progress = frame / FRAMES;
      const [cos, sin] = [Math.cos(angle * progress), Math.sin(angle * progress)];
      // The corners keep inside the square.
      const shrink = 1 / (Math.abs(cos) + Math.abs(sin)) ** 0.5;
      const [atX, atY] = angle
        ? [(x * cos - y * sin) * shrink, (x * sin + y * cos) * shrink]
        : [x + (endX - x) * progress, y + (endY - y) * progress];
      return { transform: `translate(${(atX - endX) * width}px, ${(atY - endY) * height}px)` };
    });
    for (const earlier of cells[index]?.getAnimations() ?? []) earlier.cancel();
    cells[index]?.animate(frames, {
      duration: TURN_TIME,
      delay: turning.delay,
      easing: "ease-in-out",
      fill: "backwards",
    });
  }
}
