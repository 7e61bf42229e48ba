// A plan that has been opened in this tab: its slides with their work, and the teacher's changes to it.

import { History } from "../../ui/history.js";
import type { Kept } from "../../ui/host.js";
import type { Options } from "../../ui/options.js";
import { written } from "../address.js";
import { LiveSlide } from "./live-slide.js";
import { type Identity, identityIn, linkOf, type Plan, planIn, randomId, type Slide } from "./plan.js";
import { READY_NAMES, type ReadyName, readyPlan } from "./ready.js";
import type { Stage } from "./stage.js";

export interface Entry extends Slide {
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

/** Whether an address opens with no error. A solution may need a search, which can wait until the slide is shown. */
export function isSound(page: Stage, address: Options): boolean {
  return !page.isMisnamed(address) && !page.startHost({ ...address, solution: undefined }).activity.problem();
}

export class LivePlan {
  readonly history = new History<Contents>();
  identity: Identity;
  damage: Damage | undefined;
  private contents: Contents;

  /** `works` are the slides' own. A link that comes with them is one that the page itself has stored. */
  constructor(
    private readonly page: Stage,
    link: Options,
    works?: Kept[],
  ) {
    const ready = READY_NAMES.find((name) => name === link.lesson);
    const { title, slides, isTooLong } = ready
      ? { ...readyPlan(ready, page.words.language), isTooLong: false }
      : planIn(link);
    const read = slides.map((given, index) =>
      given && (ready || works || isSound(page, given.address)) ? [this.entryOf(given, works?.[index])] : [],
    );
    const lost = read.flatMap((entries, index) => (entries.length > 0 ? [] : [index + 1]));
    const unknownName = ready || link.lesson === "own" ? undefined : link.lesson;
    if (lost.length > 0 || isTooLong || unknownName !== undefined)
      this.damage = { slides: lost, isTooLong, unknownName };
    this.contents = { ready, title, entries: read.flat() };
    const isNew = ready || (!link.id && this.slides.length === 0);
    this.identity = isNew ? { id: randomId(), revision: {} } : identityIn(link, this.plan);
  }

  get ready(): ReadyName | undefined {
    return this.contents.ready;
  }

  get title(): string {
    return this.inLanguage?.title ?? this.contents.title;
  }

  get entries(): Entry[] {
    const { inLanguage, contents } = this;
    return contents.entries.map((entry, index) => ({
      ...entry,
      title: inLanguage?.slides[index]?.title ?? entry.title,
    }));
  }

  get slides(): LiveSlide[] {
    return this.contents.entries.map(({ slide }) => slide);
  }

  get link(): string {
    return this.ready ? `lesson=${this.ready}` : linkOf(this.plan, this.identity);
  }

  /** Any change makes a ready plan the teacher's own. */
  edit(changes: Partial<Pick<Contents, "title" | "entries">>, gesture?: string): void {
    this.history.remember(this.contents, gesture);
    this.contents = { title: this.title, entries: this.entries, ...changes };
  }

  /** Takes on a newer copy of itself. A slide that is in both keeps its work. */
  become(newer: LivePlan): void {
    const spare = this.entries;
    const entries = newer.entries.map((entry) => {
      const same = spare.findIndex(({ address }) => written(address) === written(entry.address));
      return same < 0 ? entry : { ...(spare.splice(same, 1)[0] as Entry), title: entry.title };
    });
    this.edit({ title: newer.title, entries });
    this.identity = newer.identity;
  }

  /** For the next class. */
  clearWork(): void {
    const { contents } = this;
    this.history.remember(contents);
    this.contents = { ...contents, entries: contents.entries.map((entry) => this.entryOf(entry)) };
  }

  /** A slide whose question goes back starts afresh. */
  undo(): void {
    const contents = this.history.go("undo", this.contents) ?? this.contents;
    const entries = contents.entries.map((entry) =>
      entry.slide.address === entry.address ? entry : this.entryOf(entry),
    );
    this.contents = { ...contents, entries };
  }

  entryOf({ title, address }: Slide, kept?: Kept): Entry {
    return { title, address, slide: new LiveSlide((address) => this.page.startHost(address), address, kept) };
  }

  private get plan(): Plan {
    return { title: this.title, slides: this.entries };
  }

  private get inLanguage(): Plan | undefined {
    return this.ready && readyPlan(this.ready, this.page.words.language);
  }
}
