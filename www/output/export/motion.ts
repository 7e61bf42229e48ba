// What moves in a GIF, painted over a backdrop that is drawn once. It is the canvas twin of the board's Animation.

import type { AnyLesson, Layer } from "../../engine/lesson.js";
import type { Cell } from "../../engine/types.js";
import { placeWithin, type Token, tokensOf } from "../../view/board/flight.js";
import type { Layout } from "../../view/board/layout.js";
import { contains, wholeOf } from "../../view/board/scene.js";
import { type Pose, poseOf, sweepOf, type Tile, writtenAt } from "../../view/board/sweep.js";
import { tintOf } from "../../view/board/tint.js";
import { html } from "../../view/dom.js";
import { FONT, inTheme } from "./picture.js";

const INKS = ["paper", "ink", "accent", "rule", "lit", "dye"] as const;
type Inks = Record<(typeof INKS)[number], string>;

/** A canvas whose origin is the first cell's corner. */
export interface Easel {
  context: CanvasRenderingContext2D;
  layout: Layout;
  inks: Inks;
}

export interface Motion {
  /** The cells that the backdrop must leave empty. */
  veiled: Cell[];
  paint(easel: Easel, progress: number): void;
}

const AXIS_OVERHANG = 12;

export function inksOf(white: boolean): Inks {
  const probe = html("div");
  const read = (name: string) => [name, getComputedStyle(probe).getPropertyValue(`--${name}`).trim()];
  return inTheme(white, probe, () => Object.fromEntries(INKS.map(read)));
}

function write(
  { context }: Easel,
  text: string,
  color: string,
  size: number,
  weight = 400,
  x = 0,
  y = 0,
): void {
  Object.assign(context, { fillStyle: color, font: `${weight} ${size}px ${FONT}`, textAlign: "center" });
  context.fillText(text, x, y + size * 0.36);
}

/** Paints with the origin at the center of a cell. */
function at({ context, layout }: Easel, [row, column]: Cell, paint: () => void): void {
  context.save();
  context.translate((column + 0.5) * layout.cellWidth, (row + 0.5) * layout.cellHeight);
  paint();
  context.restore();
}

function fillCell({ context, layout: { cellWidth, cellHeight } }: Easel, ...colors: string[]): void {
  context.beginPath();
  context.rect(-cellWidth / 2, -cellHeight / 2, cellWidth, cellHeight);
  for (const color of colors) {
    context.fillStyle = color;
    context.fill();
  }
}

function paintToken(easel: Easel, { value, at: cell, refused }: Token, scale = 1): void {
  const { context, layout, inks } = easel;
  const radius = layout.cellHeight * 0.39;
  const straight = Math.max(0, (String(value).length * 0.31 + 0.2) * layout.font - radius);
  at(easel, cell, () => {
    context.scale(scale, scale);
    context.beginPath();
    context.arc(straight, 0, radius, -Math.PI / 2, Math.PI / 2);
    context.arc(-straight, 0, radius, Math.PI / 2, -Math.PI / 2);
    context.closePath();
    Object.assign(context, {
      fillStyle: refused ? inks.paper : inks.accent,
      strokeStyle: inks.accent,
      lineWidth: 2,
    });
    context.fill();
    context.setLineDash([5, 4]);
    if (refused) context.stroke();
    write(easel, String(value), refused ? inks.accent : inks.paper, layout.font, 700);
  });
}

/** A tile with a pose is part of a leaf in the air. */
function paintTile(easel: Easel, { value, cell, tint }: Tile, levels: number, pose?: Pose): void {
  const { context, layout, inks } = easel;
  const { rgb, cue } = tintOf(levels, tint);
  const dye = levels ? `rgba(${rgb},${inks.dye})` : pose ? inks.lit : "transparent";
  const small = Math.max(7, layout.cellHeight * 0.2);
  at(easel, cell, () => {
    fillCell(easel, pose ? inks.paper : "transparent", dye);
    if (pose) {
      context.strokeStyle = inks.accent;
      context.stroke();
      context.transform(...pose.upright, 0, 0);
    }
    write(easel, String(value), inks.ink, layout.font);
    context.globalAlpha = 0.7;
    const [x, y] = [small * 0.75 - layout.cellWidth / 2, small * 0.75 - layout.cellHeight / 2];
    if (levels) write(easel, cue, inks.ink, small, 400, x, y);
  });
}

function paintAxis({ context, layout, inks }: Easel, turn: string, order: number): void {
  const [x, y] = [(order * layout.cellWidth) / 2, (order * layout.cellHeight) / 2];
  context.save();
  Object.assign(context, { fillStyle: inks.accent, strokeStyle: inks.accent, lineWidth: 2 });
  context.setLineDash([6, 4]);
  if (turn === "left-right") context.stroke(new Path2D(`M${x} ${-AXIS_OVERHANG}V${2 * y + AXIS_OVERHANG}`));
  else if (turn === "up-down") context.stroke(new Path2D(`M${-AXIS_OVERHANG} ${y}H${2 * x + AXIS_OVERHANG}`));
  else context.fill(new Path2D(`M${x - 5} ${y}a5 5 0 0 0 10 0a5 5 0 0 0 -10 0`));
  context.restore();
}

function stepMotion(lesson: AnyLesson, index: number): Motion {
  const { order } = lesson;
  const move = lesson.explain(index);
  return {
    veiled: move.cells,
    paint(easel, progress) {
      const [reach] = easel.layout.reach;
      for (const token of tokensOf(move, progress, placeWithin(wholeOf(order), reach))) {
        const outside = Math.max(0, ...token.at.flatMap((place) => [-place, place - order + 1]));
        paintToken(easel, token, reach ? 1 : 1 - 0.42 * outside);
      }
    },
  };
}

function sweepMotion(lesson: AnyLesson, low: number, high: number, colors: Layer | undefined): Motion {
  const { order } = lesson;
  const sweep = sweepOf(lesson, low, high, colors);
  const { turn, leaves, written, vacated, levels } = sweep;
  return {
    veiled: [...vacated, ...written.map(({ cell }) => cell)],
    paint(easel, progress) {
      const { context, layout, inks } = easel;
      const { cellWidth, cellHeight } = layout;
      // The gaps stay inside the square's edge.
      context.save();
      context.clip(new Path2D(`M1 1H${order * cellWidth - 1}V${order * cellHeight - 1}H1z`));
      for (const cell of vacated) at(easel, cell, () => fillCell(easel, inks.paper, inks.rule));
      context.restore();
      const there = written.slice(0, writtenAt(sweep, progress));
      const newest = there.pop();
      // A ghost cell has its color from the backdrop.
      for (const tile of there) paintTile(easel, tile, contains(wholeOf(order), tile.cell) ? levels : 0);
      if (newest) paintToken(easel, { value: newest.value, at: newest.cell });
      for (const { shift, tiles } of leaves) {
        const pose = poseOf(turn, shift, progress);
        const [x, y] = [(order * cellWidth) / 2, (order * cellHeight) / 2];
        context.save();
        context.transform(...pose.matrix, x + pose.at[1] * cellWidth, y + pose.at[0] * cellHeight);
        context.translate(-x, -y);
        for (const tile of tiles) paintTile(easel, tile, levels, pose);
        context.restore();
      }
      if (turn) paintAxis(easel, turn, order);
    },
  };
}

export function motionOf(lesson: AnyLesson, from: number, to: number, colors: Layer | undefined): Motion {
  if (from === to) return { veiled: [], paint: () => {} };
  return to - from > 1 ? sweepMotion(lesson, from, to, colors) : stepMotion(lesson, from);
}
