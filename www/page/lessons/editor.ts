// Turns what is on screen into slides of the open plan, and keeps a slide up with corrections to its question.

import type { PlanWords } from "../../locales/plans.js";
import type { ActivityHost } from "../../ui/host.js";
import type { Options } from "../../ui/options.js";
import { addressOf } from "../address.js";
import { isSound, type LivePlan } from "./live-plan.js";
import type { LiveSlide } from "./live-slide.js";
import { MOST_SLIDES, type Slide } from "./plan.js";
import type { Stage } from "./stage.js";

/** What the editor needs of the planner. */
interface Edited {
  readonly page: Stage;
  readonly plan: LivePlan | undefined;
  readonly index: number;
  readonly words: PlanWords;
  change(edit: () => void): void;
  tell(news: { kind: "full" | "unlinkable" }): undefined;
}

export class Editor {
  /** The slides whose question on screen has an error, and so is not in the plan. */
  readonly unsaved = new WeakSet<LiveSlide>();
  /** The slide that was last added from a tab, and that tab's host. */
  private added: { slide: LiveSlide | undefined; host: ActivityHost } | undefined;
  /** What the slide on screen was, before its question was changed at this visit. */
  private original: Options | undefined;

  constructor(private readonly planner: Edited) {}

  /** Another slide has come on screen. */
  forgetOriginal(): void {
    this.original = undefined;
  }

  /** The place of the slide that was just added from the tab on screen, or -1. She may still be correcting that. */
  get updatable(): number {
    const { added } = this;
    const { page, plan } = this.planner;
    return added?.slide && added.host === page.host ? (plan?.slides.indexOf(added.slide) ?? -1) : -1;
  }

  get canSplit(): boolean {
    return this.original !== undefined && !this.planner.page.host.isFixed;
  }

  /** Adds what is on screen: after the slide that it is, or else at the end. With `replaced`, it takes that slide's place. */
  addScreen(replaced?: number): void {
    const { host } = this.planner.page;
    host.settle();
    host.activity.takeOffer?.();
    const address = host.activity.problem() ? undefined : this.addressOnScreen;
    if (!address) this.planner.tell({ kind: "unlinkable" });
    else if (replaced !== undefined) this.replaceSlide(address, replaced);
    const place = address && (replaced ?? this.add({ title: this.titleOfScreen(), address }));
    if (place === undefined) return;
    this.added = { slide: this.planner.plan?.slides[place], host };
    this.planner.page.update({});
  }

  /** She has put another question on this slide. The old one comes back, before it. */
  split(): void {
    const { original } = this;
    const { plan, index } = this.planner;
    const entry = plan?.entries[index];
    if (!plan || !entry || !original) return;
    if (plan.slides.length >= MOST_SLIDES) {
      this.planner.tell({ kind: "full" });
      return;
    }
    const entries = [...plan.entries];
    entries.splice(index, 1, plan.entryOf({ ...entry, address: original }), {
      ...entry,
      title: this.titleOfScreen(),
    });
    this.original = undefined;
    this.planner.change(() => plan.edit({ entries }));
  }

  /** `Exercise 2`, if the plan has an `Exercise 1`. */
  private numbered(title: string): string {
    const taken = this.planner.plan?.entries.map((entry) => entry.title) ?? [];
    let number = 1;
    while (taken.includes(`${title} ${number}`)) number++;
    return `${title} ${number}`;
  }

  /** Returns its place, unless the plan is full. */
  add(slide: Slide): number | undefined {
    const { plan, index } = this.planner;
    if (!plan || plan.slides.length >= MOST_SLIDES) return this.planner.tell({ kind: "full" });
    const entries = [...plan.entries];
    const place = index < 0 ? entries.length : index + 1;
    entries.splice(place, 0, plan.entryOf(slide));
    this.planner.change(() => plan.edit({ entries }));
    return place;
  }

  /** Puts another address in place of a slide, or of the one on screen. */
  replaceSlide(address: Options, place = this.planner.index): void {
    const { plan, page } = this.planner;
    if (!plan || !isSound(page, address)) {
      this.planner.tell({ kind: "unlinkable" });
      return;
    }
    const entries = plan.entries.map((entry, index) =>
      index === place ? plan.entryOf({ ...entry, address }) : entry,
    );
    this.planner.change(() => plan.edit({ entries }));
  }

  /** There is none where the screen has a text that no link can hold, or an error that its link would have too. */
  private get addressOnScreen(): Options | undefined {
    const { page } = this.planner;
    const { activity, descriptor, options } = page.host;
    const address = addressOf(descriptor, options);
    const hasLongText = !options.square && activity.shown?.().omits === "text";
    return !hasLongText && isSound(page, address) ? address : undefined;
  }

  /** A change to the question of the slide on screen is a change to the plan. */
  followQuestion(): void {
    const { unsaved } = this;
    const { plan, page, index } = this.planner;
    const { slide } = page;
    if (!plan || !slide?.hasNewQuestion() || index < 0 || page.host.isFixed) return;
    const address = this.addressOnScreen;
    if (!address) {
      unsaved.add(slide);
      page.update({});
      return;
    }
    unsaved.delete(slide);
    this.original ??= slide.address;
    slide.address = address;
    const entries = plan.entries.map((entry) => (entry.slide === slide ? { ...entry, address } : entry));
    this.planner.change(() => plan.edit({ entries }, `question ${index}`));
  }

  private titleOfScreen(): string {
    const { words, host } = this.planner.page;
    const shown = host.activity.shown?.();
    if (shown?.asked && host.options.square)
      return this.numbered(this.planner.words.activities.question ?? "");
    const { name } = host.descriptor;
    if (shown?.kind !== "moment") return this.planner.words.activities[name] ?? words.page.labels.title;
    const { order, method } = shown.lesson.square;
    return this.planner.words.moment(
      shown.layered ? words.page.labels.why : words.method(method).name,
      order,
    );
  }
}
