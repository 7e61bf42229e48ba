// Keeps the plans of this tab, and puts their slides on the page.

import { PLAN_WORDS, type PlanWords } from "../../locales/plans.js";
import type { Direction } from "../../ui/activity.js";
import { type ActivityHost, type Kept, WORK_FORMAT } from "../../ui/host.js";
import type { Options } from "../../ui/options.js";
import { clamp } from "../../view/math.js";
import { addressOf, optionsIn } from "../address.js";
import { Library } from "./library.js";
import { isSound, type LivePlan } from "./live-plan.js";
import type { LiveSlide } from "./live-slide.js";
import { MOST_SLIDES, type Slide } from "./plan.js";
import { Shelf } from "./shelf.js";
import type { Stage } from "./stage.js";

export interface StoredPlans {
  /** Those that are not on this computer's shelf. */
  plans?: { link: string }[];
  /** Those of each link's slides. They are stored apart, so that a large one never costs a plan. */
  works?: Record<string, Kept[]>;
  /** The link of the one that is open. */
  open?: string | undefined;
}

/** What has just happened that the teacher must be told. */
export type News =
  | { kind: "full" | "unlinkable" | "newer" | "apart" | "notKept" | "noQuestion" }
  | { kind: "older"; link: Options }
  | { kind: "deleted"; plan: LivePlan };

export class Planner {
  readonly library: Library;
  /** It stays open while the teacher is in the tabs, to find the next thing to add. */
  plan: LivePlan | undefined;
  /** The dialog shows the fields and buttons that change the plan, and a slide those that choose its question. */
  editing = false;
  news: News | undefined;
  /** The slides whose question on screen has an error, and so is not in the plan. */
  readonly unsaved = new WeakSet<LiveSlide>();
  /** The slide that was last added from a tab, and that tab's host. */
  private added: { slide: LiveSlide | undefined; host: ActivityHost } | undefined;
  /** What the slide on screen was, before its question was changed at this visit. */
  private original: Options | undefined;

  constructor(
    readonly page: Stage,
    stored: StoredPlans,
    packed: string | undefined,
  ) {
    const shelf = page.isFramed ? undefined : new Shelf();
    this.library = new Library(
      page,
      shelf,
      (stored.plans ?? []).map(({ link }) => link),
      stored.works ?? {},
    );
    this.plan = this.library.plans.find(({ link }) => link === stored.open);
    if (packed) this.library.admit(optionsIn(packed));
    page.listeners.push((event) => event === "draw" && this.followQuestion());
    shelf?.watch((id, link) =>
      this.redrawAfter(() => {
        const { library } = this;
        if (link) library.admit(optionsIn(link), []);
        else library.plans = library.plans.filter((plan) => plan.identity.id !== id || plan === this.plan);
      }),
    );
  }

  get words(): PlanWords {
    return PLAN_WORDS[this.page.words.language];
  }

  /** Of the slide on screen, or -1. */
  get index(): number {
    const { slide } = this.page;
    return slide ? (this.plan?.slides.indexOf(slide) ?? -1) : -1;
  }

  get address(): string {
    return `${this.plan?.link}&scene=${this.index + 1}`;
  }

  get stored(): StoredPlans {
    const { library, plan } = this;
    const { plans } = library;
    return {
      plans: plans.filter((plan) => !library.isKept(plan)).map(({ link }) => ({ link })),
      works: Object.fromEntries(plans.map(({ link, slides }) => [link, slides.map(({ kept }) => kept)])),
      open: plan?.link,
    };
  }

  /** What has been done in the open plan, for an iframe's parent to keep. */
  get work(): object {
    return { format: WORK_FORMAT, scenes: this.plan?.slides.map(({ kept }) => kept.work ?? null) };
  }

  /** Null starts afresh. False if it is no work of the open plan, whose own work then stays. */
  restoreWork(work: unknown): boolean {
    const { page, plan } = this;
    const slides = plan?.slides ?? [];
    const scenes: unknown = work == null ? slides.map(() => null) : Object(work).scenes;
    if (!Array.isArray(scenes) || scenes.length !== slides.length) return false;
    const fits = slides.every(
      ({ address }, index) => !Object.assign(page.startHost(address), { work: scenes[index] }).hasRefusedWork,
    );
    if (fits) for (const [index, { host }] of slides.entries()) host.work = scenes[index];
    return fits;
  }

  open(link: Options): void {
    const { plan, copy } = this.library.admit(link);
    const scene = Number.parseInt(link.scene ?? "", 10) || 1;
    // A damaged link's `scene` counts its lost slides too. The link that the page rewrote does not.
    const lost = Number(link.scenes) === plan.slides.length ? [] : (plan.damage?.slides ?? []);
    this.choose(plan, scene - 1 - lost.filter((number) => number < scene).length);
    this.tell(copy && (copy === "older" ? { kind: copy, link } : { kind: copy }));
  }

  choose(plan: LivePlan, index = 0): void {
    this.plan = plan;
    this.editing = plan.slides.length === 0;
    this.show(index);
  }

  /** With no plan open, the teacher's last or a new one opens beside what is on screen. */
  openAny(isNew = false): void {
    this.plan ??= (isNew ? undefined : this.library.own[0]) ?? this.library.admit({ lesson: "own" }).plan;
    this.editing ||= this.plan.slides.length === 0;
  }

