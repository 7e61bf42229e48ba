// The page asks this before Program's own code has loaded.

import type { Work } from "./work.js";

/** Whether some stored work is Program's, with a file or a text in it. */
export function hasOutputs(stored: unknown): boolean {
  const { files, pasted } = (stored ?? {}) as Partial<Work>;
  return Boolean(files?.length || pasted?.text);
}
