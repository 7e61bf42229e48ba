// A slide with the activity that runs it. Each has a host of its own, so that no two share their work.

import type { Direction } from "../../ui/activity.js";
import type { ActivityHost, Kept } from "../../ui/host.js";
import { type Options, pick } from "../../ui/options.js";
import { written } from "../address.js";

export class LiveSlide {
  private started: { host: ActivityHost; opening: string } | undefined;
  /** The clicker has gone on from its end. */
  private passed = false;
  private justArrived = true;
  /** The question that was on screen at the last look. */
  private question = "";

  constructor(
    private readonly startHost: (address: Options) => ActivityHost,
    public address: Options,
    private readonly stored: Kept = {},
  ) {}

  get host(): ActivityHost {
    if (this.started) return this.started.host;
    const host = this.startHost(this.address);
    this.started = { host, opening: written(host.options) };
    const { options, work } = this.stored;
    if (options) host.open(options);
    if (work) host.work = work;
    this.hasNewQuestion();
    return host;
  }

  get kept(): Kept {
    return this.started?.host.kept ?? this.stored;
  }

  /** Whether the question on screen has changed since this was last asked. An answer or a step is no such change. */
  hasNewQuestion(): boolean {
    const [before, { options, descriptor }] = [this.question, this.host];
    this.question = written(pick(options, descriptor.place?.question ?? []));
    return this.question !== before;
  }

  arrive(): void {
    this.justArrived = true;
  }

  /** Returns whether the press has moved anything within the slide. */
  click(click: Direction): boolean {
    const { host } = this;
    host.settle();
    // A first press takes a finished square to its start, but not one that this class has seen built.
    const isSeen = this.justArrived && (this.passed || !this.isAtOpening);
    const { activity } = host;
    const command = click === "clickOn" && isSeen ? "next" : click;
    const moved = activity.stepAnswer
      ? activity.stepAnswer(click)
      : !this.isStill && activity.commands?.()?.(command);
    this.justArrived = false;
    this.passed = !moved && click === "clickOn";
    return Boolean(moved);
  }

  private get isAtOpening(): boolean {
    return written(this.host.options) === this.started?.opening;
  }

  /** A figure, or the layers of a finished square, is there to be looked at. */
  private get isStill(): boolean {
    const { activity } = this.host;
    const shown = this.isAtOpening && activity.commands?.() ? activity.shown?.() : undefined;
    if (shown?.kind !== "moment") return false;
    return Boolean(shown.stage) || (shown.layered && shown.view.step === shown.lesson.stepCount);
  }
}
