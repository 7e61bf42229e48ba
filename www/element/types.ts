import type { ErrorCode } from "../engine/error.js";
import type { Method } from "../engine/types.js";

export interface MagicStepDetail {
  /** How many steps are done. */
  step: number;
  stepCount: number;
  /** The id of the phase of the step just done; at the start, of the first phase. */
  phase: string;
}

export interface MagicErrorDetail {
  code: ErrorCode;
  message: string;
}

/** `<magic-square>`. Each option is an attribute too, and its setter also takes the attribute's text. */
export interface MagicSquareElement extends HTMLElement {
  get order(): number;
  set order(value: number | string | null);
  get method(): Method;
  set method(value: Method | null);
  get first(): number;
  set first(value: number | string | null);
  get increment(): number;
  set increment(value: number | string | null);
  /** How many steps are done now. Set it to a number, or to a phase's id for that phase's start. */
  get step(): number;
  set step(value: number | string | null);
  get stage(): number | null;
  set stage(value: number | string | null);
  get speed(): number;
  set speed(value: number | string | null);
  from: string | null;
  to: string | null;
  get autoplay(): boolean;
  set autoplay(value: boolean | string | null);
  get loop(): boolean;
  set loop(value: boolean | string | null);
  get path(): boolean;
  set path(value: boolean | string | null);
  caption: "full" | "none";
  controls: "full" | "minimal" | "none";
  sums: "difference" | "total" | "none";
  theme: "auto" | "light" | "dark";

  readonly stepCount: number;
  readonly playing: boolean;
  /** Resolves once the square or its error is there. It never rejects. */
  readonly ready: Promise<void>;
  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
  seek(stepOrPhaseId: number | string): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "magic-square": MagicSquareElement;
  }
  interface GlobalEventHandlersEventMap {
    "magic-step": CustomEvent<MagicStepDetail>;
    "magic-phase": CustomEvent<MagicStepDetail>;
    "magic-end": CustomEvent<MagicStepDetail>;
    "magic-error": CustomEvent<MagicErrorDetail>;
  }
}
