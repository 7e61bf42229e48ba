import type { Drill } from "../../activities/practice/drill.js";
import { chooseSize, dealTiles, FREE_ORDERS, type Game, normalTiles } from "../../activities/tiles/game.js";
import { listFromAddress, listToAddress } from "../../ui/written.js";
import { patch, type Slice } from "../../ui/memo.js";
import type { State } from "../page.js";

export type Mode = "drill" | "free" | "puzzles";

/** Each exercise keeps its work under its own name, so that a look at another loses nothing. */
export interface Practice {
  mode: Mode;
  drills: Record<string, Drill>;
  /** The tiles in play, and what stands in the field for them. */
  tiles: string;
  typedTiles: string;
  games: Record<string, Game>;
  /** The sheet of puzzles, as the address or the user gave it, unchecked. */
  sheet?: { seed: string; level: string };
  /** What is typed into each sheet's puzzle, by the cell's index. */
  answers: Record<string, Record<number, string>>;
  /** The puzzle whose hint is showing, until more is typed. */
  hinted?: string | undefined;
}

export const practice: Slice<Practice> = {
  initial: { mode: "drill", drills: {}, tiles: normalTiles(3), typedTiles: "", games: {}, answers: {} },
  names: ["mode", "numbers", "seed", "level"],
  fromAddress(state, parameters) {
    const { practice, shell } = state;
    const [seed, level, numbers] = ["seed", "level", "numbers"].map((name) => parameters.get(name));
    if (seed || level)
      return { ...practice, mode: "puzzles", sheet: { seed: seed || "0", level: level || "1" } };
    if (parameters.get("mode") !== "free")
      return shell.tab === "practice" ? { ...practice, mode: "drill" } : practice;
    const list = listFromAddress(numbers ?? "");
    const order = FREE_ORDERS.find((order) => normalTiles(order) === list);
    const plain = chooseSize(state, order ?? 3);
    return { ...(order ? plain : dealTiles(plain, list)).practice, mode: "free" };
  },
  toAddress({ practice: { mode, tiles, sheet }, shell }) {
    if (shell.tab !== "practice" || mode === "drill") return {};
    return mode === "free"
      ? { mode, numbers: tiles === normalTiles(3) ? undefined : listToAddress(tiles) }
      : { ...sheet };
  },
  work: (own) => own,
};

/** `seed` is for the first look at the puzzles. */
export function chooseMode(state: State, mode: Mode, seed: string): State {
  const { sheet = mode === "puzzles" ? { seed, level: "1" } : undefined } = state.practice;
  return patch(state, "practice", { mode, sheet });
}
