// The controls under Check's verdict. Each is there only where it applies.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Turn } from "../../engine/compare.js";
import { type Judged, withOtherOrder } from "../../engine/own-square.js";
import type { AllWords } from "../../locales/all.js";
import { type Choices, chip, menu, select, withValue } from "../../ui/controls.js";
import type { Solving } from "../../ui/solution/solving.js";
import { times } from "../../view/math.js";
import { isEmpty } from "./verdict.js";
import type { Work } from "./work.js";

export interface Tools {
  square: Judged | undefined;
  /** One for each square in the text. */
  titles: (string | undefined)[];
  work: Work;
  solving: Solving;
  change(changes: Partial<Work>, gesture?: string): void;
  chooseSquare(index: number): void;
  /** Makes the answers a part of the square. */
  keepAnswers(): void;
  turn(turn: Turn): void;
}

export function quietOffer(id: string, sentence: string, label: string, onClick: () => void): TemplateResult {
  return html`<p id=${id}>${sentence} <button type="button" @click=${onClick}>${label}</button></p>`;
}

function clueFields({ work, change }: Tools, square: Judged, { solve }: AllWords): TemplateResult {
  const count = square.order ** 2;
  // A space keeps the text's own sum from coming back into a field that was emptied.
  const enter = (name: "sum" | "numbers", typed: string) =>
    change({ [name]: typed || (name === "sum" && square.namedSum ? " " : "") }, name);
  const field = (
    name: "sum" | "numbers",
    placeholder: string,
  ) => html`<label class=${name}>${solve.labels[name]}<input
    id="solve-${name}" type="text" class="chip" autocomplete="off" spellcheck="false" placeholder=${placeholder}
    .value=${live(work[name].trimStart())} @input=${withValue((typed) => enter(name, typed))}></label>`;
  const holdToNormal = () => change({ numbers: times(count, (index) => index + 1).join(" ") });
  return html`<div class="row clues">
    ${field("sum", solve.labels.unknown)}
    <div class="list">${field("numbers", solve.labels.anyNumbers)} ${chip(solve.oneTo(count), holdToNormal)}</div>
  </div>`;
}

function solveTools(tools: Tools, square: Judged, words: AllWords): unknown {
  const { solving, work } = tools;
  const { labels, turnNames } = words.solve;
  const { offer, zeros, always, isList } = square;
  const hasClues = Boolean(work.sum || work.numbers);
  if (!hasClues && isEmpty(square)) return nothing;
  const switchZeros = () => tools.change({ zeros: zeros === "blank" ? "number" : "blank" });
  return html`<div id="solve">
    <div class="row">
      ${offer === "solve" && !always ? [solving.hintButton(), solving.solutionButton(labels.solution)] : nothing}
      ${always ? solving.solutionButton(labels.tryValue) : nothing}
      ${square.solved && square.answered.length > 0 ? chip(labels.keep, tools.keepAnswers) : nothing}
      ${offer === "arrange" ? solving.solutionButton(labels.arrange) : nothing}
      ${square.order > 1 && !isList ? menu("turn", labels.turn, Object.entries(turnNames), (turn) => tools.turn(turn as Turn)) : nothing}
      ${zeros && !isList ? chip(words.check.zeroIsNumber, switchZeros, zeros === "number") : nothing}
    </div>
    <div class="row">${solving.proofButtons(solving.hint(square)?.proofs)}</div>
    ${offer === "solve" || hasClues ? clueFields(tools, square, words) : nothing}
  </div>`;
}

export function toolsView(tools: Tools, words: AllWords): TemplateResult {
  const { square, titles, work } = tools;
  const { check } = words;
  const squares: Choices = titles.map((title, index) => [
    `${index}`,
    title ?? check.compare.table.numbered(index + 1),
  ]);
  const chooser = select(check.chooseSquare, squares, `${work.index}`, (index) =>
    tools.chooseSquare(Number(index)),
  );
  const toOtherOrder = () => tools.change({ text: withOtherOrder(work.text, work.index), zeros: undefined });
  const otherOrder = square?.otherOrder;
  return html`${titles.length > 1 ? html`<div class="row">${chooser}</div>` : nothing}
    ${otherOrder ? quietOffer("other-order", check.mayBePadding(square.order, otherOrder), check.readAs(otherOrder), toOtherOrder) : nothing}
    ${square && solveTools(tools, square, words)}`;
}
