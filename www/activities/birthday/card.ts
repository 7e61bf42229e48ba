// The picture to keep.

import { svg } from "lit-html";
import { written } from "../../locales/notation.js";
import { type Drawing, ruled, text } from "../../ui/drawing.js";

export interface Card {
  title: string;
  date: string;
  rows: string[][];
  /** In the order of a board's margins. */
  sums: string[];
  foot: string;
}

const [WIDTH, HEIGHT, CELL] = [640, 760, 104];
/** A fret for the top left corner of the border. */
const FRET = "M26 78V26H78M38 66V38H66V54H52V48";

export function cardDrawing({ title, date, rows, sums, foot }: Card, label: string): Drawing {
  const at = (index: number) => (index - 1.5) * CELL;
  const [last, first] = [2.36 * CELL, -2.3 * CELL];
  const places = [
    ...[0, 1, 2, 3].map((row) => [last, at(row)]),
    ...[0, 1, 2, 3].map((column) => [at(column), -first]),
    [last, -first],
    [last, first],
  ];
  const corners = [
    [0, 0],
    [WIDTH, 0],
    [0, HEIGHT],
    [WIDTH, HEIGHT],
  ].map(
    ([x, y]) =>
      svg`<path class="ink-trim" transform="translate(${x} ${y}) scale(${x ? -1 : 1} ${y ? -1 : 1})" d=${FRET} />`,
  );
  const numbers = rows.flatMap((cells, row) =>
    cells.map((cell, column) => text(written(cell), row ? "ink" : "ink-on-accent", at(column), at(row), 48)),
  );
  const content = svg`<rect class="ink-card" x="12" y="12" width=${WIDTH - 24} height=${HEIGHT - 24} rx="6" />${corners}
    ${text(title, "ink-muted", WIDTH / 2, 72, 24)}${text(date, "ink-accent", WIDTH / 2, 122, 42)}
    <g transform="translate(${WIDTH / 2} 400)">
      ${ruled(4, CELL)}
      ${[0, 1, 2, 3].map((column) => svg`<circle class="ink-accent" cx=${at(column)} cy=${at(0)} r="43" />`)}
      ${numbers}${sums.map((sum, index) => text(written(sum), "ink-good", places[index]?.[0] ?? 0, places[index]?.[1] ?? 0, 24))}
    </g>
    ${text(foot, "ink", WIDTH / 2, 696, 20)}`;
  return { width: WIDTH, height: HEIGHT, label, content };
}
