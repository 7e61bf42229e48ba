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
import { AddressBar, activityIn, addressOf, type Tab, tabOf } from "./address.js";
import { loadRest } from "./rest.js";

export type DialogName = "share" | "export" | "numbers";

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
  /** What was pressed or dropped before the rest of the page had come. */
  private waiting: ((rest: Rest) => void)[] = [];

  constructor(private readonly views: PageViews) {
    this.hosts.learn.start(Learn);
  }

  get host(): ActivityHost {
    return this.hosts[this.shell.name];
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
    return addressOf(this.shell.name, { ...this.host.options, ...this.look });
  }

  get isWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** Shows what an address names. Work that it does not speak of stays. */
  open(address: Options): void {
    const [name, options] = activityIn(address);
    const theme = ["auto", "light", "dark"].find((theme) => theme === address.theme);
    this.shell = { ...this.shell, theme, lang: languageOf(address.lang || this.shell.lang) };
    if (name !== "learn" && address.order) this.hosts.learn.open(address);
    this.lesson = this.lessonOf("learn");
    this.show(name, (host) => host.open(options));
  }

  go(name: ActivityName): void {
    const { name: from } = this.shell;
    const { order } = this.host.options;
    if (from === "learn" || from === "practice") this.lesson = this.lessonOf(from);
    else if (from === "puzzle" && order && order !== this.lesson.order)
      this.lesson = { ...this.lesson, order, method: undefined };
    if (name === from) return;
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

  /** What covers the activity gets what was just typed into it, and stops it. */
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

  loadingNotice(): unknown {
    return this.views.loadingNotice(this);
  }

  savePicture(): void {
    this.views.savePicture(this);
  }

  private lessonOf(name: ActivityName): Options {
    return { ...NO_LESSON, ...pick(this.hosts[name].options, LESSON_NAMES) };
  }

  private show(name: ActivityName, prepare: (host: ActivityHost) => void): void {
    if (name !== this.shell.name) {
      this.host.activity?.settle?.();
      this.host.connect(false);
    }
    this.shell = { ...this.shell, name, exercise: tabOf(name) === "practice" ? name : this.shell.exercise };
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
