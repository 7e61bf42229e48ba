// What every activity is, and what it may ask of the host that runs it.

import type { ErrorCode, MagicSquareError } from "../engine/error.js";
import { type AllWords, WORDS } from "../locales/all.js";
import { wordError } from "../locales/index.js";
import type { Language } from "../locales/words.js";
import type { Command } from "../view/player/keys.js";
import type { NamedFile } from "./files.js";
import type { Options } from "./options.js";
import type { Shown } from "./shown.js";

export interface Host {
  readonly language: Language;
  readonly theme: string | undefined;
  /** The question is being put to a class, and so cannot be changed. */
  readonly isFixed: boolean;
  /** Holds the activity's view. */
  readonly element: HTMLElement;
  /** The document or shadow root in which `for` names an id. */
  readonly scope: Document | ShadowRoot;
  redraw(): void;
  /** Changes the question at the reader's wish. An element's attributes follow, as `open` does on `<details>`. */
  choose(changes: Options): void;
  /** Makes the work as it is now a point to undo to. Changes with one `gesture` in a row are undone as one. */
  remember(gesture?: string): void;
  /** Forgets those points, since another question is on the board. */
  forget(): void;
  undoButtons(): unknown;
  /** Ends the typing in a cell or a field, since the board is about to be replaced. */
  interrupt(): void;
  /** Tells of a new finish, once it has been drawn. */
  report(score: number): void;
  /** Hands over the files that the reader has opened. The host decides which activity takes them. */
  offer(files: NamedFile[]): void;
  /** Scrolls to something that a press has put out of sight, if the host may scroll. */
  reveal(element: Element): void;
}

/** What a host draws into an activity's view: before its board, among its buttons, and after them. */
export interface Around {
  before?: unknown;
  actions?: unknown;
  after?: unknown;
}

export type Direction = Extract<Command, "clickOn" | "clickBack">;

/** What is wrong with the question. */
export interface Problem {
  code: ErrorCode;
  message: string;
  /** The activity's own view shows what is wrong, beside the controls that mend it. */
  isInView?: boolean;
}

/** `Work` is what the reader has done, as plain JSON that is replaced and never changed. */
export abstract class Activity<Work extends object = object> {
  /** The first bad option of the question, which has been left out. */
  protected refused: MagicSquareError | undefined;
  private readonly blankWork: Work;

  constructor(
    protected readonly host: Host,
    public work: Work = {} as Work,
  ) {
    this.blankWork = work;
  }

  /** Sets the question. Work on any other question stays. */
  abstract open(options: Options): void;
  /** The question that is on screen, with none of the reader's answers. */
  abstract options(): Options;
  abstract view(around: Around): unknown;

  /** What Share, Export and Print get. */
  shown?(): Shown;
  /** The work in a stored value of this format. It throws if that has another shape. */
  parse?(stored: unknown, format: number): Work;
  /** Takes a pasted text, or files. */
  take?(input: string | NamedFile[]): void;
  /** Applies what has been typed but not entered, before a press elsewhere acts. */
  settle?(): void;
  /** What a key or a clicker does, while there are steps to take. The function returns whether the step changed. */
  commands?(): ((command: Command) => boolean) | undefined;
  /** A teacher's clicker opens the answer, or takes it a step on or back. Returns whether anything has moved. */
  stepAnswer?(direction: Direction): boolean;
  /** Takes into the question what it has been offering to, since that is about to be presented or to become a slide. */
  takeOffer?(): void;
  /** The host has just fixed the question. */
  fix?(): void;
  /** Whether another work has the same question, where the work can change that. */
  asksAlike?(work: Work): boolean;
  /** Stops playing, since something has come in front of it. */
  pause?(): void;
  /** Closes what Escape closes. */
  escape?(): void;
  /** It has come on screen, or left it. */
  connect?(connected: boolean): void;
  /** Its view has just been drawn. */
  drawn?(): void;

  get hasWork(): boolean {
    return this.work !== this.blankWork;
  }

  problem(): Problem | undefined {
    const { refused } = this;
    return refused && { code: refused.code, message: wordError(refused, this.words) };
  }

  /** Changes a part of the question. `options` are the whole of it, with the changes. */
  adjust(_changes: Options, options: Options): void {
    this.open(options);
  }

  clearWork(): void {
    this.work = this.blankWork;
  }

  /** Goes to an earlier or a later work, at Undo or Redo. */
  rewind(work: Work): void {
    this.work = work;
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
