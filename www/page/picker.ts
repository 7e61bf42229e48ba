import { attempt, MagicSquareError } from "../engine/error.js";
import { createLesson } from "../engine/lesson.js";
import { wordError } from "../locales/index.js";
import { button, html, setAttributes, svg } from "../view/dom.js";
import type { Problem } from "./address.js";
import { copyFrom } from "./clipboard.js";
import { byId, type Page } from "./page.js";

const PRESETS = [3, 4, 5, 6, 8, 10];

/** The top row and the left column share a, so b must equal c. */
function orderTwoProof([equation, conclusion]: [string, string]): SVGElement {
  const text = (x: number, y: number, content: string, name = "") =>
    svg("text", { x, y, class: name }, content);
  return svg(
    "svg",
    { class: "proof", viewBox: "0 0 240 84", role: "img", "aria-label": `${equation}, ${conclusion}` },
    svg("rect", { class: "lit", x: 2, y: 2, width: 80, height: 40 }),
    svg("rect", { class: "pointed", x: 2, y: 2, width: 40, height: 80 }),
    svg("path", { class: "edge", fill: "none", d: "M2 2h80v80H2zM42 2v80M2 42h80" }),
    ...[text(22, 28, "a"), text(62, 28, "b", "twin"), text(22, 68, "c", "twin"), text(62, 68, "d")],
    ...[text(165, 34, equation), text(165, 62, conclusion, "twin")],
  );
}

/** Returns a function that shows a problem beside the field. */
export function mountPicker(page: Page): (problem: Problem | undefined) => void {
  const field = byId<HTMLInputElement>("order");
  const copy = byId("copy");
  let message: (() => (Node | string)[]) | undefined;

  const say = (next: typeof message, invalid = false) => {
    message = next;
    byId("problem").replaceChildren(...(message?.() ?? []));
    setAttributes(field, { "aria-invalid": invalid && "true" });
  };
  const complain = (problem: Problem | undefined) => {
    if (!problem) return say(undefined);
    const { error, order } = problem;
    if (order !== undefined) field.value = order;
    const proof = () => (error.code === "no-such-square" ? [orderTwoProof(page.pageWords.orderTwo)] : []);
    say(() => [html("p", {}, wordError(error, page.words)), ...proof()], order !== undefined);
  };
  const showOrder = () => {
    const { order } = page.lesson.square;
    field.value = String(order);
    byId("picker").classList.toggle("long-order", field.value.length > 4);
    for (const [index, preset] of presets.entries())
      setAttributes(preset, { "aria-pressed": String(PRESETS[index] === order) });
    say(undefined);
  };
  const choose = (typed: string) => {
    const { first, increment } = page.square;
    const lesson = attempt(() => createLesson(typed, { first, increment }));
    if (lesson instanceof MagicSquareError) return complain({ error: lesson, order: typed });
    if (lesson.square.order === page.square.order) return showOrder();
    const kept = lesson.methods.find((method) => method === page.square.getAttribute("method"));
    page.startLesson(lesson.square.order, kept);
  };

  const presets = PRESETS.map((order) =>
    button({ class: "chip" }, () => choose(String(order)), String(order)),
  );
  byId("presets").append(...presets);
  const submit = () => (field.value.trim() ? choose(field.value) : showOrder());
  field.addEventListener("focus", () => field.select());
  // A phone's number pad has no Enter, so leaving the field counts too. If it is left by pressing a
  // button, the new layout waits for the release: the button must not move from under the pointer.
  let pressing = false;
  document.addEventListener(
    "mousedown",
    () => {
      pressing = true;
    },
    true,
  );
  document.addEventListener(
    "mouseup",
    () => {
      pressing = false;
    },
    true,
  );
  field.addEventListener("change", () =>
    pressing ? document.addEventListener("mouseup", submit, { once: true }) : submit(),
  );
  byId("picker").addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
    // The keys are for the lesson now.
    if (!field.hasAttribute("aria-invalid") && page.tab === "learn") field.blur();
  });

  copy.addEventListener("click", () => {
    const text = attempt(() => page.lesson.square.toText("tsv"));
    if (text instanceof MagicSquareError)
      say(() => [html("p", {}, page.pageWords.tooLargeToCopy(Number(text.details.limit)))]);
    else copyFrom(copy, text, page);
  });

  page.watch(() => [page.lesson], showOrder);
  page.watch(
    () => [page.words],
    () => {
      field.placeholder = page.pageWords.labels.anyOrder;
      copy.title = page.pageWords.labels.copyHint;
      say(message, field.hasAttribute("aria-invalid"));
    },
  );
  return complain;
}
