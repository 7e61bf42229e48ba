// The page as the host of its <magic-square>: options go down, and the element's view comes up.

import { noChange } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { type Attributes, OPTION_NAMES, type OptionName } from "../../ui/square/options.js";
import type { MagicSquareElement, MagicViewDetail } from "../../ui/square/types.js";
import { act } from "../../page/store.js";
import { followElement, type Learn, shownOptions, toldOptions } from "./learn.js";

const LESSON: OptionName[] = ["order", "method", "first", "increment", "from", "to"];
/** Playing leaves these attributes stale, so none of them is written without the others. */
const MOMENT: OptionName[] = ["step", "intro", "row", "column"];

export function mainSquare(): MagicSquareElement {
  return document.querySelector("magic-square") as MagicSquareElement;
}

class Host extends Directive {
  /** What the element last told or was given. */
  private known: Attributes | undefined;

  render(_: Learn): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [learn]: [Learn]): typeof noChange {
    const square = element as MagicSquareElement;
    const { known } = this;
    const options = shownOptions(learn);
    if (!known) square.addEventListener("magic-view", (event) => this.hear((event as CustomEvent).detail));
    const differs = (name: OptionName) => options[name] !== known?.[name];
    const [newLesson, newMoment] = [LESSON.some(differs), [...MOMENT, "stage" as const].some(differs)];
    this.known = options;
    for (const name of OPTION_NAMES) {
      if (newLesson || differs(name) || (newMoment && MOMENT.includes(name)))
        Reflect.set(square, name, options[name] ?? null);
    }
    // Reading applies the options at once, so that the element tells no more of the lesson that it had.
    if (square.playing && !learn.playing) square.pause();
    square.base = learn.code ? 0 : 1;
    return noChange;
  }

  private hear(told: MagicViewDetail): void {
    this.known = { ...this.known, ...toldOptions(this.known ?? {}, told) };
    act(followElement, told);
  }
}

export const hosts = directive(Host);
