import { button, html, setAttributes } from "../view/dom.js";
import type { Page } from "./page.js";

/** A button for each method that builds the order, where there is more than one. */
export function methodChoice(page: Page): HTMLElement {
  const row = html("div", { class: "row methods", role: "group" });
  // The buttons outlive a choice, so that the one pressed keeps the focus.
  page.watch(
    () => [page.lesson.methods.join(), page.words],
    () => {
      const { methods } = page.lesson;
      setAttributes(row, { "aria-label": page.labels.method, hidden: methods.length < 2 });
      const buttons = methods.map((method) => {
        const choose = () => {
          // Pressing may have ended the typing of another order, with other methods.
          const { square, methods } = page.lesson;
          if (method !== square.method && methods.includes(method)) page.startLesson(square.order, method);
        };
        return button({ class: "chip", value: method }, choose, page.words.method(method).short);
      });
      row.replaceChildren(...buttons);
    },
  );
  page.watch(
    () => [page.lesson, page.words],
    () => {
      for (const choice of row.querySelectorAll("button"))
        setAttributes(choice, { "aria-pressed": String(choice.value === page.lesson.square.method) });
    },
  );
  return row;
}
