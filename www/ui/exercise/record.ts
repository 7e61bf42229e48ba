// What has happened in an exercise. A record only grows, so neither Undo nor Start again takes back a miss.

import * as v from "valibot";
import { COUNT } from "../stored.js";

export const ENTRY = v.object({
  /** A miss and a hint each cost one fault. What is `told` costs nothing. */
  kind: v.picklist(["miss", "hint", "told", "solution", "finish"]),
  attempt: COUNT,
  /** What it is about, such as a step. An attempt has one entry for each, so one hint pressed twice costs one. */
  at: v.optional(v.string()),
});
export type Entry = v.InferOutput<typeof ENTRY>;

export function withEntry(record: Entry[], entry: Entry): Entry[] {
  const isKnown = record.some(({ attempt, at }) => at && at === entry.at && attempt === entry.attempt);
  return isKnown ? record : [...record, entry];
}

export function finishesIn(record: Entry[]): Entry[] {
  return record.filter(({ kind }) => kind === "finish");
}

/**
 * How an attempt stands if it is finished now. `earnedAfter` says how much is right after so many faults.
 * A finish is new unless this attempt has had one, or an earlier one was at the same thing.
 */
export function resultOf(
  record: Entry[],
  { attempt, at }: Omit<Entry, "kind">,
  earnedAfter: (faults: number) => number,
): { earned: number; score: number; isNew: boolean } {
  const kinds = record.filter((entry) => entry.attempt === attempt).map(({ kind }) => kind);
  const faults = kinds.filter((kind) => kind === "miss" || kind === "hint").length;
  const earned = kinds.includes("solution") ? 0 : Math.max(0, earnedAfter(faults));
  return {
    earned,
    score: earned && earned / (earned + faults),
    isNew: !finishesIn(record).some((finish) => finish.attempt === attempt || (at && finish.at === at)),
  };
}

/** Format 1 only counted the misses. No reader has made more than these. */
export function countedMisses(count: number, attempt: number): Entry[] {
  return Array(Math.min(count, 1000)).fill({ kind: "miss", attempt });
}
