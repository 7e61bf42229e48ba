// A number pad under the cells, for a touch screen. The system's keyboard would hide half the page, and may have no minus.

import type { AllWords } from "../../locales/all.js";
import { written } from "../../locales/notation.js";
import { button, html, setAttributes } from "../../view/dom.js";

type Action = keyof AllWords["page"]["pad"]["actions"];

const KEYS = [..."12345-/", "erase", ..."67890.", "letters", "next"];
const FACES: Record<Action, string> = { erase: "⌫", letters: "abc", next: "→" };

export interface PadTarget {
  /** Gives a cell the focus, unless one has it. With `anew` it enters that cell again. False if no cell takes text. */
  focus(anew: boolean): boolean;
  next(): void;
  /** `inputMode` has changed. */
  onMode(): void;
}

export class Pad {
  private readonly keys = KEYS.map((key) =>
    button({ tabindex: -1, "data-key": key }, () => this.press(key), FACES[key as Action] ?? written(key)),
  );
  private readonly element = html("div", { class: "pad", role: "group" }, ...this.keys);
  private isTouched = matchMedia("(pointer: coarse)").matches;
  private hasLetters = false;

  constructor(
    private readonly board: HTMLElement,
    private readonly target: PadTarget,
  ) {
    // The cell keeps the focus and its caret, and the board hears of no press.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    for (const type of ["pointerdown", "click"])
      this.element.addEventListener(type, (event) => event.stopPropagation());
    // A classroom's board may call itself a mouse until it is touched.
    board.addEventListener("pointerdown", ({ pointerType }) => {
      if (this.isTouched || pointerType === "mouse") return;
      this.isTouched = true;
      target.onMode();
    });
    // Any sooner, the cells would move from under the finger.
    board.addEventListener("click", () => this.show());
    this.show();
  }

  /** Of the cells. With `none` the system's keyboard stays away. */
  get inputMode(): string {
    return this.isTouched && !this.hasLetters ? "none" : "text";
  }

  label({ page: { pad } }: AllWords): void {
    const names: Partial<Record<string, string>> = { ...pad.actions, ...pad.signs };
    setAttributes(this.element, { "aria-label": pad.name });
    for (const key of this.keys) {
      const name = key.dataset.key ?? "";
      setAttributes(key, {
        "aria-label": names[name],
        "aria-pressed": name === "letters" && String(this.hasLetters),
      });
    }
  }

  private show(): void {
    if (!this.isTouched || this.element.parentNode) return;
    this.board.classList.add("padded");
    this.board.append(this.element);
  }

  private press(key: string): void {
    if (key === "letters") {
      this.hasLetters = !this.hasLetters;
      this.target.onMode();
    }
    // A keyboard comes or goes only as a cell is entered.
    if (!this.target.focus(key === "letters")) return;
    if (key === "next") this.target.next();
    else if (key === "erase") document.execCommand("delete");
    else if (key !== "letters") document.execCommand("insertText", false, key);
  }
}
