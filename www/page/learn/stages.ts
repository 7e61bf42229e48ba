import { stageTitle } from "../../view/caption/narration.js";
import { button, html, setAttributes } from "../../view/dom.js";
import { byId, type Page } from "../page.js";
import { keepInView } from "./scrolling.js";

/** The method's stages. A click goes to the start of one, or shows its figure. */
export function mountStages(page: Page): void {
  const { square } = page;
  let entries: { item: HTMLElement; go: HTMLElement; figure: HTMLElement; tick: HTMLElement }[] = [];

  page.watch(
    () => [page.lesson, page.words],
    () => {
      const { lesson, words, pageWords } = page;
      entries = lesson.stages.map((stage) => {
        const { number } = stage;
        const tick = html("span", { class: "done", role: "img", "aria-label": pageWords.labels.done }, "✓");
        const title = stageTitle(lesson, stage, words);
        const visit = () => {
          for (const name of ["stage", "from", "to"]) square.removeAttribute(name);
          // Pressing may have ended the typing of another order, with other stages.
          page.player.introduce(page.lesson.stages[number - 1]?.start ?? 0);
        };
        const toggleFigure = () => {
          square.stage = square.stage === number || number > page.lesson.stages.length ? null : number;
        };
        const go = button(
          { class: "go" },
          visit,
          html("span", { class: "number" }, String(number)),
          html("span", {}, title, tick),
        );
        const figure = button(
          { class: "figure", "aria-label": pageWords.figureOf(number) },
          toggleFigure,
          pageWords.labels.figure,
        );
        return { item: html("li", {}, go, figure), go, figure, tick };
      });
      byId("stages").replaceChildren(...entries.map(({ item }) => item));
    },
  );

  page.watch(
    () => [entries, page.player.step, page.widget.viewer.landed, square.stage],
    () => {
      const reached = square.stage ? undefined : Math.min(page.player.step, page.widget.viewer.landed);
      for (const [index, { go, figure, tick }] of entries.entries()) {
        const { number, start, end } = page.lesson.stages[index] ?? { number: 0, start: 0, end: 0 };
        const current = reached === undefined ? number === square.stage : start <= reached && reached < end;
        // Measuring forces a layout, which a frame of play cannot spare.
        if (current && !go.hasAttribute("aria-current")) keepInView(byId("stages"), [go]);
        setAttributes(go, { "aria-current": current && "step" });
        setAttributes(figure, { "aria-pressed": String(number === square.stage) });
        tick.hidden = reached === undefined || reached < end;
      }
    },
  );
}
