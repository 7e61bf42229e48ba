// The main square and the panels around it. Practice takes its order and method from here.

import { addressAttributes } from "../../ui/square/address.js";
import {
  type Attributes,
  isOn,
  OPTION_NAMES,
  OPTIONS,
  type OptionName,
} from "../../ui/square/options.js";
import { resolve } from "../../ui/square/settings.js";
import type { MagicViewDetail } from "../../ui/square/types.js";
import { attempt, MagicSquareError } from "../../engine/error.js";
import { createLesson, type Lesson, type Stage } from "../../engine/lesson.js";
import type { Area, Method } from "../../engine/types.js";
import type { Syntax } from "../../listings/index.js";
import { languageOf } from "../../locales/words.js";
import { type AddressParameters, memo, patch, type Slice } from "../../ui/memo.js";
import type { State } from "../../page/page.js";

export interface Learn {
  /** The element's options, all of them valid. The order and the step are always there, as digits. */
  options: Attributes;
  playing: boolean;
  /** While numbers are in the air, the step that they have left. */
  landed?: number;
  /** The cells on show. */
  area?: Area;
  /** The Code panel's language, while it is open. */
  code?: Syntax;
  /** The two layers are open. They and the code take the same room. */
  why: boolean;
  /** What stands in the Order field, until it is the order. */
  typedOrder?: string;
  /** What is said under that field; `order` if it is that text which is wrong. */
  problem?: { about: "address" | "order" | "copy"; error: MagicSquareError; order?: string };
}

export const SYNTAXES: Record<Syntax, string> = { c: "C", python: "Python" };

/** In the page's address, `square` is Check's. */
const LESSON_NAMES = OPTION_NAMES.filter((name: string) => name !== "square");
/** A new moment lets the window follow it. */
const PLAIN_MOMENT = { intro: undefined, row: undefined, column: undefined };
const WHOLE_LESSON = { stage: undefined, from: undefined, to: undefined };

/** Takes the address's options, without the bad ones. A bad order leaves the square as it is. */
function fromAddress({ learn }: State, parameters: AddressParameters): Learn {
  const options = addressAttributes(new Map([...parameters].filter(([name]) => name !== "square")));
  const lang = languageOf(options.lang || learn.options.lang || globalThis.navigator?.language || "");
  const code = (Object.keys(SYNTAXES) as Syntax[]).find((syntax) => syntax === parameters.get("code"));
  const opened = { playing: false, area: learn.area, code, why: !code && isOn(parameters.get("why")) };
  let problem: Learn["problem"];
  for (;;) {
    const settings = attempt(() => resolve(options));
    if (!(settings instanceof MagicSquareError)) {
      const [order, step] = [String(settings.lesson.order), String(settings.step)];
      return { ...opened, problem, options: { ...options, order, step, lang } };
    }
    const name = (settings.code === "wrong-method" ? "method" : settings.details.name) as OptionName;
    if (name === "order" || options[name] === undefined) {
      const order = options.order ?? "";
      problem = { about: "address", error: settings, order };
      return { ...opened, problem, typedOrder: order, options: { ...learn.options, lang } };
    }
    problem ??= { about: "address", error: settings };
    delete options[name];
  }
}

/** The options as a link or a snippet writes them. */
export function writtenOptions({ learn: { options } }: State): Attributes {
  const present = LESSON_NAMES.filter((name) => name !== "autoplay" && options[name] !== undefined);
  const entries = present.map((name) => [name, OPTIONS[name] === "flag" ? "1" : options[name]]);
  return { order: options.order, step: options.step, ...Object.fromEntries(entries) };
}

export const learn: Slice<Learn> = {
  initial: { options: { order: "3", step: "9" }, playing: false, why: false },
  names: [...LESSON_NAMES, "code", "why"],
  fromAddress,
  toAddress: (state) => ({
    ...writtenOptions(state),
    code: state.learn.code,
    why: state.learn.why ? "1" : undefined,
  }),
};

const lessonFor = memo((order?: string, method?: string, first?: string, increment?: string) => {
  return createLesson(order, {
    method: method || undefined,
    first: Number(first || 1),
    increment: Number(increment || 1),
  });
});

export function lessonOf({ learn: { options } }: State): Lesson {
  return lessonFor(options.order, options.method, options.first, options.increment);
}

/** The stage whose figure is open. */
export function stageOf(state: State): Stage | undefined {
  return lessonOf(state).stages[Number(state.learn.options.stage) - 1];
}

