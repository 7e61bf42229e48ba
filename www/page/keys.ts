// Keys work with nothing focused, as a clicker needs.

import { openSolution } from "../ui/solution/solving.js";
import { commandSolution } from "../ui/solution/player.js";
import { type Command, commandFor } from "../view/player/keys.js";
import { mainSquare } from "../activities/learn/host.js";
import { goOnFromFigure, toggleFigure } from "../activities/learn/learn.js";
import { blankScreen, present } from "./shell.js";
import type { State } from "./page.js";
import { act, currentState } from "./store.js";

/** Clickers send these, where they do not send PageUp and PageDown. */
const CLICKER_ARROWS: Record<string, Command> = {
  ArrowUp: "clickBack",
  ArrowLeft: "clickBack",
  ArrowDown: "clickOn",
  ArrowRight: "clickOn",
};
const BLANKING_KEYS = ["b", "B", "."];
/** A field, a board that takes input, a window that the arrows move, and a dialog. */
const KEEPS_ITS_KEYS = "textarea, input[type=text], [role=grid] *, [data-windowed], dialog, dialog *";

function hasLesson(state: State): boolean {
  return state.shell.tab === "learn" || (state.shell.tab === "check" && openSolution(state) !== undefined);
}

function run(command: Command): void {
  if (currentState().shell.tab === "check") {
    commandSolution(command);
    return;
  }
  if (command !== "faster" && command !== "slower") act(goOnFromFigure);
  mainSquare().act(command);
}

/** It hears a key before any control does, so that it matters not what was clicked last. */
function presenterKey(event: KeyboardEvent): void {
  const { presenting, blank } = currentState().shell;
  const { key } = event;
  if (!presenting || event.ctrlKey || event.metaKey || event.altKey) return;
  const free = !(event.composedPath()[0] as Element).matches?.(KEEPS_ITS_KEYS);
  const command = free && hasLesson(currentState()) && !event.shiftKey ? CLICKER_ARROWS[key] : undefined;
  if (blank) act(blankScreen, false);
  else if (free && BLANKING_KEYS.includes(key)) act(blankScreen, true);
  else if (command) run(command);
  // A clicker's start button sends F5.
  else if (key !== "F5") return;
  event.preventDefault();
  event.stopPropagation();
}

function lessonKey(event: KeyboardEvent): void {
  const { shell, learn } = currentState();
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape" && shell.presenting) act(present, false);
  if (!hasLesson(currentState())) return;
  if (event.key === "Escape" && learn.options.stage) act(toggleFigure, Number(learn.options.stage));
  const command = commandFor(event);
  if (command) run(command);
}

/** What a mouse or a finger has pressed gives up the focus, or Space would press it again. */
function releaseFocus(event: MouseEvent): void {
  if (event.detail === 0) return;
  // The element passes the focus on to its square. A window there would take the clicker's arrows.
  const pressed = event.composedPath()[0] as Element;
  if (
    currentState().shell.presenting &&
    mainSquare().matches(":focus") &&
    !pressed.closest("[part=grid], select")
  )
    mainSquare().blur();
  setTimeout(() => {
    const focused = document.activeElement as HTMLElement | null;
    if (focused?.matches("button:not([data-line]), [type=checkbox], summary") && !focused.closest("dialog"))
      focused.blur();
  });
}

export function listenForKeys(): void {
  document.addEventListener("keydown", presenterKey, true);
  document.addEventListener("keydown", lessonKey);
  document.addEventListener("click", releaseFocus);
}
