// The 洛书: its dots, then its digits, then each line with its sum.

import type { ExploreWords } from "../../locales/explore.js";
import { addition } from "../../locales/notation.js";
import { judgeLuoshu, LUOSHU, spoken } from "../../ui/show/luoshu.js";
import { Show, type ShowStep } from "../../ui/show/show.js";
import { cellAlong, lineOf, wholeOf } from "../../view/board/scene.js";
import { times } from "../../view/math.js";
import { luoshuDrawing } from "./drawing.js";

const FIRST_LINE_STEP = 2;

export class Luoshu extends Show {
  private readonly square = judgeLuoshu();
  protected readonly name = "luoshu";
  protected readonly lastStep = FIRST_LINE_STEP + this.square.margins.length;

  protected current({ luoshu: text }: ExploreWords): ShowStep {
    const { step, square } = this;
    const lit = step - FIRST_LINE_STEP;
    const sums = square.margins.slice(0, Math.max(0, lit + 1)).map(([sum]) => sum);
    const label = step === 0 ? text.dotsLabel : text.digitsLabel(spoken(LUOSHU));
    const drawing = luoshuDrawing({ hasDigits: step > 0, sums, lit }, label);
    const shared = { title: text.title, drawing, rows: LUOSHU };
    if (step === 0) return { ...shared, headline: text.legend, details: [text.count] };
    if (step === 1) return { ...shared, headline: text.digits, details: [text.parity, text.add] };
    if (step === this.lastStep)
      return { ...shared, headline: text.magic(square.aim ?? ""), details: [text.named], solved: true };
    const line = lineOf(lit, wholeOf(3));
    const terms = times(3, (at) => cellAlong(line, at, 3)).map(
      ([row, column]) => LUOSHU[row]?.[column] ?? null,
    );
    return {
      ...shared,
      isEquation: true,
      headline: `${addition(terms)} = **${sums[lit]}**`,
      details: [text.lines[lit] ?? ""],
    };
  }
}
