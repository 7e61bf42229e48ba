import { decimal } from "../../element/options.js";
import { construct } from "../../engine/construction.js";
import { attempt, MagicSquareError } from "../../engine/error.js";
import { firstForSum } from "../../engine/exercises.js";
import { html } from "../../view/dom.js";
import { showDialog } from "../dialog.js";
import { byId, type Page } from "../page.js";

/** A whole number as typed, on a Chinese keyboard too; else NaN. */
function whole({ value }: HTMLInputElement): number {
  const number = decimal(value.normalize("NFKC").replace("−", "-"));
  return Number.isSafeInteger(number) ? number : Number.NaN;
}

function open(page: Page): void {
  page.openTab("learn");
  const { square, lesson } = page;
  const { order, constant } = lesson.square;
  const words = page.pageWords.numbers;
  const problem = html("p", { class: "problem", role: "alert" });

  /** Each returns what was wrong, if anything was. */
  const use = (first: number, increment: number) => {
    if (attempt(() => construct(order, { first, increment })) instanceof MagicSquareError) return words.bad;
    const { step } = page.player;
    Object.assign(square, {
      first: first === 1 ? null : first,
      increment: increment === 1 ? null : increment,
    });
    page.player.step = step;
    page.widget.viewer.restyle();
    return "";
  };
  const reach = (sum: number) => {
    if (Number.isNaN(sum)) return words.badSum;
    const found = firstForSum(order, sum);
    return "first" in found ? use(found.first, 1) : words.unreachable(order, sum, found.nearest);
  };

  const field = (value: number | bigint) =>
    html("input", { type: "text", class: "chip", autocomplete: "off", value: String(value) });
  const form = (title: string, fields: [string, HTMLInputElement][], apply: () => string) => {
    const labels = fields.map(([label, input]) => html("label", {}, label, input));
    const element = html(
      "form",
      {},
      html("h3", {}, title),
      html("div", { class: "row" }, ...labels, html("button", { class: "chip" }, words.use)),
    );
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      problem.textContent = apply();
      if (!problem.textContent) dialog.close();
    });
    return element;
  };
  const [first, increment, sum] = [field(lesson.first), field(lesson.increment), field(constant)];
  const dialog = showDialog(
    page,
    page.pageWords.labels.otherNumbers,
    form(
      words.byRun,
      [
        [words.first, first],
        [words.increment, increment],
      ],
      () => use(whole(first), whole(increment)),
    ),
    form(words.bySum, [[words.sum, sum]], () => reach(whole(sum))),
    problem,
  );
}

export function mountOtherNumbers(page: Page): void {
  byId("other-numbers").addEventListener("click", () => open(page));
}