/** How many steps the square on screen has behind it. */
export function stepOf(state: State): number {
  return stageOf(state)?.end ?? Number(state.learn.options.step);
}

/** What the element is given. Beside its layers the square shows totals, so that the sums add up too. */
export function shownOptions({ options, why }: Learn): Attributes {
  return why ? { ...options, sums: "total" } : options;
}

export function setOptions(state: State, changes: Attributes): State {
  return patch(state, "learn", { options: { ...state.learn.options, ...changes } });
}

export function pause(state: State): State {
  return patch(state, "learn", { playing: false });
}

/** The options that the element changes by itself, as it has told them. Defaults are left out. */
export function toldOptions({ stage }: Attributes, told: MagicViewDetail): Attributes {
  const flag = (on: boolean) => (on ? "" : undefined);
  return {
    // The moment behind a figure waits for the figure to close.
    ...(!stage && { step: String(told.step), intro: flag(told.intro) }),
    speed: told.speed === 1 ? undefined : String(told.speed),
    pace: told.pace === "step" ? undefined : told.pace,
    pauses: flag(told.pauses),
    row: told.row?.toString(),
    column: told.column?.toString(),
  };
}

export function followElement(state: State, told: MagicViewDetail): State {
  const { playing, landed, area } = told;
  return patch(setOptions(state, toldOptions(state.learn.options, told)), "learn", { playing, landed, area });
}

/** Opens a lesson of the same numbers, on its finished square unless a step is given. */
export function startLesson(state: State, order: number, method: Method | undefined, step?: number): State {
  const next = setOptions(state, {
    ...PLAIN_MOMENT,
    ...WHOLE_LESSON,
    order: String(order),
    method,
    autoplay: undefined,
  });
  return patch(setOptions(next, { step: String(step ?? lessonOf(next).square.stepCount) }), "learn", {
    playing: false,
    landed: undefined,
    typedOrder: undefined,
    problem: undefined,
  });
}

export function typeOrder(state: State, typedOrder: string): State {
  return patch(state, "learn", { typedOrder });
}

/** The method that the user chose lasts while it suits the order. */
export function chooseOrder(state: State, typed: string): State {
  const { first, increment, square } = lessonOf(state);
  const lesson = attempt(() => createLesson(typed.trim() ? typed : square.order, { first, increment }));
  if (lesson instanceof MagicSquareError)
    return patch(state, "learn", {
      typedOrder: typed,
      problem: { about: "order", error: lesson, order: typed },
    });
  if (lesson.square.order === square.order)
    return patch(state, "learn", { typedOrder: undefined, problem: undefined });
  const kept = lesson.methods.find((method) => method === state.learn.options.method);
  return startLesson(state, lesson.square.order, kept);
}

export function applyTypedOrder(state: State): State {
  const { typedOrder, problem } = state.learn;
  return typedOrder === undefined || typedOrder === problem?.order ? state : chooseOrder(state, typedOrder);
}

/** The press may have ended the typing of another order, with other methods. */
export function chooseMethod(state: State, method: Method): State {
  const { square, methods } = lessonOf(state);
  return method !== square.method && methods.includes(method)
    ? startLesson(state, square.order, method)
    : state;
}

/** Likewise, there may be fewer stages by now. */
function stageAtMost(state: State, number: number): Stage {
  return lessonOf(state).stages.reduce((found, stage) => (stage.number <= number ? stage : found));
}

export function visitStage(state: State, number: number): State {
  const { start } = stageAtMost(state, number);
  const moment = { ...PLAIN_MOMENT, step: String(start), intro: start > 0 ? "" : undefined };
  return pause(setOptions(state, { ...WHOLE_LESSON, ...moment }));
}

export function toggleFigure(state: State, number: number): State {
  const stage = stageAtMost(state, number);
  const chosen = stage === stageOf(state) ? undefined : String(stage.number);
  return pause(setOptions(state, { stage: chosen, row: undefined, column: undefined }));
}

/** Closes a figure, and stands at the moment that it showed. */
export function goOnFromFigure(state: State): State {
  const stage = stageOf(state);
  return stage ? setOptions(state, { ...WHOLE_LESSON, ...PLAIN_MOMENT, step: String(stage.end) }) : state;
}

export function showCode(state: State, code: Syntax | undefined): State {
  return patch(state, "learn", { code, why: false });
}

export function showWhy(state: State, why: boolean): State {
  return patch(setOptions(state, { stage: undefined }), "learn", { why, code: undefined });
}
