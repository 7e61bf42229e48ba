// By the method: the pupil points at the cell that each step goes to.

import { html, nothing, type TemplateResult } from "lit-html";
import * as v from "valibot";
import type { Area, Cell } from "../../engine/types.js";
import { Activity, type Host, type Problem } from "../../ui/activity.js";
import { board } from "../../ui/board/board.js";
import { prompt } from "../../ui/board/prompt.js";
import { chip, plain } from "../../ui/controls.js";
import { memo } from "../../ui/memo.js";
import { LESSON_NAMES, Picker } from "../../ui/picker.js";
import type { Shown } from "../../ui/shown.js";
import { type Options, pick } from "../../ui/tags.js";
import type { Style } from "../../view/board/table.js";
import { DRILL, type Drill, drillTask, FRESH, picked, resultOf, revealed, stepOf } from "./drill.js";

/** Each lesson has its own drill, such as `jing 6`, so that a look at another loses nothing. */
const WORK = v.object({ drills: v.record(v.string(), DRILL) });
type Work = v.InferOutput<typeof WORK>;

export class Practice extends Activity<Work> {
  private asked: Options = {};
  private admitted: Options = { order: "3" };
  private area: Area | undefined;
  private readonly picker: Picker = new Picker(this.host, () => this.admitted);
  private readonly taskOf = memo(drillTask);

  constructor(host: Host) {
    super(host, { drills: {} });
  }

  open(options: Options): void {
    const { name } = this;
    this.asked = pick(options, [...LESSON_NAMES, "sums"]);
    this.admitted = this.picker.admit(this.asked)?.options ?? this.admitted;
    if (name !== this.name) this.host.forget();
  }

  /** An element keeps a bad value until its author mends it. */
  options(): Options {
    return this.host.page ? this.admitted : this.asked;
  }

  override parse(stored: unknown): Work {
    return v.parse(WORK, stored);
  }

  override problem(): Problem | undefined {
    return this.picker.problem();
  }

  override settle(): void {
    this.picker.settle();
  }

  override score(): number | undefined {
    const result = resultOf(this.picker.lesson, this.drill);
    return result && result.firstTry / result.count;
  }

  override rewound({ drills }: Work): Work {
    const earlier = drills[this.name] ?? FRESH;
    const aided = [...new Set([...earlier.aided, ...this.drill.aided])];
    return { drills: { ...drills, [this.name]: { ...earlier, aided } } };
  }

  view(): TemplateResult {
    const { drill, picker, words } = this;
    const { labels } = words.page;
    const task = this.taskOf(picker.lesson, drill, words);
    const onWindow = (area: Area) => {
      this.area = area;
    };
    const topic = `${this.name} ${drill.done} ${drill.revealed}`;
    return html`<div id="exercise" class="workspace exercise drill">
      ${this.host.page && html`<div id="setup">${this.host.page.modes()}${picker.view()}</div>`}
      ${prompt("prompt", task)}
      ${board({ ...task, style: this.style, topic, onWindow, onPick: (cell) => this.pick(cell) })}
      <div class="tools">
        <div class="row">
          ${task.solved ? nothing : chip(labels.showMe, () => this.note(this.with(revealed(this.drill))))}
          ${drill === FRESH ? nothing : chip(labels.again, () => this.change(this.with(FRESH)))} ${this.host.undoButtons()}
        </div>
        ${this.host.page && picker.methods()}
      </div>
    </div>`;
  }

  /** It gives no answer away. */
  override shown(): Shown {
    const { drill, picker } = this;
    const { square } = picker.lesson;
    const [step, { subject, headline }] = [
      stepOf(picker.lesson, drill),
      this.taskOf(picker.lesson, drill, this.words),
    ];
    return {
      kind: "square",
      embedding: { name: "practice", options: this.options(), omits: drill.done > 0 ? "answers" : undefined },
      ...{ subject, style: this.style, area: this.area, caption: plain([headline]) },
      name: `practice-${square.order}-${square.method}-step-${step}`,
      rows: () => square.rows(step),
      toText: (format) => square.toText(format, step),
    };
  }

  private get name(): string {
    const { method, order } = this.picker.lesson.square;
    return `${method} ${order}`;
  }

  private get drill(): Drill {
    return this.work.drills[this.name] ?? FRESH;
  }

  private get style(): Style {
    return { words: this.words, sums: (this.admitted.sums || "difference") as Style["sums"], base: 1 };
  }

  private with(drill: Drill): Work {
    return { drills: { ...this.work.drills, [this.name]: drill } };
  }

  /** Only a right answer is a step to undo. */
  private pick(cell: Cell): void {
    const { drill } = this;
    const next = picked(this.picker.lesson, drill, cell);
    if (next !== drill) this[next.done > drill.done ? "change" : "note"](this.with(next));
  }
}
