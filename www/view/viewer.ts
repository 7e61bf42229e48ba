import { cellsOf, type Lesson, type Move, type Stage } from "../engine/lesson.js";
import { Animation } from "./board/animation.js";
import { Board } from "./board/board.js";
import { figureFocus, figureOf, introductionOf, momentOf } from "./board/subjects.js";
import type { Style } from "./board/table.js";
import { Caption } from "./caption/caption.js";
import { narrate } from "./caption/narration.js";
import { html } from "./dom.js";
import { Player } from "./player/player.js";
import { Transport } from "./player/transport.js";

export interface Look extends Style {
  path: boolean;
  /** Show this stage's still figure instead of the player's moment. */
  stage: Stage | undefined;
}

/** After a stall, play goes on from where it was seen last. */
const LONGEST_FRAME = 250;
/** While steps rush through a window, its numbers and the caption stand this long: nobody reads faster,
 * and laying out text is most of a frame's work. The overview and the timeline move in every frame. */
const TEXT_STANDS = 100;

/** Keeps a board, a caption and a transport in step with a player, and gives the player its frames. */
export class Viewer {
  readonly board = new Board();
  readonly caption = new Caption();
  readonly controls = html("div", { class: "controls", part: "controls" });
  /** Called when the moment or the player's state has changed. */
  readonly listeners = new Set<() => void>();
  player: Player | undefined;

  private readonly animation = new Animation(this.board);
  private readonly stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** It waits a frame, because changing a size inside an observer raises an error in the host page. */
  private readonly observer = new ResizeObserver(() => requestAnimationFrame(() => this.resized()));
  private transport: Transport | undefined;
  private move: Move | undefined;
  private drawn = "";
  private writtenAt = -Infinity;
  private awake = false;
  private frame = 0;
  private reservedFor = "";

  constructor(public look: Look) {
    this.board.element.tabIndex = 0;
    this.board.onDraw = () => this.animate();
    // After a mouse or a finger has pressed a button, Space should play, not press it again.
    this.controls.addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && (target as Element).closest("button"))
        this.board.element.focus({ preventScroll: true });
    });
  }

  /** The step whose numbers are all in their cells: the one before, while some are in the air. */
  get landed(): number {
    return this.motion()?.from ?? this.player?.step ?? 0;
  }

  /** Starts on a lesson. Call `restyle` to show it. */
  load(lesson: Lesson, start: number, end: number): Player {
    const player = new Player(lesson, start, end, (travels) => {
      if (travels) this.board.held = false;
      this.refresh();
    });
    const { speed, loop, pauseAfterPhase } = this.player ?? player;
    this.player = Object.assign(player, { speed, loop, pauseAfterPhase });
    this.transport = new Transport(player);
    this.controls.replaceChildren(this.transport.element);
    this.board.pan(0, 0);
    this.board.held = false;
    return player;
  }

  restyle(changes: Partial<Look> = {}): void {
    this.look = { ...this.look, ...changes };
    this.reservedFor = "";
    this.resized();
  }

  /** Follows the size of its parts while they are in a document. */
  connect(on: boolean): void {
    this.board.watchSize(on);
    if (on) for (const { element } of [this.board, this.caption]) this.observer.observe(element);
    else this.observer.disconnect();
  }

  /** Out of sight it takes no frames. */
  wake(awake: boolean): void {
    this.awake = awake;
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.refresh();
  }

  private resized(): void {
    const { words, base, stage } = this.look;
    const { element } = this.caption;
    const key = `${element.offsetWidth} ${getComputedStyle(element).fontSize}`;
    this.caption.focusIfCut();
    if (!this.player || key === this.reservedFor) return;
    this.reservedFor = key;
    this.writtenAt = -Infinity;
    if (stage || element.offsetWidth === 0) this.caption.release();
    else this.caption.reserve(this.player.lesson, words, base);
    this.drawn = "";
    this.refresh();
  }

  private refresh(): void {
    const { player } = this;
    if (!player) return;
    if (!this.awake) player.settle();
    const { landed } = this;
    const key = `${player.step} ${landed} ${player.playing} ${player.speed} ${player.introducing}`;
    const changed = key !== this.drawn;
    this.drawn = key;
    if (changed || this.board.lagging) this.draw(player, landed);
    else this.animate();
    if (changed) for (const listener of this.listeners) listener();
    if (this.busy && this.awake && !this.frame) this.requestFrame(performance.now());
  }

  private get busy(): boolean {
    return this.player?.busy || this.board.lagging;
  }

  private requestFrame(since: number): void {
    this.frame = requestAnimationFrame((now) => {
      this.player?.advance(Math.max(0, Math.min(now - since, LONGEST_FRAME)));
      this.frame = 0;
      if (this.busy) this.requestFrame(now);
      this.refresh();
    });
  }

  private motion(): Player["motion"] {
    return this.stillness.matches || this.look.stage ? undefined : this.player?.motion;
  }

  private draw({ lesson, step, playing, rushing, introducing }: Player, landed: number): void {
    const { words, base, path, stage } = this.look;
    const index = Math.max(step, landed) - 1;
    this.move = index < 0 ? undefined : lesson.explain(index);
    this.transport?.update(words);
    const now = performance.now();
    this.board.lagging = rushing && this.awake && this.board.windowed && now - this.writtenAt < TEXT_STANDS;
    if (!this.board.lagging) this.writtenAt = now;
    if (stage) {
      this.board.show(figureOf(lesson, stage, path), this.look, figureFocus(lesson, stage));
      this.caption.describe(lesson, stage, words, base);
    } else if (introducing) {
      this.board.show(introductionOf(lesson, step), this.look, cellsOf(lesson.square.step(step)));
      this.caption.tell(narrate(lesson, step, words, base, true), false);
    } else {
      const finished = Math.min(step, landed) === lesson.square.stepCount;
      const focus = finished ? [] : cellsOf(this.move?.step ?? lesson.square.step(0));
      this.board.show(momentOf(lesson, step, landed, path), this.look, focus);
      if (!this.board.lagging) this.caption.tell(narrate(lesson, step, words, base), playing);
    }
  }

  private animate(): void {
    const motion = this.motion();
    if (!motion || !this.move || !this.player) this.animation.clear();
    else if (motion.to - motion.from > 1)
      this.animation.sweep(motion.from, this.player.lesson.square.order, motion.progress);
    else this.animation.step(this.move, motion.to > motion.from ? motion.progress : 1 - motion.progress);
  }
}
