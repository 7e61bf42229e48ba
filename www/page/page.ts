// The page chooses an activity, and maps its options to the address.

import { Learn } from "../activities/learn/learn.js";
import type { Rest } from "../entries/page-rest.js";
import { type AllWords, WORDS } from "../locales/all.js";
import { type Language, languageOf } from "../locales/words.js";
import type { PageServices } from "../ui/activity.js";
import type { NamedFile } from "../ui/files.js";
import { ActivityHost } from "../ui/host.js";
import { LESSON_NAMES } from "../ui/picker.js";
import { type ActivityName, type Options, pick, SHOWS } from "../ui/tags.js";
import { AddressBar, activityIn, addressOf, optionsIn, packedPlan, type Tab, tabOf } from "./address.js";
import type { LiveSlide } from "./lessons/live-slide.js";
import type { Planner, StoredPlans } from "./lessons/planner.js";
import { loadRest, ownSource } from "./rest.js";

export type DialogName = "share" | "export" | "numbers" | "plans";

/** All that is the page's own. */
export interface Shell {
  name: ActivityName;
  /** The one that the Practice tab has, or had last. */
  exercise: ActivityName;
  lang: Language;
  theme: string | undefined;
  dialog?: DialogName | undefined;
  presenting?: boolean;
  /** A clicker has blanked the screen. */
  blank?: boolean;
  printing?: boolean;
}

export interface PageViews {
  draw(page: Page): void;
  modes(page: Page): unknown;
  waysIn(page: Page, watch: () => void): unknown;
  loadingNotice(page: Page): unknown;
  savePicture(page: Page): void;
}

const NAMES = ["learn", "practice", "tiles", "puzzle", "check", "program", ...SHOWS] as const;
const NO_LESSON = Object.fromEntries(LESSON_NAMES.map((name) => [name, undefined]));

export class Page implements PageServices {
  shell: Shell = {
    name: "learn",
    exercise: "practice",
    lang: languageOf(navigator.language),
    theme: undefined,
  };
  rest: Rest | undefined;
  restFailed = false;
  /** It comes with the rest of the page. Until then the plans stay as they were stored. */
  planner: Planner | undefined;
  storedPlans: StoredPlans = {};
  /** The link of a plan that waits for the planner. */
  awaitedPlan: Options | undefined;
  /** The slide on screen. It stands in for the activity of its name, whose own work stays as it is. */
  slide: LiveSlide | undefined;
  readonly hosts = Object.fromEntries(NAMES.map((name) => [name, this.newHost()])) as Record<
    ActivityName,
    ActivityHost
  >;
  readonly addressBar = new AddressBar(
    () => this.address,
    (address) => this.open(address),
  );
  /** The order, method and numbers, which go along from one activity to the next. */
  private lesson: Options = {};
  /** The activity that the slides cover. */
  private covered: ActivityName = "learn";
  /** What was pressed or dropped before the rest of the page had come. */
  private waiting: ((rest: Rest) => void)[] = [];

  constructor(private readonly views: PageViews) {
    this.hosts.learn.start(Learn);
  }

  get host(): ActivityHost {
    return this.slide?.host ?? this.hosts[this.shell.name];
  }

  get words(): AllWords {
    return WORDS[this.shell.lang];
  }

  get theme(): string | undefined {
    return this.shell.theme;
  }

  get look(): Options {
    return pick({ lang: this.shell.lang, theme: this.theme }, ["lang", "theme"]);
  }

  get address(): string {
    const plan = this.awaitedPlan ?? (this.slide && this.planner && optionsIn(this.planner.address));
    return plan
      ? addressOf("learn", { ...plan, ...this.look })
      : addressOf(this.shell.name, { ...this.host.options, ...this.look });
  }

  get isWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** Shows what an address names. Work on anything else stays. */
  open(address: Options): void {
    const [name, options] = activityIn(address);
    const theme = ["auto", "light", "dark"].find((theme) => theme === address.theme);
    this.shell = { ...this.shell, theme, lang: languageOf(address.lang || this.shell.lang) };
    if (address.lesson !== undefined) {
      this.openPlan(address);
      return;
    }
    if (this.planner && this.slide) this.planner.plan = undefined;
    if (name !== "learn" && address.order) this.hosts.learn.open(address);
    this.lesson = this.lessonOf("learn");
    this.show(name, (host) => host.open(options));
  }

  openPlan(link: Options): void {
    this.awaitedPlan = this.planner ? undefined : link;
    if (this.planner) this.planner.open(link);
    else this.draw();
  }

  /** With no slide, what the slides covered comes back. */
  showSlide(slide: LiveSlide | undefined): void {
    if (!this.slide) this.covered = this.shell.name;
    this.noteLesson();
    this.show(slide?.name ?? this.covered, () => {}, slide);
  }

