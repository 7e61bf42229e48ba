// The lesson that an address names, without whatever is bad in that address.

import { attempt, MagicSquareError } from "../../engine/error.js";
import { createLesson, type Lesson } from "../../engine/lesson.js";
import { type Attributes, decimal, type OptionName } from "./options.js";
import { resolve } from "./settings.js";

/** The options that name a lesson. */
export const LESSON_NAMES = ["order", "method", "first", "increment"] as const;

export function lessonOf(order?: string, method?: string, first?: string, increment?: string): Lesson {
  return createLesson(order, {
    method: method || undefined,
    first: decimal(first || "1"),
    increment: decimal(increment || "1"),
  });
}

/** Drops the bad options, and gives the first refusal. With a bad order there are no options at all. */
export function admit(given: Attributes): {
  options?: Attributes;
  step?: number;
  refused?: MagicSquareError;
} {
  const options = { ...given };
  let refused: MagicSquareError | undefined;
  for (;;) {
    const settings = attempt(() => resolve(options));
    if (!(settings instanceof MagicSquareError))
      return { options: { ...options, order: String(settings.lesson.order) }, step: settings.step, refused };
    const name = (settings.code === "wrong-method" ? "method" : settings.details.name) as OptionName;
    if (name === "order" || options[name] === undefined) return { refused: settings };
    refused ??= settings;
    delete options[name];
  }
}
