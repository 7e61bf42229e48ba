// Draws a scene's shapes as SVG, under the table. The origin is the window's top left corner.

import type { Area, Cell } from "../../engine/types.js";
import { svg } from "../dom.js";
import { times } from "../math.js";
import type { Layout } from "./layout.js";
import type { Highlight, Shape } from "./scene.js";

interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How far each kind stays inside its cells, as a share of a cell's height. */
const INSETS = {
  mark: 0.1,
  lit: 0,
  pointed: 0,
  upcoming: 0.04,
  active: 0.06,
  miss: 0,
  answer: 0.06,
  wavy: 0.09,
  single: 0.09,
  bold: 0.09,
};

export function wavyOutline({ x, y, width, height }: Rectangle, wavelength: number): string {
  const side = (dx: number, dy: number) => {
    const length = Math.abs(dx + dy);
    const halves = 2 * Math.max(1, Math.round(length / wavelength));
    const bulge = (0.3 * wavelength) / length;
    const [stepX, stepY] = [dx / halves, dy / halves];
    return `q${stepX / 2 + dy * bulge} ${stepY / 2 - dx * bulge} ${stepX} ${stepY}${`t${stepX} ${stepY}`.repeat(halves - 1)}`;
  };
  return `M${x} ${y}${side(width, 0)}${side(0, height)}${side(-width, 0)}${side(0, -height)}z`;
}

function patch(
  { kind, area }: { kind: Highlight; area: Area },
  view: Area,
  { cellWidth, cellHeight }: Layout,
): SVGElement[] {
  // Cut a cell beyond the window, so that the shape is seen to go on but stays small.
  const top = Math.max(area.row - view.row, -1);
  const left = Math.max(area.column - view.column, -1);
  const bottom = Math.min(area.row + area.height - view.row, view.height + 1);
  const right = Math.min(area.column + area.width - view.column, view.width + 1);
  if (top >= bottom || left >= right) return [];

  const inset = INSETS[kind] * cellHeight;
  const box = {
    x: left * cellWidth + inset,
    y: top * cellHeight + inset,
    width: (right - left) * cellWidth - 2 * inset,
    height: (bottom - top) * cellHeight - 2 * inset,
  };
  if (kind === "wavy")
    return [svg("path", { class: kind, d: wavyOutline(box, Math.max(8, cellHeight / 5)) })];
  const direction = kind === "mark" && (area.width > area.height ? " across" : " down");
  return [
    svg("rect", {
      class: kind + (direction || ""),
      ...box,
      rx: kind === "mark" ? cellHeight * 0.4 : inset * 1.5,
    }),
  ];
}

/** A block's outline, with its cross or with its letter, which stands where no number does. */
function sign(text: string, area: Area, view: Area, { cellWidth, cellHeight }: Layout): SVGElement[] {
  const [x, y] = [(area.column - view.column) * cellWidth, (area.row - view.row) * cellHeight];
  const [width, height] = [area.width * cellWidth, area.height * cellHeight];
  const outline = svg("rect", { class: "block", x, y, width, height });
  if (!text) return [outline];
  if (text === "cross") {
    const d = `M${x} ${y}l${width} ${height}m0 ${-height}l${-width} ${height}`;
    return [outline, svg("path", { class: "cross", d })];
  }
  const size = Math.max(10, cellHeight * 0.36);
  const [cx, cy] = [x + width / 2, y + height / 2];
  return [
    outline,
    svg("circle", { class: "badge", cx, cy, r: size * 0.62 }),
    svg("text", { class: "letter", x: cx, y: cy + size * 0.36, "font-size": size }, text),
  ];
}

function arrow(from: Cell, to: Cell, view: Area, { cellWidth, cellHeight }: Layout): SVGElement {
  const stroke = ([row, column]: Cell, [down, right]: Cell, start: number, end: number) => {
    const point = (share: number) =>
      `${(column - view.column + 0.5 + right * share) * cellWidth} ${(row - view.row + 0.5 + down * share) * cellHeight}`;
    const angle = Math.atan2(down * cellHeight, right * cellWidth);
    const barb = (turn: number) =>
      `M${point(end)}l${-Math.cos(angle + turn) * cellHeight * 0.12} ${-Math.sin(angle + turn) * cellHeight * 0.12}`;
    return `M${point(start)}L${point(end)}${barb(0.5)}${barb(-0.5)}`;
  };
  const move: Cell = [to[0] - from[0], to[1] - from[1]];
  const wraps = move.some((distance) => Math.abs(distance) > 1);
  const d = wraps
    ? stroke(from, [-1, 1], 0.26, 0.47) + stroke(to, [-1, 1], -0.47, -0.26)
    : stroke(from, move, 0.28, 0.72);
  return svg("path", { class: wraps ? "arrow wrap" : "arrow", d });
}

export function drawShapes(shapes: Shape[], view: Area, order: number, layout: Layout): SVGElement[] {
  const [width, height] = [view.width * layout.cellWidth, view.height * layout.cellHeight];
  const rules = [
    ...times(view.height + 1, (row) => `M0 ${row * layout.cellHeight}h${width}`),
    ...times(view.width + 1, (column) => `M${column * layout.cellWidth} 0v${height}`),
  ];
  // A window has a firm edge only where the square ends.
  const edges = [
    view.row === 0 && `M0 0h${width}`,
    view.column === 0 && `M0 0v${height}`,
    view.row + view.height === order && `M0 ${height}h${width}`,
    view.column + view.width === order && `M${width} 0v${height}`,
  ];
  const drawn = shapes.flatMap((shape) => {
    if (shape.kind === "arrow") return arrow(shape.from, shape.to, view, layout);
    return shape.kind === "sign" ? sign(shape.sign, shape.area, view, layout) : patch(shape, view, layout);
  });
  return [
    svg("rect", { class: "sheet", width, height }),
    svg("path", { class: "rules", d: rules.join("") }),
    // A nested svg clips what it holds.
    svg("svg", { width, height }, ...drawn),
    svg("path", { class: "edge", d: edges.filter(Boolean).join("") }),
  ];
}
