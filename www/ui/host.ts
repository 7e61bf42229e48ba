// Runs one activity, on the page or inside an element: its question, work, undo, errors and events.

import { html, nothing, render } from "lit-html";
import { WORDS } from "../locales/all.js";
import type { Language } from "../locales/words.js";
import type { Activity, Host, Problem } from "./activity.js";
import type { Controls, Descriptor, PageServices } from "./descriptor.js";
import type { NamedFile } from "./files.js";
import { History } from "./history.js";
import type { Options } from "./options.js";

/** Stored work names its format, so that a later release can tell how to read it. */
export const WORK_FORMAT = 2;

/** `draw` comes after every drawing, and the others when the elements' events of those names do. */
export type HostEvent = "draw" | "change" | "solved" | "error";

export interface Surroundings {
  element: HTMLElement;
  language(): Language;
  theme(): string | undefined;
  scope(): Document | ShadowRoot;
  tell(event: HostEvent, detail?: object): void;
  /** Hears that the reader has changed the question. */
  reflect(changes: Options): void;
  /** What stands in the element, given the activity's view and the refusal of some work. */
  frame?(view: () => unknown, refusal: Problem | undefined): unknown;
  isFixed?(): boolean;
  /** A bad option that is not the activity's own. */
  problem?(): Problem | undefined;
  offer?(files: NamedFile[]): void;
  reveal?(element: Element): void;
  /** With these, the controls of the activity's place are drawn around it. */
  services?: PageServices;
}

/** An activity as a session stores it. */
export interface Kept {
  options?: Options;
  work?: unknown;
  isPrivate?: boolean | undefined;
}

export class ActivityHost implements Host {
  readonly element: HTMLElement;
  readonly activity: Activity;
  /** The last work that was set was no work of this activity. */
  hasRefusedWork = false;
  private readonly controls: Controls | undefined;
  private history = new History<object>();
  /** The question as it was given, bad values and all. */
  private given: Options = {};
  private connected = false;
  private wasFixed = false;
  private drawing: "no" | "now" | "again" = "no";
  private told: { work?: object; problem?: string } = {};
  private scores: number[] = [];

  constructor(
    readonly descriptor: Descriptor,
    private readonly surroundings: Surroundings,
    options: Options,
  ) {
    const { element, services } = surroundings;
    this.element = element;
    this.activity = new descriptor.Class(this);
    this.controls = services && descriptor.place?.controls?.(this.activity, this, services);
    element.addEventListener("keydown", (event) => this.undoKey(event));
    // Each visit to a field is a gesture of its own.
    element.addEventListener(
      "focusin",
      ({ target }) => target instanceof HTMLInputElement && this.history.endGesture(),
    );
    this.open(options);
  }

  get language(): Language {
    return this.surroundings.language();
  }

  get theme(): string | undefined {
    return this.surroundings.theme();
  }

  get scope(): Document | ShadowRoot {
    return this.surroundings.scope();
  }

  get isFixed(): boolean {
    return this.surroundings.isFixed?.() ?? false;
  }

  get options(): Options {
    return this.activity.options();
  }

  get kept(): Kept {
    const work = this.activity.hasWork ? this.work : null;
    return { options: this.options, work, isPrivate: this.descriptor.place?.isPrivate };
  }

  get work(): unknown {
    return { format: WORK_FORMAT, activity: this.descriptor.name, ...this.activity.work };
  }

  /** Null starts afresh. Anything that is no work of this activity is refused, and the work stays. */
  set work(stored: unknown) {
    const work = stored == null ? undefined : this.parse(stored);
    this.hasRefusedWork = stored != null && !work;
    // Each refusal is told, even one just like the last.
    if (this.hasRefusedWork) this.told.problem = undefined;
    else {
      this.interrupt();
      if (work) this.activity.work = work;
      else this.activity.clearWork();
      // A question may make work of its own, as `square` does in Check.
      if (!work) this.activity.open(this.given);
      this.forget();
    }
    this.drawQuietly();
  }

  open(options: Options): void {
    this.interrupt();
    this.given = options;
    this.activity.open(options);
    this.drawQuietly();
  }

