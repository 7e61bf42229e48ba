// A slide with the activity that runs it. Each has a host of its own, so that no two share their work.

import type { ActivityHost } from "../../ui/host.js";
import type { ActivityName, Options } from "../../ui/tags.js";
import { activityIn, addressOf } from "../address.js";
import type { Page } from "../page.js";

export type Click = "clickOn" | "clickBack";

export interface SlideWork {
  options: Options;
  work: unknown;
}

export class LiveSlide {
  readonly name: ActivityName;
  private started: { host: ActivityHost; opening: string } | undefined;
  /** The clicker has gone on from its end. */
  private passed = false;
  private justArrived = true;

  constructor(
    private readonly page: Page,
    readonly address: Options,
    private readonly kept?: SlideWork | null,
  ) {
    [this.name] = activityIn(address);
  }

  get host(): ActivityHost {
    if (this.started) return this.started.host;
    const host = this.page.startHost(...activityIn(this.address));
    this.started = { host, opening: addressOf(this.name, host.options) };
    if (this.kept?.work) host.work = this.kept.work;
    if (this.kept) host.open(this.kept.options);
    return host;
  }

  get work(): SlideWork | null {
    const host = this.started?.host;
    return host ? { options: host.options, work: host.hasWork ? host.work : null } : (this.kept ?? null);
  }

  /** The page opens Learn for a tab that it does not know, which a slide must not do in silence. */
  get isSound(): boolean {
    const { address, name } = this;
    // A solution may need a search, which can wait until the slide is shown.
    const host = this.page.startHost(...activityIn({ ...address, solution: undefined }));
    const understood = new URLSearchParams(addressOf(name, host.options));
    const isKnown = (key: string) => [undefined, "learn", understood.get(key)].includes(address[key]);
    return ["tab", "show"].every(isKnown) && !host.activity?.problem?.();
  }

  arrive(): void {
    this.justArrived = true;
  }

  /** Returns whether the press has moved anything within the slide. */
  click(click: Click): boolean {
    const { activity } = this.host;
    activity?.settle?.();
    // A first press takes a finished square to its start, but not one that this class has seen built.
    const isSeen = this.justArrived && (this.passed || !this.isAtOpening);
    const moved = !this.isStill && activity?.commands()?.(click === "clickOn" && isSeen ? "next" : click);
    this.justArrived = false;
    this.passed = !moved && click === "clickOn";
    return Boolean(moved);
  }

  private get isAtOpening(): boolean {
    return addressOf(this.name, this.host.options) === this.started?.opening;
  }

  /** A figure, or the layers of a finished square, is there to be looked at. */
  private get isStill(): boolean {
    const shown = this.name === "learn" && this.isAtOpening ? this.host.activity?.shown?.() : undefined;
    if (shown?.kind !== "moment") return false;
    return Boolean(shown.stage) || (shown.layered && shown.view.step === shown.lesson.stepCount);
  }
}
