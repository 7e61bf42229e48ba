import { patch, type Slice } from "../slice.js";
import type { State } from "../state.js";
import type { Drill } from "./drill.js";
import type { Game } from "./free-play.js";

export type Mode = "drill" | "free" | "puzzles";

/** Each exercise keeps its work under its own name, so that a look at another loses nothing. */
export interface Practice {
  mode: Mode;
  drills: Record<string, Drill>;
  freeOrder: number;
  games: Record<string, Game>;
  /** The sheet of puzzles, as the address or the user gave it, unchecked. */
  sheet?: { seed: string; level: string };
  /** What is typed into each sheet's puzzle, by the cell's index. */
  answers: Record<string, Record<number, string>>;
}

export const FREE_ORDERS = [3, 4];

export function tilesOf(order: number): number[] {
  return Array.from({ length: order ** 2 }, (_, index) => index + 1);
}

export const practice: Slice<Practice> = {
  initial: { mode: "drill", drills: {}, freeOrder: 3, games: {}, answers: {} },
  names: ["mode", "numbers", "seed", "level"],
  fromAddress({ practice, shell }, parameters) {
    const [seed, level, numbers] = ["seed", "level", "numbers"].map((name) => parameters.get(name));
    if (seed || level)
      return { ...practice, mode: "puzzles", sheet: { seed: seed || "0", level: level || "1" } };
    if (parameters.get("mode") !== "free")
      return shell.tab === "practice" ? { ...practice, mode: "drill" } : practice;
    const freeOrder = FREE_ORDERS.find((order) => tilesOf(order).join() === numbers) ?? 3;
    return { ...practice, mode: "free", freeOrder };
  },
  toAddress({ practice: { mode, freeOrder, sheet }, shell }) {
    if (shell.tab !== "practice" || mode === "drill") return {};
    return mode === "free"
      ? { mode, numbers: freeOrder === 3 ? undefined : tilesOf(freeOrder).join() }
      : { ...sheet };
  },
  work: (own) => own,
};

/** `seed` is for the first look at the puzzles. */
export function chooseMode(state: State, mode: Mode, seed: string): State {
  const { sheet = mode === "puzzles" ? { seed, level: "1" } : undefined } = state.practice;
  return patch(state, "practice", { mode, sheet });
}