  /** Changes a part of the question: of the one on screen, unless another is given. */
  adjust(changes: Options, question = this.options): void {
    this.interrupt();
    this.given = { ...question, ...changes };
    this.activity.adjust(changes, this.given);
    this.drawQuietly();
  }

  choose(changes: Options): void {
    this.adjust(changes);
    this.surroundings.reflect(changes);
  }

  /** Off screen it holds no view, and so no observer or frame. */
  connect(connected: boolean): void {
    if (!connected) this.interrupt();
    if (connected !== this.connected) this.activity.connect?.(connected);
    this.connected = connected;
    const isNewlyFixed = this.isFixed && !this.wasFixed;
    this.wasFixed = this.isFixed;
    if (isNewlyFixed) this.activity.fix?.();
    if (connected) this.drawQuietly();
    else render(nothing, this.element);
  }

  redraw(): void {
    // Drawing can itself cause a change, as when a focused field goes. That one waits its turn.
    if (this.drawing !== "no") {
      this.drawing = "again";
      return;
    }
    if (!this.connected) return;
    const view = () => this.activity.view(this.controls?.view(WORDS[this.language]) ?? {});
    try {
      do {
        this.drawing = "now";
        render(this.surroundings.frame?.(view, this.refusal) ?? view(), this.element);
        this.activity.drawn?.();
      } while (this.drawing !== "now");
    } finally {
      this.drawing = "no";
    }
    this.announce();
  }

  /** Applies what has been typed into a field. A cell goes on taking keys, since 1 may be on its way to 12. */
  settle(): void {
    this.controls?.settle?.();
    this.activity.settle?.();
  }

  interrupt(): void {
    this.activity.settle?.();
    this.element.querySelector("[data-typing]")?.dispatchEvent(new Event("interrupt", { bubbles: true }));
  }

  report(score: number): void {
    this.scores.push(score);
  }

  offer(files: NamedFile[]): void {
    if (this.surroundings.offer) this.surroundings.offer(files);
    else this.activity.take?.(files);
  }

  reveal(element: Element): void {
    this.surroundings.reveal?.(element);
  }

  remember(gesture?: string): void {
    this.hasRefusedWork = false;
    this.history.remember(this.activity.work, gesture);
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

  /** A field of one line keeps the browser's own undo. */
  undoKey(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    const isField = (event.composedPath()[0] as Element).matches?.("input[type=text], dialog *");
    if ((key !== "z" && key !== "y") || isField || event.defaultPrevented || !this.activity.parse) return;
    event.preventDefault();
    this.go(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  private go(direction: "undo" | "redo"): void {
    this.interrupt();
    const next = this.history.peek(direction);
    if (next && this.isFixed && this.activity.asksAlike?.(next) === false) return;
    const work = this.history.go(direction, this.activity.work);
    if (work) this.activity.rewind(work);
    this.redraw();
  }

  private parse(stored: NonNullable<unknown>): object | undefined {
    const { format, activity } = stored as Record<string, unknown>;
    if (format !== 1 && !(format === WORK_FORMAT && activity === this.descriptor.name)) return undefined;
    try {
      return this.activity.parse?.(stored, format) ?? {};
    } catch {
      return undefined;
    }
  }

  private get refusal(): Problem | undefined {
    const message = WORDS[this.language].page.unreadableWork;
    return this.hasRefusedWork ? { code: "invalid-option", message } : undefined;
  }

  /** Draws a change that the reader did not make, so it fires no `change`. */
  private drawQuietly(): void {
    this.told.work = this.activity.work;
    this.redraw();
  }

  private announce(): void {
    const [before, { tell }, { work }] = [this.told, this.surroundings, this.activity];
    const problem = this.surroundings.problem?.() ?? this.activity.problem() ?? this.refusal;
    this.told = { work, problem: problem?.message };
    tell("draw");
    if (work !== before.work) tell("change");
    for (const score of this.scores.splice(0)) tell("solved", { score });
    if (problem && problem.message !== before.problem)
      tell("error", { code: problem.code, message: problem.message });
  }
}
