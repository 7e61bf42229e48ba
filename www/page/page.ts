import { widgetOf } from "../element/define.js";
import type { MagicSquareElement } from "../element/types.js";
import type { Widget } from "../element/widget.js";
import type { Lesson } from "../engine/lesson.js";
import type { Method } from "../engine/types.js";
import { checkEn } from "../locales/check-en.js";
import type { CheckWords } from "../locales/check-words.js";
import { checkZh } from "../locales/check-zh.js";
import { pageEn } from "../locales/page-en.js";
import type { PageWords } from "../locales/page-words.js";
import { pageZh } from "../locales/page-zh.js";
import { type Language, languageOf, type Words } from "../locales/words.js";
import type { Player } from "../view/player/player.js";

export const TABS = ["learn", "practice", "check"] as const;
export type Tab = (typeof TABS)[number];

/** These mean something else, or nothing, in another lesson. */
const BOUND_TO_LESSON = ["method", "step", "stage", "from", "to", "autoplay"];

/** As the address has them, unchecked. */
interface PuzzleChoice {
  seed: string;
  level: string;
}

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element as T;
}

/** The page's state, which is the main square's and the open tab. Its parts read it and watch it. */
export class Page {
  readonly widget: Widget;
  private currentTab: Tab = "learn";
  private currentPuzzle: PuzzleChoice | undefined;
  private readonly watchers: (() => void)[] = [];

  constructor(readonly square: MagicSquareElement) {
    this.widget = widgetOf(square);
    this.widget.viewer.listeners.add(() => this.notify());
  }

  get player(): Player {
    const { player } = this.widget;
    if (!player) throw new Error("the page let a bad option through");
    return player;
  }

  get lesson(): Lesson {
    return this.player.lesson;
  }

  startLesson(order: number, method: Method | undefined): void {
    for (const name of BOUND_TO_LESSON) this.square.removeAttribute(name);
    this.square.order = order;
    if (method) this.square.method = method;
  }

  get language(): Language {
    return languageOf(this.square.lang);
  }

  get words(): Words {
    return this.widget.viewer.look.words;
  }

  get pageWords(): PageWords {
    return { en: pageEn, zh: pageZh }[this.language];
  }

  get labels(): PageWords["labels"] {
    return this.pageWords.labels;
  }

  get check(): CheckWords {
    return { en: checkEn, zh: checkZh }[this.language];
  }

  /** The sheet of puzzles that Practice shows, if it shows one. */
  get puzzle(): PuzzleChoice | undefined {
    return this.currentPuzzle;
  }

  setPuzzle(puzzle: PuzzleChoice | undefined): void {
    this.currentPuzzle = puzzle;
    this.notify();
  }

  get tab(): Tab {
    return this.currentTab;
  }

  openTab(tab: Tab): void {
    this.currentTab = tab;
    if (tab !== "learn") this.player.pause();
    this.notify();
  }

  /** Calls `update` now, and whenever one of the values that `inputs` lists has changed. */
  watch(inputs: () => unknown[], update: () => void): void {
    let seen: unknown[] | undefined;
    const watcher = () => {
      const now = inputs();
      if (seen?.every((value, index) => value === now[index])) return;
      seen = now;
      update();
    };
    this.watchers.push(watcher);
    watcher();
  }

  private notify(): void {
    for (const watcher of this.watchers) watcher();
  }
}
