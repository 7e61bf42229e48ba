// Keeps the judgement of an activity's square. A long text or a search goes to a worker, so that the page answers meanwhile.

import { html, nothing } from "lit-html";
import { Background } from "../../engine/background.js";
import type { Input } from "../../engine/input.js";
import { type JudgedText, judge, judgeIn, type Request } from "../../engine/own-square.js";
import { WORDS } from "../../locales/all.js";
import type { Host } from "../activity.js";
import { chip } from "../controls.js";

/** About order 60. A slow machine reads this much within a few frames. */
const LONGEST_QUICK_TEXT = 20_000;

/** Stands for a square whose text is still being read, or whose reading was stopped. */
export class Unread extends Error {
  constructor(readonly stopped: boolean) {
    super("the text has not been read");
  }
}

export type Asked = [input: Input, request: Request, index: number];

function keysOf([input, { wish, ...request }, index]: Asked): unknown[] {
  return [input, index, JSON.stringify(wish), ...Object.values(request)];
}

function isSame(a: Asked, b: Asked | undefined): boolean {
  const [ours, theirs] = [keysOf(a), b && keysOf(b)];
  return ours.length === theirs?.length && ours.every((key, index) => key === theirs[index]);
}

export class Judging {
  private readonly background = new Background();
  private done: { asked: Asked; reading: JudgedText } | undefined;
  /** What the worker has, and what stands for its result until then. */
  private awaited: { asked: Asked; reading: JudgedText; stopped?: boolean } | undefined;

  constructor(
    private readonly host: Host,
    /** Withdraws the wish for a hint or a solution. */
    private readonly onStopSearch?: () => void,
  ) {}

  get isBusy(): boolean {
    return this.awaited !== undefined && !this.awaited.stopped;
  }

  /** The judgement on show may be of the square as it was before the last key. */
  get isBehind(): boolean {
    return this.awaited !== undefined && !this.awaited.asked[1].wish;
  }

  /** While the worker has it, the same square keeps its last judgement, and another is `Unread`. */
  read(input: Input, request: Request, index = 0): JudgedText {
    const asked: Asked = [input, request, index];
    if (this.awaited && isSame(asked, this.awaited.asked)) return this.awaited.reading;
    // `isSlow` needs the square's order, so a link that opens on a solution is first read without it.
    if (request.wish && this.done?.asked[0] !== input)
      this.read(input, { ...request, wish: undefined }, index);
    if (!this.isSlow(asked) || isSame(asked, this.done?.asked)) return this.readNow(...asked);
    const { done } = this;
    const last = done?.asked[0] === input && done.asked[2] === index ? done.reading : undefined;
    const isAnotherExample = typeof request.wish === "object" && typeof done?.asked[1].wish === "object";
    const square =
      !last || last.square instanceof Error
        ? new Unread(false)
        : { ...last.square, help: isAnotherExample ? last.square.help : undefined };
    this.awaited = { asked, reading: { titles: [], ...last, square } };
    judgeIn(this.background, ...asked).then((reading) => {
      [this.done, this.awaited] = [{ asked, reading }, undefined];
      this.host.redraw();
    });
    return this.awaited.reading;
  }

  /** For what cannot wait, such as Print. */
  readNow(input: Input, request: Request, index = 0): JudgedText {
    const asked: Asked = [input, request, index];
    if (this.awaited) this.stop();
    if (!this.done || !isSame(asked, this.done.asked)) this.done = { asked, reading: judge(...asked) };
    return this.done.reading;
  }

  stop(): void {
    this.background.stop();
    this.awaited = undefined;
  }

  /** Says that the worker is busy, and lets it be stopped. */
  notice(): unknown {
    const { awaited } = this;
    if (!awaited) return nothing;
    const { page, check } = WORDS[this.host.language];
    const isSearch = awaited.asked[1].wish !== undefined;
    const toggle = () => {
      this.stop();
      if (isSearch) this.onStopSearch?.();
      else if (!awaited.stopped)
        this.awaited = { ...awaited, reading: { titles: [], square: new Unread(true) }, stopped: true };
      this.host.redraw();
    };
    if (awaited.stopped) return html`<div class="row">${chip(page.labels.retry, toggle)}</div>`;
    const doing = isSearch ? check.searching : check.reading;
    return html`<div class="row busy" role="status">${isSearch ? doing : nothing}<progress aria-label=${doing}></progress>${chip(page.labels.stop, toggle)}</div>`;
  }

  /** Above order 4, or with a list of numbers at order 4, the solver may have to search. */
  private isSlow([input, { wish, numbers }]: Asked): boolean {
    if (typeof input === "string" && input.length > LONGEST_QUICK_TEXT) return true;
    const last = this.done?.asked[0] === input ? this.done.reading.square : undefined;
    if (!wish || !last || last instanceof Error) return false;
    return last.order > (numbers || last.offer === "arrange" ? 3 : 4);
  }
}
