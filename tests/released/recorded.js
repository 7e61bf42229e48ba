// What commits 1a75728 and ce267eb gave. Programs and saved links depend on it, so these records are never updated.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export function assertRecorded(file, key, found) {
  const record = JSON.parse(readFileSync(new URL(`../data/released/${file}.json`, import.meta.url), "utf8"));
  assert.deepEqual(found, record[key], key);
}