  /** The list of the open plan's slides, or else of the teacher's last plan or a new one. */
  listSlides(): void {
    this.withRest(() => {
      this.planner?.openAny();
      this.update({ dialog: "plans" });
    });
  }

  /** The page itself is saved with the open plan in it. */
  download(file: Parameters<Rest["download"]>[0], name?: string): void {
    const plan = this.planner?.plan && `${this.planner.plan.link}&lang=${this.shell.lang}`;
    this.withRest((rest) => rest.download(file, { script: ownSource(), plan }, this.words, name));
  }

  /** A host apart from the page's own, for a slide. */
  startHost(name: ActivityName, options: Options): ActivityHost {
    const host = this.newHost();
    host.open(options);
    host.start(name === "learn" ? Learn : (this.rest as Rest).activities[name]);
    return host;
  }

  go(name: ActivityName): void {
    this.noteLesson();
    if (name === this.shell.name && !this.slide) return;
    this.show(name, (host) => {
      if (name === "learn" || name === "practice") host.adjust(this.lesson);
      if (name !== "puzzle" || host.options.square) return;
      const { level = "1", seed = String(Math.floor(Math.random() * 1e6)) } = host.options;
      host.adjust({ order: this.lesson.order, level, seed });
    });
  }

  openTab(tab: Tab): void {
    this.go(tab === "practice" ? this.shell.exercise : tab);
  }

  visit(name: ActivityName, options: Options, input?: string | NamedFile[]): void {
    this.addressBar.visit(() => {
      if (input === undefined) this.show(name, (host) => host.open(options));
      else this.go(name);
      if (input !== undefined) this.withRest(() => this.hosts[name].activity?.take?.(input));
    });
  }

  /** Before a dialog, Print or Present, the activity takes in what was just typed. A dialog or a blank screen pauses it. */
  update(changes: Partial<Shell>): void {
    const { activity } = this.host;
    if (changes.dialog || changes.printing || changes.presenting) activity?.settle?.();
    if (changes.dialog || changes.blank) activity?.pause?.();
    this.shell = { ...this.shell, ...changes };
    this.draw();
  }

  withRest(action: (rest: Rest) => void): void {
    if (this.rest) action(this.rest);
    else this.waiting.push(action);
    this.draw();
  }

  async fetchRest(): Promise<void> {
    this.restFailed = false;
    this.draw();
    const rest = await loadRest().catch(() => undefined);
    [this.rest, this.restFailed] = [rest, !rest];
    this.planner = rest && new rest.Planner(this, this.storedPlans, packedPlan());
    if (rest && this.awaitedPlan) this.openPlan(this.awaitedPlan);
    this.draw();
    if (rest) for (const action of this.waiting.splice(0)) this.withRest(action);
  }

  reveal(element: Element): void {
    const { top } = element.getBoundingClientRect();
    if (top < 0 || top > innerHeight) element.scrollIntoView({ block: top < 0 ? "start" : "nearest" });
  }

  modes(): unknown {
    return this.views.modes(this);
  }

  waysIn(watch: () => void): unknown {
    return this.shell.presenting || this.planner?.plan ? undefined : this.views.waysIn(this, watch);
  }

  loadingNotice(): unknown {
    return this.views.loadingNotice(this);
  }

  savePicture(): void {
    this.views.savePicture(this);
  }

  private noteLesson(): void {
    const from = this.slide ? undefined : this.shell.name;
    const { order } = this.host.options;
    if (from === "learn" || from === "practice") this.lesson = this.lessonOf(from);
    else if (from === "puzzle" && order && order !== this.lesson.order)
      this.lesson = { ...this.lesson, order, method: undefined };
  }

  private lessonOf(name: ActivityName): Options {
    return { ...NO_LESSON, ...pick(this.hosts[name].options, LESSON_NAMES) };
  }

  private show(name: ActivityName, prepare: (host: ActivityHost) => void, slide?: LiveSlide): void {
    if (name !== this.shell.name || slide !== this.slide) {
      this.host.activity?.settle?.();
      this.host.connect(false);
    }
    const exercise = tabOf(name) === "practice" && !slide ? name : this.shell.exercise;
    this.shell = { ...this.shell, name, exercise };
    [this.slide, this.awaitedPlan] = [slide, undefined];
    prepare(this.host);
    this.draw();
  }

  private draw(): void {
    const { host, rest, shell } = this;
    if (!host.activity && rest && shell.name !== "learn") host.start(rest.activities[shell.name]);
    this.views.draw(this);
    host.connect(true);
    this.addressBar.keepUp();
  }

  private newHost(): ActivityHost {
    return new ActivityHost({
      language: () => this.shell.lang,
      scope: () => document,
      tell: (event) => event === "draw" && this.addressBar.keepUp(),
      page: this,
    });
  }
}