  show(index: number): void {
    const slides = this.plan?.slides ?? [];
    const slide = slides[clamp(index, 0, slides.length - 1)];
    this.news = undefined;
    if (slide !== this.page.slide) {
      this.original = undefined;
      slide?.arrive();
    }
    this.page.showSlide(slide);
  }

  close(): void {
    this.plan = undefined;
    this.show(0);
  }

  /** The clicker goes through a slide, and then to its neighbor. */
  click(click: Direction): void {
    if (!this.page.slide?.click(click)) this.show(this.index + (click === "clickOn" ? 1 : -1));
  }

  /** The place of the slide that was just added from the tab on screen, or -1. She may still be correcting that. */
  get updatable(): number {
    const { added, page, plan } = this;
    return added?.slide && added.host === page.host ? (plan?.slides.indexOf(added.slide) ?? -1) : -1;
  }

  get canSplit(): boolean {
    return this.original !== undefined && !this.page.host.isFixed;
  }

  /** Adds what is on screen: after the slide that it is, or else at the end. With `replaced`, it takes that slide's place. */
  addScreen(replaced?: number): void {
    const { host } = this.page;
    host.settle();
    host.activity.takeOffer?.();
    const address = host.activity.problem() ? undefined : this.addressOnScreen;
    if (!address) this.tell({ kind: "unlinkable" });
    else if (replaced !== undefined) this.replaceSlide(address, replaced);
    const place = address && (replaced ?? this.add({ title: this.titleOfScreen(), address }));
    if (place === undefined) return;
    this.added = { slide: this.plan?.slides[place], host };
    this.page.update({});
  }

  /** She has put another question on this slide. The old one comes back, before it. */
  split(): void {
    const { plan, index, original } = this;
    const entry = plan?.entries[index];
    if (!plan || !entry || !original) return;
    if (plan.slides.length >= MOST_SLIDES) {
      this.tell({ kind: "full" });
      return;
    }
    const entries = [...plan.entries];
    entries.splice(index, 1, plan.entryOf({ ...entry, address: original }), {
      ...entry,
      title: this.titleOfScreen(),
    });
    this.original = undefined;
    this.change(() => plan.edit({ entries }));
  }

  /** `Exercise 2`, if the plan has an `Exercise 1`. */
  numbered(title: string): string {
    const taken = this.plan?.entries.map((entry) => entry.title) ?? [];
    let number = 1;
    while (taken.includes(`${title} ${number}`)) number++;
    return `${title} ${number}`;
  }

  /** Returns its place, unless the plan is full. */
  add(slide: Slide): number | undefined {
    const { plan, index } = this;
    if (!plan || plan.slides.length >= MOST_SLIDES) return this.tell({ kind: "full" });
    const entries = [...plan.entries];
    const place = index < 0 ? entries.length : index + 1;
    entries.splice(place, 0, plan.entryOf(slide));
    this.change(() => plan.edit({ entries }));
    return place;
  }

  /** Puts another address in place of a slide, or of the one on screen. */
  replaceSlide(address: Options, place = this.index): void {
    const { plan, page } = this;
    if (!plan || !isSound(page, address)) {
      this.tell({ kind: "unlinkable" });
      return;
    }
    const entries = plan.entries.map((entry, index) =>
      index === place ? plan.entryOf({ ...entry, address }) : entry,
    );
    this.change(() => plan.edit({ entries }));
  }

  /** Changes the open plan, and keeps it on this computer. */
  change(edit: () => void): void {
    const { plan, library } = this;
    if (!plan) return;
    this.redrawAfter(() => {
      const before = plan.link;
      library.change(plan, edit);
      const isLost = plan.link !== before && !plan.ready && !library.isKept(plan);
      this.news = isLost ? { kind: "notKept" } : undefined;
    });
  }

  delete(plan: LivePlan): void {
    this.library.remove(plan);
    this.close();
    this.openAny();
    this.tell({ kind: "deleted", plan });
  }

  tell(news: News | undefined): undefined {
    this.news = news;
    this.page.update({});
  }

  /** If the slide on screen has gone, the one in its place comes. */
  private redrawAfter(change: () => void): void {
    const { index } = this;
    change();
    const { news } = this;
    if (index >= 0 && this.index < 0) this.show(index);
    this.tell(news);
  }

  /** There is none where the screen has a text that no link can hold, or an error that its link would have too. */
  private get addressOnScreen(): Options | undefined {
    const { page } = this;
    const { activity, descriptor, options } = page.host;
    const address = addressOf(descriptor, options);
    const hasLongText = !options.square && activity.shown?.().omits === "text";
    return !hasLongText && isSound(page, address) ? address : undefined;
  }

  /** A change to the question of the slide on screen is a change to the plan. */
  private followQuestion(): void {
    const { plan, page, index, unsaved } = this;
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
    this.change(() => plan.edit({ entries }, `question ${index}`));
  }

  private titleOfScreen(): string {
    const { words, host } = this.page;
    const shown = host.activity.shown?.();
    if (shown?.asked && host.options.square) return this.numbered(this.words.activities.question ?? "");
    const { name } = host.descriptor;
    if (shown?.kind !== "moment") return this.words.activities[name] ?? words.page.labels.title;
    const { order, method } = shown.lesson.square;
    return this.words.moment(shown.layered ? words.page.labels.why : words.method(method).name, order);
  }
}
