// Free play's work as format 1 stored it.

import * as v from "valibot";
import type { Migrated } from "../../ui/exercise/exercise.js";
import { countedMisses, type Entry } from "../../ui/exercise/record.js";
import { COUNT } from "../../ui/stored.js";
import { GAME, type Game, LAID } from "./game.js";

const ASKED = v.optional(v.boolean());
const OLD_GAME = v.object({
  ...GAME.entries,
  found: v.array(LAID),
  misses: COUNT,
  askedSum: ASKED,
  askedCount: ASKED,
});

export function migrateGames(stored: unknown): Migrated<Game>[] {
  const { games } = v.parse(v.object({ games: v.record(v.string(), OLD_GAME) }), stored);
  return Object.entries(games).map(([name, { found, misses, askedSum, askedCount, ...game }]) => {
    // While the last square found still lay on the board, the misses were those on the way to it.
    const isJustFound = String(game.laid) === String(found[found.length - 1]);
    const record: Entry[] = [
      ...found.map((laid, attempt) => ({ kind: "finish" as const, attempt, at: String(laid) })),
      ...countedMisses(misses, found.length - Number(isJustFound)),
    ];
    if (askedSum) record.push({ kind: "hint", attempt: 0, at: "sum" });
    if (askedCount) record.push({ kind: "told", attempt: 0, at: "count" });
    return [name, game, record];
  });
}
