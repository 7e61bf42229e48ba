import type { Player } from "./player.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

type Action = (player: Player) => void;

const faster: Action = (player) =>
  player.setSpeed(SPEEDS.find((speed) => speed > player.speed) ?? player.speed);
const slower: Action = (player) =>
  player.setSpeed(SPEEDS.filter((speed) => speed < player.speed).pop() ?? player.speed);

const ACTIONS: Record<string, Action> = {
  " ": (player) => player.toggle(),
  ArrowRight: (player) => player.next(),
  ArrowLeft: (player) => player.previous(),
  "Shift+ArrowRight": (player) => player.nextPhase(),
  "Shift+ArrowLeft": (player) => player.previousPhase(),
  Home: (player) => player.seek(player.start),
  End: (player) => player.seek(player.end),
  PageDown: (player) => player.clickOn(),
  PageUp: (player) => player.clickBack(),
  "+": faster,
  "=": faster,
  "-": slower,
};

/** Whether the focused control has a use of its own for this key. A clicker's keys are never its. */
function belongsToControl({ key }: KeyboardEvent, control: Element): boolean {
  if (key.startsWith("Page")) return false;
  return control.matches(
    key === " " ? "input, select, textarea, button, summary" : "input[type=text], select, textarea",
  );
}

/** What a key does to a player, if anything. A key that does something is kept from the page around. */
export function claimKey(event: KeyboardEvent): Action | undefined {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const action = (event.shiftKey && ACTIONS[`Shift+${event.key}`]) || ACTIONS[event.key];
  const [target] = event.composedPath();
  if (!action || (target instanceof Element && belongsToControl(event, target))) return undefined;
  event.preventDefault();
  event.stopPropagation();
  return action;
}

export const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
