// Why 5 is in the middle: the proof of the center rule, a line at a press.

import { svg } from "lit-html";
import type { ExploreWords } from "../../locales/explore.js";
import { type Drawing, text } from "../../ui/drawing.js";
import { judgeLuoshu, LUOSHU } from "../../ui/slides/luoshu.js";
import { type Slide, Slides } from "../../ui/slides/slides.js";
import { CENTER, pictureContent } from "../../ui/solution/proofs.js";

/** Steps 1 to 4 each draw one line. */
const [LINES_STEP, ROWS_STEP, SUMS_STEP, ANSWER_STEP] = [4, 5, 6, 7];
const [WIDTH, HEIGHT, PITCH] = [960, 410, 345];
const SCALE = 2.2;

export class Five extends Slides {
  protected readonly name = "five";
  protected readonly lastStep = ANSWER_STEP;
  private readonly sum = judgeLuoshu().aim ?? "";

  protected slide({ five }: ExploreWords): Slide {
    const { whyFive, center } = this.words.solve.proofs;
    const [covered = "", thrice = ""] = center.sentences;
    const said = [
      five.question,
      ...five.lines.map((line) => [line, five.dots]),
      [covered],
      [thrice],
      [five.sums(this.sum)],
      [center.five],
    ];
    const [headline = "", ...details] = said[this.step] ?? [];
    const solved = this.step === ANSWER_STEP;
    return { title: whyFive, headline, details, solved, drawing: this.drawing(five), rows: LUOSHU };
  }

  private drawing(words: ExploreWords["five"]): Drawing {
    const { step, sum } = this;
    const { figures } = this.words.solve.proofs.center;
    const center = step === ANSWER_STEP ? String(LUOSHU[1]?.[1]) : "?";
    const amounts = [`4 × ${sum}`, `3 × ${sum}`, `3 × ${center}`];
    const isWhole = step >= ROWS_STEP;
    const across = (index: number) => WIDTH / 2 + (index - 1) * PITCH;
    const terms = CENTER.map((picture, index) => {
      const drawn = index > 0 ? picture : { lines: picture.lines?.slice(0, step) ?? [] };
      const isShown = index === 0 || isWhole;
      // Alone, the first picture stands in the middle, and larger.
      return svg`<g class="fading ${index ? "" : "gliding"}" opacity=${isShown ? 1 : 0}
        transform=${index || isWhole ? `translate(${across(index)} 142) scale(1)` : `translate(${WIDTH / 2} ${HEIGHT / 2}) scale(1.5)`}>
        <g class="equation" fill="none" transform="scale(${SCALE}) translate(-60 -60)">${pictureContent(drawn)}</g>
        <g class="fading" opacity=${step === 0 ? 1 : 0}>${text(index ? "" : "?", "ink-accent", 0, 0, 60)}</g>
        <g class="fading" opacity=${isWhole ? 1 : 0}>${text(figures[index] ?? "", "ink-muted", 0, 168, 34)}</g>
        <g class="fading" opacity=${step >= SUMS_STEP ? 1 : 0}>
          ${text(amounts[index] ?? "", index < 2 ? "ink" : step === ANSWER_STEP ? "ink-good" : "ink-accent", 0, 232, 56)}
        </g>
      </g>`;
    });
    const signs = (y: number, isShown: boolean) =>
      svg`<g class="fading" opacity=${isShown ? 1 : 0}>${["=", "+"].map((sign, index) => text(sign, "ink", across(index + 0.5), y, 56))}</g>`;
    const equation = (parts: string[]) => `${parts[0]} = ${parts[1]} + ${parts[2]}`;
    const label = isWhole
      ? equation(step >= SUMS_STEP ? amounts : figures)
      : words.label(Math.min(step, LINES_STEP));
    return {
      width: WIDTH,
      height: HEIGHT,
      label,
      content: svg`${terms}${signs(142, isWhole)}${signs(374, step >= SUMS_STEP)}`,
    };
  }
}
