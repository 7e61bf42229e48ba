// A plan that has been opened in this tab: its slides with their work, and the teacher's changes to it.

import { History } from "../../ui/history.js";
import type { Options } from "../../ui/tags.js";
import type { Page } from "../page.js";
import { LiveSlide, type SlideWork } from "./live-slide.js";
import { linkOf, type Plan, planIn } from "./plan.js";
import { READY_NAMES, type ReadyName, readyPlan } from "./ready.js";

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
    private readonly page: Page,
    link: Options,
    works?: (SlideWork | null)[],
  ) {
    const ready = READY_NAMES.find((name) => name === link.lesson);
    const { title, slides, isTooLong } = ready
      ? { ...readyPlan(ready, page.shell.lang), isTooLong: false }
      : planIn(link);
    const read = slides.map((given, index) => {
      const slide = given && new LiveSlide(page, given.address, works?.[index]);
      return slide && (ready || works || slide.isSound) ? [{ title: given.title, slide }] : [];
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
    const { contents, page } = this;
    const entries = contents.entries.map(({ title, slide }) => ({
      title,
      slide: new LiveSlide(page, slide.address),
    }));
    this.history.remember(contents);
    this.contents = { ...contents, entries };
  }

  undo(): void {
    this.contents = this.history.go("undo", this.contents) ?? this.contents;
  }

  private get inLanguage(): Plan | undefined {
    return this.ready && readyPlan(this.ready, this.page.shell.lang);
  }
}
