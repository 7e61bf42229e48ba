import type { Area, Cell } from "../../engine/types.js";
import { addition, written } from "../../locales/notation.js";
import { html, setAttributes, setChildren, setText, setVariables, svg } from "../dom.js";
import { clamp, times } from "../math.js";
import { type Box, type Extent, fit, type Layout } from "./layout.js";
import { Overview } from "./overview.js";
import { enablePanning } from "./panning.js";
import { watchMargins } from "./pointing.js";
import {
  areaOf,
  cellAlong,
  contains,
  type Line,
  lineOf,
  type Scene,
  type Shape,
  type Subject,
} from "./scene.js";
import { drawShapes } from "./shapes.js";
import { type Style, Table } from "./table.js";

/** For a board that has no size yet, because it is hidden. */
const ASSUMED_BOX = { width: 520, height: 520 };
const LONGEST_ADDITION = 30;
/** Above this order a board asks for room for a window. To ask once it has one could make the square fit, and flicker. */
const LARGE_ORDER = 30;

/** Shows a square whole if it fits, and else through a window that can be moved. */
export class Board {
  readonly element: HTMLElement;
  /** Over the cells, with its origin at their top left corner. */
  readonly overlay = html("div", { class: "overlay", "aria-hidden": "true" });
  readonly underlay = svg("svg", { class: "underlay", "aria-hidden": "true" });
  view: Area = { row: 0, column: 0, height: 0, width: 0 };
  table = new Table(0, 0);
  /** The user has moved the window, so it does not follow the action. */
  held = false;
  /** Only the overview follows `show`, and the numbers wait. */
  lagging = false;
  /** Called when the table has been filled. */
  onDraw: () => void = () => {};

  private readonly plate = html("div", { class: "plate" }, this.underlay, this.table.element, this.overlay);
  private readonly overview = new Overview(this);
  private readonly room = html("div", { class: "room" }, this.plate, this.overview.element);
  private readonly note = html("span");
  private readonly observer = new ResizeObserver(() => this.measure());
  private box: Box;
  private layout: Layout | undefined;
  private shown: { subject: Subject; style: Style; focus: Cell[] } | undefined;
  private scene: Scene | undefined;
  private fitted = "";
  private pointed = -1;

  constructor(box: Box = ASSUMED_BOX) {
    this.box = box;
    this.element = html(
      "div",
      { class: "board", part: "grid", role: "group" },
      this.room,
      html("p", { class: "note" }, this.note),
    );
    enablePanning(this);
  }

  get windowed(): boolean {
    return Math.min(this.view.height, this.view.width) < (this.shown?.subject.order ?? 0);
  }

  /** Starts or stops fitting the square to the room that the page gives it. */
  watchSize(on: boolean): void {
    if (on) this.observer.observe(this.room);
    else this.observer.disconnect();
    this.overview.watchResolution(on);
  }

  /** `focus` are the cells to keep in the window, the most important first. */
  show(subject: Subject, style: Style, focus: Cell[] = []): void {
    this.shown = { subject, style, focus };
    this.refit(extentOf(subject, style));
    if (!this.held) this.follow(focus, subject.order);
    this.draw();
  }

  pan(row: number, column: number): void {
    this.held = true;
    this.moveView(row, column, this.shown?.subject.order ?? 0);
    this.draw();
  }

  centerOn([row, column]: Cell): void {
    this.pan(row - Math.floor(this.view.height / 2), column - Math.floor(this.view.width / 2));
  }

  cellElement([row, column]: Cell): HTMLTableCellElement | undefined {
    return this.table.cells[row - this.view.row]?.[column - this.view.column];
  }

  private measure(): void {
    const { clientWidth: width, clientHeight: height } = this.room;
    if (width === 0 || height === 0 || (width === this.box.width && height === this.box.height)) return;
    this.box = { width, height };
    if (this.shown) this.show(this.shown.subject, this.shown.style, this.shown.focus);
  }

