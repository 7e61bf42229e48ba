// Runs one activity, on the page or inside an element: its options, work, undo, errors and events.

import { html, nothing, render } from "lit-html";
import { WORDS } from "../locales/all.js";
import type { Language } from "../locales/words.js";
import { html as create } from "../view/dom.js";
import type { Activity, ActivityClass, Host, PageServices, Problem } from "./activity.js";
import { History } from "./history.js";
import type { Options } from "./tags.js";

/** Stored work names its format, so that a later release can tell how to read it. */
const WORK_FORMAT = 1;

export interface Surroundings {
  language(): Language;
  scope(): Document | ShadowRoot;
  /** `draw` comes after every drawing, and the others as the elements' events of those names do. */
  tell(event: "draw" | "change" | "solved" | "error", detail?: object): void;
  reflect?(changes: Options): void;
  /** A bad option that is not the activity's own. */
  problem?(): Problem | undefined;
  page?: PageServices;
}

export class ActivityHost implements Host {
  readonly element = create("div", { class: "activity", part: "frame" });
  /** There is none until its code and the engine have loaded. */
  activity: Activity | undefined;
  /** What it was given before that. */
  private waiting: { options: Options; work?: unknown } = { options: {} };
  private history = new History<object>();
  /** The activity's work before any option or reader has touched it. */
  private blankWork: object = {};
  private unreadableWork = false;
  private connected = false;
  private drawing: "no" | "now" | "again" = "no";
  private told: { work?: object; score?: number; problem?: string } = {};

  constructor(private readonly surroundings: Surroundings) {
    this.element.addEventListener("keydown", (event) => this.undoKey(event));
  }

  get language(): Language {
    return this.surroundings.language();
  }

  get page(): PageServices | undefined {
    return this.surroundings.page;
  }

  get scope(): Document | ShadowRoot {
    return this.surroundings.scope();
  }

  get options(): Options {
    return this.activity?.options() ?? this.waiting.options;
  }

  get hasWork(): boolean {
    return this.activity ? this.activity.work !== this.blankWork : this.waiting.work != null;
  }

  get work(): unknown {
    return this.activity ? { format: WORK_FORMAT, ...this.activity.work } : (this.waiting.work ?? null);
  }

  /** Null starts afresh. Anything that is no work of this activity is refused, and the work stays. */
  set work(stored: unknown) {
    const { activity } = this;
    this.unreadableWork = false;
    if (!activity) this.waiting.work = stored;
    else if (stored == null) {
      // `parse` also closes what belonged to the old work, such as a hint.
      activity.work = activity.parse?.(this.blankWork) ?? {};
      // An element's options may hold work too, as `square` does in Check.
      if (!this.page) activity.open(this.waiting.options);
    } else {
      try {
        if ((stored as { format: unknown }).format !== WORK_FORMAT) throw new TypeError("another format");
        activity.work = activity.parse?.(stored) ?? {};
      } catch {
        this.unreadableWork = true;
        // Each refusal is told, even one just like the last.
        this.told.problem = undefined;
      }
    }
    this.forget();
    this.drawQuietly();
  }

  /** On the page the address comes last, since a link may name another square than the stored work. */
  start(Class: ActivityClass): void {
    const { options, work } = this.waiting;
    const activity = new Class(this);
    this.activity = activity;
    this.blankWork = activity.work;
    if (!this.page) activity.open(options);
    const { connected } = this;
    this.connected = false;
    if (work != null) this.work = work;
    if (this.page) activity.open(options);
    this.connect(connected);
  }

  open(options: Options): void {
    this.waiting.options = options;
    this.activity?.open(options);
    this.drawQuietly();
  }

  adjust(changes: Options): void {
    this.waiting.options = { ...this.waiting.options, ...changes };
    this.activity?.adjust(changes, this.waiting.options);
    this.drawQuietly();
  }

  choose(changes: Options): void {
    this.surroundings.reflect?.(changes);
    this.adjust(changes);
  }

  /** Off screen it holds no view, and so no observer or frame. */
  connect(connected: boolean): void {
    if (connected !== this.connected) this.activity?.connect?.(connected);
    this.connected = connected;
    if (connected) this.drawQuietly();
    else render(nothing, this.element);
  }

  redraw(): void {
    // Drawing can itself cause a change, as when a focused field goes. That one waits its turn.
    if (this.drawing !== "no") {
      this.drawing = "again";
      return;
    }
    const { activity } = this;
    if (!activity || !this.connected) return;
    try {
      do {
        this.drawing = "now";
        render(this.view(activity), this.element);
        activity.drawn?.();
      } while (this.drawing !== "now");
    } finally {
      this.drawing = "no";
    }
    this.announce(activity);
  }

  remember(gesture?: string): void {
    this.unreadableWork = false;
    if (this.activity) this.history.remember(this.activity.work, gesture);
  }

  forget(): void {
    this.history = new History();
  }

  undoButtons(): unknown {
    const { labels } = WORDS[this.language].page;
    const isUsed = this.history.can("undo") || this.history.can("redo");
    const button = (direction: "undo" | "redo") =>
      html`<button type="button" class="chip ${direction}" aria-label=${labels[direction]} title=${labels[direction]}
        aria-disabled=${!this.history.can(direction)} @click=${() => this.go(direction)}
        ><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3" /></svg></button>`;
    return html`<span class="history ${isUsed ? "" : "unused"}">${button("undo")}${button("redo")}</span>`;
  }

  /** A text field keeps the browser's own undo. */
  undoKey(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    const isField = (event.composedPath()[0] as Element).matches?.("textarea, input");
    if ((key !== "z" && key !== "y") || isField || event.defaultPrevented || !this.activity?.parse) return;
    event.preventDefault();
    this.go(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  private go(direction: "undo" | "redo"): void {
    const { activity } = this;
    activity?.settle?.();
    const work = activity && this.history.go(direction, activity.work);
    if (!work) return;
    activity.work = activity.rewound(work);
    this.redraw();
  }

  private badOption(activity: Activity): Problem | undefined {
    return this.surroundings.problem?.() ?? activity.problem?.();
  }

  private problem(activity: Activity): Problem | undefined {
    const message = WORDS[this.language].page.unreadableWork;
    return (
      this.badOption(activity) ?? (this.unreadableWork ? { code: "invalid-option", message } : undefined)
    );
  }

  /** On the page an activity shows its own problem, beside the controls that mend it. */
  private view(activity: Activity): unknown {
    if (this.page) return activity.view();
    const problem = this.problem(activity);
    return html`${this.badOption(activity) ? nothing : activity.view()}
      ${problem ? html`<p class="error" part="error" role="alert">${problem.message}</p>` : nothing}`;
  }

  /** Draws a change that the reader did not make, so it fires neither `change` nor `solved`. */
  private drawQuietly(): void {
    const { activity } = this;
    if (activity) this.told = { ...this.told, work: activity.work, score: activity.score?.() };
    this.redraw();
  }

  private announce(activity: Activity): void {
    const [before, { tell }] = [this.told, this.surroundings];
    const [score, problem] = [activity.score?.(), this.problem(activity)];
    this.told = { work: activity.work, score, problem: problem?.message };
    tell("draw");
    if (activity.work !== before.work) tell("change");
    if (score !== undefined && before.score === undefined) tell("solved", { score });
    if (problem && problem.message !== before.problem) tell("error", problem);
  }
}
