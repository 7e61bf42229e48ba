// Keeps the plans of this tab, and puts their slides on the page.

import { PLAN_WORDS, type PlanWords } from "../../locales/plans.js";
import { type Kept, WORK_FORMAT } from "../../ui/host.js";
import type { Options } from "../../ui/options.js";
import { clamp } from "../../view/math.js";
import { addressOf, optionsIn } from "../address.js";
import { LivePlan } from "./live-plan.js";
import type { Click } from "./live-slide.js";
import { MOST_SLIDES } from "./plan.js";
import type { Stage } from "./stage.js";

export interface StoredPlans {
  plans?: { link: string }[];
  /** Those of each link's slides. They are stored apart, so that a large one never costs a plan. */
  works?: Record<string, Kept[]>;
  open?: number | undefined;
}

export class Planner {
  /** Each stays for as long as the tab does, so that a look at another loses nothing. */
  readonly plans: LivePlan[];
  /** It stays open while the teacher is in the tabs, to find the next thing to add. */
  plan: LivePlan | undefined;
  /** The dialog shows the fields and buttons that change the plan. */
  editing = false;
  private refused: "full" | "unlinkable" | undefined;

  constructor(
    readonly page: Stage,
    stored: StoredPlans,
    packed: string | undefined,
  ) {
    this.plans = (stored.plans ?? []).map(
      ({ link }) => new LivePlan(page, optionsIn(link), stored.works?.[link] ?? []),
    );
    this.plan = this.plans[stored.open ?? -1];
    if (packed) this.admit(optionsIn(packed));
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
    const { plans, plan } = this;
    return {
      plans: plans.map(({ link }) => ({ link })),
      works: Object.fromEntries(plans.map(({ link, slides }) => [link, slides.map(({ kept }) => kept)])),
      open: plan && plans.indexOf(plan),
    };
  }

  /** What has been done in the open plan, for an iframe's parent to keep. */
  get work(): object {
    return { format: WORK_FORMAT, scenes: this.plan?.slides.map(({ kept }) => kept.work ?? null) };
  }

  /** Why the screen has just not been added. */
  get refusal(): string | undefined {
    return this.refused === "full" ? this.words.full(MOST_SLIDES) : this.refused && this.words.unlinkable;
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

  /** The plan that a link names, with its work if it has been open before. */
  admit(link: Options): LivePlan {
    const read = new LivePlan(this.page, link);
    const known = this.plans.find((plan) => plan.link === read.link);
    if (!known) this.plans.push(read);
    return Object.assign(known ?? read, { damage: read.damage ?? known?.damage });
  }

  open(link: Options): void {
    this.plan = this.admit(link);
    this.editing = this.plan.slides.length === 0;
    const scene = Number.parseInt(link.scene ?? "", 10) || 1;
    // A damaged link's `scene` counts its lost slides too. The link that the page rewrote does not.
    const lost = Number(link.scenes) === this.plan.slides.length ? [] : (this.plan.damage?.slides ?? []);
    this.show(scene - 1 - lost.filter((number) => number < scene).length);
  }

  /** With no plan open, the teacher's last or a new one opens beside what is on screen. */
  openAny(): void {
    if (this.plan) return;
    this.plan = this.plans.filter(({ ready }) => !ready).pop() ?? this.admit({ lesson: "own" });
    this.editing = this.plan.slides.length === 0;
  }

  show(index: number): void {
    const slides = this.plan?.slides ?? [];
    const slide = slides[clamp(index, 0, slides.length - 1)];
    this.refused = undefined;
    if (slide !== this.page.slide) slide?.arrive();
    this.page.showSlide(slide);
  }

  close(): void {
    this.plan = undefined;
    this.show(0);
  }

  /** The clicker goes through a slide, and then to its neighbor. */
  click(click: Click): void {
    if (!this.page.slide?.click(click)) this.show(this.index + (click === "clickOn" ? 1 : -1));
  }

  /** Adds what is on screen: after the slide that it is, or else at the end. */
  add(plan: LivePlan): void {
    const { page, index } = this;
    const { activity, descriptor } = page.host;
    page.host.settle();
    const entries = [...plan.entries];
    const hasLongText = activity.shown?.().omits === "text" && !page.host.options.square;
    if (entries.length >= MOST_SLIDES || hasLongText || activity.problem()) {
      this.refused = entries.length >= MOST_SLIDES ? "full" : "unlinkable";
      page.update({});
      return;
    }
    const slide = plan.slideAt(addressOf(descriptor, page.host.options));
    entries.splice(index < 0 ? entries.length : index + 1, 0, { title: this.titleOfScreen(), slide });
    this.change(() => plan.edit({ entries }));
  }

  /** Changes the plan. If the slide on screen has gone, the one in its place comes. */
  change(edit: () => void): void {
    const { index } = this;
    this.refused = undefined;
    edit();
    if (index >= 0 && this.index < 0) this.show(index);
    else this.page.update({});
  }

  private titleOfScreen(): string {
    const { words, host } = this.page;
    const shown = host.activity.shown?.();
    if (shown?.kind !== "moment")
      return this.words.activities[host.descriptor.name] ?? words.page.labels.title;
    const { order, method } = shown.lesson.square;
    return this.words.moment(shown.layered ? words.page.labels.why : words.method(method).name, order);
  }
}
