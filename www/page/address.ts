// Keeps the browser's address equal to the state's, and follows one that the user has changed.

import { addressParameters } from "../ui/square/address.js";
import { ADDRESS_NAMES, addressOf, followAddress, type State } from "./page.js";
import { type Action, act, currentState } from "./store.js";

/** Safari throws past 100 changes in 30 seconds. */
const SHORTEST_INTERVAL = 520;

let written = "";
let timer = 0;

/** The user has just changed it, and it must be followed before it is overwritten. */
export function addressIsNew(): boolean {
  return location.hash !== written;
}

function write(how: "replaceState" | "pushState"): boolean {
  const url = new URL(location.href);
  // Left in the query, an option that is back at its default would return on reload.
  for (const name of ADDRESS_NAMES) if (url.searchParams.has(name)) url.searchParams.delete(name);
  url.hash = String(addressOf(currentState()));
  if (addressIsNew() || url.href === location.href) return false;
  history[how](history.state, "", url);
  written = location.hash;
  return true;
}

function writeAndRest(): void {
  timer = write("replaceState") ? setTimeout(writeAndRest, SHORTEST_INTERVAL) : 0;
}

export function keepAddress(_: State, before: State | undefined): void {
  if (!before) {
    written = location.hash;
    addEventListener("hashchange", () => {
      written = location.hash;
      act(followAddress, addressParameters());
    });
  }
  if (!timer) timer = setTimeout(writeAndRest);
}

/** Does an action as a link is followed, so that Back undoes it. */
export function visit<Rest extends unknown[]>(action: Action<Rest>, ...rest: Rest): void {
  write("replaceState");
  act(action, ...rest);
  write("pushState");
}
