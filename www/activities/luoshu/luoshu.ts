// The 洛书: its dots, then its digits, then each line with its sum.

import type { ExploreWords } from "../../locales/explore.js";
import { addition } from "../../locales/notation.js";
import { judgeLuoshu, LUOSHU, spoken } from "../../ui/slides/luoshu.js";
import { type Slide, Slides } from "../../ui/slides/slides.js";
import { cellAlong, lineOf, wholeOf } from "../../view/board/scene.js";
import { times } from "../../view/math.js";
import { luoshuDrawing } from "./drawing.js";

const FIRST_LINE_STEP = 2;

export class Luoshu extends Slides {
  private readonly square = judgeLuoshu();
  protected readonly name = "luoshu";
  protected readonly lastStep = FIRST_LINE_STEP + this.square.margins.length;

  protected slide({ luoshu: text }: ExploreWords): Slide {
    const { step, square } = this;
    const lit = step - FIRST_LINE_STEP;
    const sums = square.margins.slice(0, Math.max(0, lit + 1)).map(([sum]) => sum);
    const label = step === 0 ? text.dotsLabel : text.digitsLabel(spoken(LUOSHU));
    const drawing = luoshuDrawing({ hasDigits: step > 0, sums, lit }, label);
    const slide = { title: text.title, drawing, rows: LUOSHU };
    if (step === 0) return { ...slide, headline: text.legend, details: [text.count] };
    if (step === 1) return { ...slide, headline: text.digits, details: [text.parity, text.add] };
    if (step === this.lastStep)
      return { ...slide, headline: text.magic(square.aim ?? ""), details: [text.named], solved: true };
    const line = lineOf(lit, wholeOf(3));
    const terms = times(3, (at) => cellAlong(line, at, 3)).map(
      ([row, column]) => LUOSHU[row]?.[column] ?? null,
    );
    return {
      ...slide,
      isEquation: true,
      headline: `${addition(terms)} = **${sums[lit]}**`,
      details: [text.lines[lit] ?? ""],
    };
  }
}
