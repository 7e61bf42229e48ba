// Unfinished work outlives a reload, in the tab's own storage.

import { addressParameters } from "../ui/square/address.js";
import { addressIsNew } from "./address.js";
import { addressOf, followAddress, initialState, type State, workOf } from "./page.js";
import { currentState } from "./store.js";

/** A change to the shape of the work needs a new name. */
const KEY = "magic-square-work-1";

interface Session {
  work?: ReturnType<typeof workOf>;
  /** The address bar may be half a second behind this. */
  address?: string;
}

function load(): Session {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

function save(): void {
  const state = currentState();
  const address = addressIsNew() ? undefined : String(addressOf(state));
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ work: workOf(state), address } satisfies Session));
  } catch {
    // Storage is refused or full, and the page does without.
  }
}

/** The state that the page opens with. */
export function openSession(): State {
  addEventListener("pagehide", save);
  // A phone may discard a hidden page without another word.
  document.addEventListener("visibilitychange", save);
  const { work, address } = load();
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const parameters =
    address && arrival?.type === "reload" ? new Map(new URLSearchParams(address)) : addressParameters();
  return followAddress(initialState(work), parameters);
}