  private refit(extent: Extent): void {
    const key = JSON.stringify([extent, this.box]);
    if (key === this.fitted) return;
    this.fitted = key;
    this.layout = fit(extent, this.box);
    const { rows, columns, staggered, stacked, ...lengths } = this.layout;
    setVariables(this.room, {
      rows,
      columns,
      ...Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`])),
    });
    this.plate.classList.toggle("staggered", staggered);
    this.room.classList.toggle("stacked", stacked);
    if (rows !== this.table.height || columns !== this.table.width) {
      const table = new Table(rows, columns);
      this.table.element.replaceWith(table.element);
      this.table = table;
      this.pointed = -1;
      watchMargins(table.margins, (index) => {
        this.pointed = index;
        this.decorate();
      });
    }
    this.view = { ...this.view, height: rows, width: columns };
    this.moveView(this.view.row, this.view.column, extent.order);
  }

  private moveView(row: number, column: number, order: number): void {
    const { height, width } = this.view;
    this.view = {
      row: clamp(row, 0, order - height),
      column: clamp(column, 0, order - width),
      height,
      width,
    };
  }

  /** Moves the window only when it must, and then centers it, so that it seldom jumps. */
  private follow([first, second = first]: Cell[], order: number): void {
    if (!first || !second) return;
    const start = (current: number, size: number, a: number, b: number) => {
      const other = Math.abs(a - b) < size ? b : a;
      const inside = Math.min(a, other) >= current && Math.max(a, other) < current + size;
      return inside ? current : Math.ceil((a + other - size + 1) / 2);
    };
    const { row, column, height, width } = this.view;
    this.moveView(start(row, height, first[0], second[0]), start(column, width, first[1], second[1]), order);
  }

  private draw(): void {
    if (!this.shown) return;
    const { subject, style } = this.shown;
    const name = style.words.square(subject.order);
    this.scene = subject.scene(this.view);
    this.overview.show(subject, this.scene.shapes, style, this.layout?.overview ?? 0);
    if (this.lagging) return;
    this.table.fill(this.scene, this.view, style);
    setAttributes(this.table.element, { "aria-label": name });
    setAttributes(this.element, {
      "aria-label": name,
      "data-windowed": this.windowed,
      "data-large": subject.order > LARGE_ORDER,
    });
    this.decorate();
    this.onDraw();
  }

  /** Draws the shapes and the note, which also change as the user points. */
  private decorate(): void {
    const { shown, scene, layout, view } = this;
    if (!shown || !scene || !layout) return;
    const { subject, style } = shown;
    const margin = scene.margins[this.pointed];
    const { sought, problem } = this.overview;
    let shapes: Shape[] = sought
      ? [...scene.shapes, { kind: "pointed", area: areaOf(sought) }]
      : scene.shapes;
    const key =
      style.sums === "none" || !subject.constant
        ? ""
        : style.words.marginKey[style.sums](written(subject.constant));
    let note = this.windowed ? problem || style.words.window(view, subject.order) : key;
    if (margin) {
      const line = lineOf(this.pointed, view);
      const terms = addition(
        subject.order,
        (position) => subject.term(cellAlong(line, position, subject.order)),
        LONGEST_ADDITION,
      );
      shapes = [...shapes, ...lineShapes(line, view, subject.order)];
      note = style.words.addition(
        style.words.line(line, style.base),
        terms ? `${terms} = ${written(margin[0])}` : "0",
        margin,
      );
    }
    setChildren(this.underlay, drawShapes(shapes, view, subject.order, layout));
    setText(this.note, note);
    // A Chinese character is as wide as two others.
    setVariables(this.note, { length: note.replace(/[^ -\u2fff]/g, "--").length });
    this.note.classList.toggle("addition", Boolean(margin || problem));
  }
}

export function extentOf({ order, digits, marginDigits, paint }: Subject, { sums }: Style): Extent {
  return { order, digits, marginDigits: sums === "none" ? 0 : marginDigits, pictured: Boolean(paint) };
}

function lineShapes(line: Line, view: Area, order: number): Shape[] {
  const [offset, count] = line.axis === "row" ? [view.column, view.width] : [view.row, view.height];
  const cells = times(count, (position) => cellAlong(line, offset + position, order));
  return cells
    .filter((cell) => contains(view, cell))
    .map((cell) => ({ kind: "pointed", area: areaOf(cell) }));
}
