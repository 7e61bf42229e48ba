// The viewer that plays a solution, as a part of a view. The state leads, and hears where the player goes.

import { AsyncDirective, directive } from "lit-html/async-directive.js";
import type { Solution } from "../../activities/check/question.js";
import { followPlayer } from "./solving.js";
import type { AnyLesson } from "../../engine/lesson.js";
import type { AllWords } from "../../locales/all.js";
import { act } from "../../page/store.js";
import { COMMANDS, type Command } from "../../view/player/keys.js";
import { Viewer } from "../../view/viewer.js";
import { narratorFor } from "./narration.js";

interface Playing {
  solution: Solution;
  step: number;
  words: AllWords;
  /** A dialog or a blank screen is in front of it. */
  covered: boolean;
}

/** A letter stays in the corner of its cell once the number is there. */
function withLetters({ lesson, worked: { script } }: Solution): AnyLesson {
  return {
    ...lesson,
    scene(window, view) {
      const scene = lesson.scene(window, view);
      const notes = scene.cells.map((cells, row) =>
        cells.map((shown, column) => {
          const name = script.cells[(window.row + row) * script.order + window.column + column]?.name;
          return name && name !== shown ? name : undefined;
        }),
      );
      return { ...scene, notes };
    },
  };
}

let onShow: Viewer | undefined;

class SolutionPart extends AsyncDirective {
  private viewer: Viewer | undefined;
  private shown: Playing | undefined;

  render(playing: Playing): HTMLElement[] {
    const { solution, step, words, covered } = playing;
    const before = this.shown;
    this.shown = playing;
    this.viewer ??= this.start(words);
    const { viewer } = this;
    if (solution !== before?.solution) viewer.load(withLetters(solution)).step = step;
    else if (step !== viewer.player?.step) viewer.player?.seek(step);
    if (solution !== before?.solution || words !== before.words)
      viewer.restyle({ words, narrator: narratorFor(solution.worked, words) });
    if (covered && viewer.player?.playing) viewer.player.pause();
    return [viewer.board.element, viewer.controls, viewer.caption.element];
  }

  private start(words: AllWords): Viewer {
    const viewer = new Viewer({ words, sums: "total", base: 1, path: false });
    viewer.listeners.add(() => act(followPlayer, viewer.player?.step ?? 0, viewer.board.view));
    viewer.connect(true);
    viewer.wake(true);
    onShow = viewer;
    return viewer;
  }

  protected override disconnected(): void {
    this.viewer?.listeners.clear();
    this.viewer?.connect(false);
    this.viewer?.wake(false);
    if (onShow === this.viewer) onShow = undefined;
  }
}

export const solutionPlayer = directive(SolutionPart);

export function commandSolution(command: Command): void {
  if (onShow?.player) COMMANDS[command](onShow.player);
}

/** The button that opened it has gone, and on a phone it stood below the square. */
export function goToSolution(): void {
  onShow?.board.element.focus({ preventScroll: true });
  onShow?.board.element.scrollIntoView({ block: "start" });
}
