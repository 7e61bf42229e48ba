// What every activity is, and what it may ask of the host that runs it.

import type { ErrorCode } from "../engine/error.js";
import { type AllWords, WORDS } from "../locales/all.js";
import type { Language } from "../locales/words.js";
import type { Command } from "../view/player/keys.js";
import type { NamedFile } from "./files.js";
import type { Shown } from "./shown.js";
import type { ActivityName, Options } from "./tags.js";

/** What only the page can do for an activity. There, an activity also shows the controls that choose its options. */
export interface PageServices {
  readonly theme: string | undefined;
  /** Goes to another activity as a link does, and hands it a text or some files. */
  visit(name: ActivityName, options: Options, input?: string | NamedFile[]): void;
  /** The buttons that choose among the exercises. */
  modes(): unknown;
  /** What the first screen offers to do, unless a lesson is being given. */
  waysIn(watch: () => void): unknown;
  /** Stands where a part of the page has not come yet. */
  loadingNotice(): unknown;
  /** Scrolls the page to something that a press has put out of sight. */
  reveal(element: Element): void;
  /** Opens Export, and saves what is on screen as a PNG. */
  savePicture(): void;
}

export interface Host {
  readonly language: Language;
  readonly page: PageServices | undefined;
  /** Holds the activity's view. */
  readonly element: HTMLElement;
  /** The document or shadow root in which `for` names an id. */
  readonly scope: Document | ShadowRoot;
  redraw(): void;
  /** Changes options at the reader's wish. An element's attributes follow, as `open` does on `<details>`. */
  choose(changes: Options): void;
  /** Makes the work as it is now a point to undo to. Changes with one `gesture` in a row are undone as one. */
  remember(gesture?: string): void;
  /** Forgets those points, since another question is on the board. */
  forget(): void;
  undoButtons(): unknown;
}

/** Why the options cannot be shown. */
export interface Problem {
  code: ErrorCode;
  message: string;
}

export type ActivityClass = new (host: Host) => Activity;

/** `Work` is what the reader has done, as plain JSON that is replaced and never changed. */
export abstract class Activity<Work extends object = object> {
  constructor(
    protected readonly host: Host,
    public work: Work,
  ) {}

  /** Shows what the options name. Work on anything else stays. */
  abstract open(options: Options): void;
  /** The options that would open what is on screen. */
  abstract options(): Options;
  abstract view(): unknown;

  /** What Share, Export and Print get. */
  shown?(): Shown;
  problem?(): Problem | undefined;
  /** From 0 to 1, once the reader has finished. */
  score?(): number | undefined;
  /** The work in a stored value. It throws if that has another shape. */
  parse?(stored: unknown): Work;
  /** Takes a pasted text, or files. */
  take?(input: string | NamedFile[]): void;
  /** Applies what has been typed but not entered, before a press elsewhere acts. */
  settle?(): void;
  /** Stops playing, since something has come in front of it. */
  pause?(): void;
  /** Closes what Escape closes. */
  escape?(): void;
  /** It has come on screen, or left it. */
  connect?(connected: boolean): void;
  /** Its view has just been drawn. */
  drawn?(): void;

  /** What a key or a clicker does, while there are steps to take. The function returns whether the step changed. */
  commands(): ((command: Command) => boolean) | undefined {
    return undefined;
  }

  /** Changes some options, and keeps the others. `_given` are all that the host has been given, these included. */
  adjust(changes: Options, _given?: Options): void {
    this.open({ ...this.options(), ...changes });
  }

  /** The work after an undo or a redo. An activity that keeps a score does not give back a miss. */
  rewound(work: Work): Work {
    return work;
  }

  protected get words(): AllWords {
    return WORDS[this.host.language];
  }

  /** A change that can be undone. */
  protected change(changes: Partial<Work>, gesture?: string): void {
    this.host.remember(gesture);
    this.note(changes);
  }

  /** A change that is no step of its own in the history. */
  protected note(changes: Partial<Work>): void {
    this.work = { ...this.work, ...changes };
    this.host.redraw();
  }
}
