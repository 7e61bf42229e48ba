import type { Player } from "../view/player/player.js";
import type { MagicStepDetail } from "./types.js";

export function emit(host: HTMLElement, type: string, detail: object): void {
  host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

function detailOf({ step, start, lesson }: Player): MagicStepDetail {
  return { step, stepCount: lesson.square.stepCount, phase: lesson.phaseOf(Math.max(start, step - 1)).id };
}

/** Tells the host page how the player has moved, at most once a frame. */
export class Announcer {
  private told: MagicStepDetail | undefined;
  private player: Player | undefined;
  private ended = false;
  private frame = 0;

  constructor(private readonly host: HTMLElement) {}

  /** Where a lesson opens is no news. */
  open(player: Player): void {
    this.told ??= detailOf(player);
    this.player = player;
    this.ended = player.step === player.end;
  }

  notice(): void {
    if (this.player?.step !== this.player?.end) this.ended = false;
    if (this.host.isConnected) this.frame ||= requestAnimationFrame(() => this.announce());
  }

  private announce(): void {
    this.frame = 0;
    const { player, told, host } = this;
    if (!player || !told) return;
    const detail = detailOf(player);
    const ends = !this.ended && player.step === player.end && !player.motion;
    this.told = detail;
    this.ended ||= ends;
    if (detail.step !== told.step || detail.stepCount !== told.stepCount)
      emit(host, "magic-step", { ...detail });
    if (detail.phase !== told.phase) emit(host, "magic-phase", { ...detail });
    if (ends) emit(host, "magic-end", { ...detail });
  }
}
