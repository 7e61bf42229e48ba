// A plan that has been opened in this tab: its slides with their work, and the teacher's changes to it.

import { History } from "../../ui/history.js";
import type { Kept } from "../../ui/host.js";
import type { Options } from "../../ui/options.js";
import { LiveSlide } from "./live-slide.js";
import { linkOf, type Plan, planIn } from "./plan.js";
import { READY_NAMES, type ReadyName, readyPlan } from "./ready.js";
import type { Stage } from "./stage.js";

export interface Entry {
  title: string;
  slide: LiveSlide;
}

/** It is replaced and never changed, so that undo can keep it. A ready plan takes its titles from the language. */
interface Contents {
  ready?: ReadyName | undefined;
  title: string;
  entries: Entry[];
}

/** What its link has lost. `slides` count from 1, as the link does. */
export interface Damage {
  slides: number[];
  isTooLong: boolean;
  unknownName: string | undefined;
}

export class LivePlan {
  readonly history = new History<Contents>();
  damage: Damage | undefined;
  private contents: Contents;

  /** `works` are the slides' own, after a reload. */
  constructor(
    private readonly page: Stage,
    link: Options,
    works?: Kept[],
  ) {
    const ready = READY_NAMES.find((name) => name === link.lesson);
    const { title, slides, isTooLong } = ready
      ? { ...readyPlan(ready, page.words.language), isTooLong: false }
      : planIn(link);
    const read = slides.map((given, index) => {
      const slide = given && this.slideAt(given.address, works?.[index]);
      return slide && (ready || works || this.isSound(slide)) ? [{ title: given.title, slide }] : [];
    });
    const lost = read.flatMap((entries, index) => (entries.length > 0 ? [] : [index + 1]));
    const unknownName = ready || link.lesson === "own" ? undefined : link.lesson;
    if (lost.length > 0 || isTooLong || unknownName !== undefined)
      this.damage = { slides: lost, isTooLong, unknownName };
    this.contents = { ready, title, entries: read.flat() };
  }

  get ready(): ReadyName | undefined {
    return this.contents.ready;
  }

  get title(): string {
    return this.inLanguage?.title ?? this.contents.title;
  }

  get entries(): Entry[] {
    const { inLanguage, contents } = this;
    return contents.entries.map(({ title, slide }, index) => ({
      title: inLanguage?.slides[index]?.title ?? title,
      slide,
    }));
  }

  get slides(): LiveSlide[] {
    return this.contents.entries.map(({ slide }) => slide);
  }

  get link(): string {
    const slides = this.entries.map(({ title, slide }) => ({ title, address: slide.address }));
    return this.ready ? `lesson=${this.ready}` : linkOf({ title: this.title, slides });
  }

  /** Any change makes a ready plan the teacher's own. */
  edit(changes: Partial<Pick<Contents, "title" | "entries">>, gesture?: string): void {
    this.history.remember(this.contents, gesture);
    this.contents = { title: this.title, entries: this.entries, ...changes };
  }

  /** For the next class. */
  clearWork(): void {
    const { contents } = this;
    const entries = contents.entries.map(({ title, slide }) => ({
      title,
      slide: this.slideAt(slide.address),
    }));
    this.history.remember(contents);
    this.contents = { ...contents, entries };
  }

  undo(): void {
    this.contents = this.history.go("undo", this.contents) ?? this.contents;
  }

  slideAt(address: Options, kept?: Kept): LiveSlide {
    return new LiveSlide((address) => this.page.startHost(address), address, kept);
  }

  /** A solution may need a search, which can wait until the slide is shown. */
  private isSound({ address }: LiveSlide): boolean {
    const { page } = this;
    return (
      !page.isMisnamed(address) && !page.startHost({ ...address, solution: undefined }).activity.problem()
    );
  }

  private get inLanguage(): Plan | undefined {
    return this.ready && readyPlan(this.ready, this.page.words.language);
  }
}
