// The plans that are kept on this computer, each as its link. An entry for each keeps two tabs from overwriting each other.

import { randomId } from "./plan.js";

const PREFIX = "magic-square-lesson-";
const COMPUTER = "magic-square-computer";

/** Where the browser refuses storage or it is full, there is no result. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export class Shelf {
  /** Names this computer in a revision. It is stored with the first plan. */
  readonly computer = withStorage((storage) => storage.getItem(COMPUTER)) ?? randomId().slice(0, 4);

  get links(): string[] {
    const entries = withStorage((storage) => Object.entries<string>(storage)) ?? [];
    return entries.flatMap(([key, link]) => (key.startsWith(PREFIX) ? [link] : []));
  }

  get(id: string): string | undefined {
    return withStorage((storage) => storage.getItem(PREFIX + id)) ?? undefined;
  }

  /** Returns whether it is kept. */
  put(id: string, link: string): boolean {
    withStorage((storage) => {
      storage.setItem(PREFIX + id, link);
      storage.setItem(COMPUTER, this.computer);
    });
    return this.get(id) === link;
  }

  remove(id: string): void {
    withStorage((storage) => storage.removeItem(PREFIX + id));
  }

  /** Hears of a plan that another tab has changed, or has deleted: then there is no link. */
  watch(onChange: (id: string, link: string | undefined) => void): void {
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(PREFIX)) onChange(key.slice(PREFIX.length), newValue ?? undefined);
    });
  }
}
