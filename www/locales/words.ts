// Every word of the element. `**` surrounds what stands out; rows and columns arrive as they are labelled.

import type { Details, ErrorCode } from "../engine/error.js";
import type { Margin, Rule } from "../engine/lesson.js";
import type { Area, Method } from "../engine/types.js";

export type Language = "en" | "zh";

export type SwapPhase =
  | "flip-rows"
  | "flip-columns"
  | "rectangles"
  | "row-sides"
  | "row-centers"
  | "left-column"
  | "column-centers"
  | "first-cells"
  | "top-center";

interface Place {
  row: number;
  column: number;
}

interface Swapped extends Place {
  a: string;
  b: string;
  partner: Place;
  /** Which of the phase's rectangles the swap is in. */
  part: number;
}

export interface Words {
  /** The language's tag, for `lang` attributes. */
  tag: string;
  sentences(...sentences: string[]): string;
  methods: Record<Method, { name: string; stages: string[] }>;
  titles: Record<"count" | "walk" | "mark", string>;

  goal(first: string, last: string): string;
  derivation(sum: string, order: number, constant: string): string;
  count(value: string, place: Place): string;
  counted(first: string, last: string): string;
  countReason(constant: string, top: bigint, bottom: bigint): string;
  walk: Record<Rule, (value: string, previous: string) => string>;
  rhyme: Partial<Record<Rule, string>>;
  runReason(order: number, from: string, to: string): string;
  walkReason(order: number, sum: string, middle: string): string;
  mark(lines: number[]): string;
  markReason(order: number): string;
  swaps: Record<SwapPhase, { title: string; action(swap: Swapped): string; result: string }>;
  balance(
    lines: [string, string],
    constant: string,
    before: [bigint, bigint],
    moved: bigint,
    left: bigint,
  ): string;
  upcoming(title: string): string;
  finished(constant: string): string;
  lastStep: string;
  figure(stage: number, title: string): string;
  outlines: Record<"wavy" | "single" | "bold", string>;

  square(order: number): string;
  line(line: { axis: "row" | "column" | "diagonal"; index: number }, base: number): string;
  margin(line: string, margin: Margin): string;
  addition(line: string, sum: string, margin: Margin): string;
  marginKey: Record<"difference" | "total", (constant: string) => string>;
  window(view: Area, order: number): string;
  position(step: number, stepCount: number): string;
  controls: Record<
    | "start"
    | "previousPhase"
    | "previous"
    | "play"
    | "pause"
    | "next"
    | "nextPhase"
    | "end"
    | "timeline"
    | "speed",
    string
  >;
  /** Those of `check` are the page's. */
  errors: Partial<Record<ErrorCode, (details: Details, message: string) => string>>;
}

export function languageOf(tag: string): Language {
  return /^zh/i.test(tag) ? "zh" : "en";
}
