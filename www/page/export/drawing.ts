// A scene as an SVG file, and as pixels.

import type { Area, Cell } from "../../engine/types.js";
import { extentOf } from "../../view/board/board.js";
import type { Token } from "../../view/board/flight.js";
import { fit } from "../../view/board/layout.js";
import { lineOf, type Subject, sameCell } from "../../view/board/scene.js";
import { drawShapes } from "../../view/board/shapes.js";
import { marginText, type Style } from "../../view/board/table.js";
import { setAttributes, setVariables, svg } from "../../view/dom.js";
import { times } from "../../view/math.js";

/** Past this, a picture shows the window that the screen does. */
export const LARGEST_WHOLE_ORDER = 30;
const PADDING = 12;
const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-opacity",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
];

interface Picture {
  source: string;
  width: number;
  height: number;
}

/** Numbers in the air, and the cells that wait for them. */
interface Flight {
  tokens: Token[];
  veiled: Cell[];
}

export function pictureOf(subject: Subject, style: Style, area?: Area, flight?: Flight): Picture {
  const { order, digits } = subject;
  const view = area ?? { row: 0, column: 0, height: order, width: order };
  const across = Math.max(view.height, view.width);
  const side = Math.max(560, across * (digits * 8 + 8) + 220 + (area ? digits * 24 : 0));
  const fitted = fit({ ...extentOf(subject, style), order: across }, { width: side, height: side });
  const layout = {
    ...fitted,
    left: Math.max(fitted.left, Math.ceil(fitted.labelFont * String(order).length * 0.7)),
  };
  const { cellWidth, cellHeight, font, marginFont, labelFont } = layout;
  const scene = subject.scene(view);
  const [right, bottom] = [view.width * cellWidth, view.height * cellHeight];
  const x = (column: number) => (column + 0.5) * cellWidth;
  const y = (row: number) => (row + 0.5) * cellHeight;
  // Centered by hand: not every program that opens SVG knows `dominant-baseline`.
  const text = (content: string, x: number, y: number, size: number, name: string) =>
    content ? [svg("text", { x, y: y + size * 0.35, "font-size": size, class: name }, content)] : [];
  const margin = (index: number, x: number, y: number) => {
    const found = style.sums === "none" ? undefined : scene.margins[index];
    return found
      ? text(
          marginText(found, lineOf(index, view), style.sums),
          x,
          y,
          marginFont,
          found[2] === "right" ? "good" : "faint",
        )
      : [];
  };

  const beside = right + layout.right / 2;
  const parts = [
    ...drawShapes(scene, view, order, layout),
    ...scene.cells.flatMap((cells, row) => [
      ...cells.flatMap((value, column) =>
        flight?.veiled.some((cell) => sameCell(cell, [row, column]))
          ? []
          : text(String(value ?? ""), x(column), y(row), font, "ink"),
      ),
      ...text(String(view.row + row + style.base), -layout.left / 2, y(row), labelFont, "faint"),
      ...margin(row, beside, y(row)),
    ]),
    ...times(view.width, (column) => [
      ...text(String(view.column + column + style.base), x(column), -labelFont, labelFont, "faint"),
      ...margin(
        view.height + column,
        x(column),
        bottom + marginFont * (layout.staggered && column % 2 ? 2.1 : 1),
      ),
    ]).flat(),
    ...margin(view.height + view.width, beside, bottom + marginFont),
    ...margin(view.height + view.width + 1, beside, -layout.top / 2),
    ...(flight?.tokens ?? []).flatMap(({ value, at: [row, column] }) => [
      svg("ellipse", {
        class: "accent",
        cx: x(column),
        cy: y(row),
        rx: Math.max(cellHeight * 0.39, String(value).length * font * 0.36),
        ry: cellHeight * 0.39,
      }),
      ...text(String(value), x(column), y(row), font, "paper"),
    ]),
  ];
  const [left, top] = [layout.left + PADDING, layout.top + PADDING];
  const [width, height] = [left + right + layout.right + PADDING, top + bottom + layout.bottom + PADDING];
  const root = svg(
    "svg",
    {
      class: "picture",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "font-family": "Helvetica, Arial, sans-serif",
      "text-anchor": "middle",
    },
    svg("title", {}, style.words.square(order)),
    svg("rect", { class: "paper", width, height }),
    svg("g", { transform: `translate(${left} ${top})` }, ...parts),
  );
  setVariables(root, { cellHeight: `${cellHeight}px` });
  return { source: standalone(root), width, height };
}

/** Turns the page's styles into attributes, which every program that opens SVG understands. */
function standalone(root: SVGElement): string {
  document.body.append(root);
  const painted = [...root.querySelectorAll("[class]")].map((element) => {
    const style = getComputedStyle(element);
    const paint = Object.fromEntries(
      PAINT.map((name) => [name, style.getPropertyValue(name).replace(/calc\(|px\)?/g, "")]),
    );
    for (const name of ["fill", "stroke"]) {
      const [, color, opacity] = /^rgba\((.*), ([\d.]+)\)$/.exec(paint[name] ?? "") ?? [];
      if (opacity) Object.assign(paint, { [name]: `rgb(${color})`, [`${name}-opacity`]: opacity });
    }
    return { element, paint: element.tagName === "text" ? { fill: paint.fill } : paint };
  });
  root.remove();
  for (const { element, paint } of painted) setAttributes(element, { ...paint, class: false });
  setAttributes(root, { class: false, style: false });
  return new XMLSerializer().serializeToString(root);
}

export async function rasterize(
  { source, width, height }: Picture,
  scale: number,
): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}
