// Holds the state. An action replaces it, and whatever follows it is told at once.

import type { State } from "./page.js";

export type Action<Rest extends unknown[] = []> = (state: State, ...rest: Rest) => State;
/** At the start there is no `before`. */
export type Follower = (state: State, before: State | undefined) => void;

let state: State;
let told: State | undefined;
let telling = false;
let followers: Follower[] = [];

export function startStore(first: State, ...all: Follower[]): void {
  followers = all;
  act(() => first);
}

export function currentState(): State {
  return state;
}

export function act<Rest extends unknown[]>(action: Action<Rest>, ...rest: Rest): void {
  state = action(state, ...rest);
  // Drawing can itself cause an action, as when a focused field goes. That one waits its turn.
  if (telling) return;
  telling = true;
  try {
    while (told !== state) {
      const before = told;
      told = state;
      for (const follow of followers) follow(told, before);
    }
  } finally {
    telling = false;
  }
}

/** An event listener that does an action. */
export function does<Rest extends unknown[]>(action: Action<Rest>, ...rest: Rest): () => void {
  return () => act(action, ...rest);
}

/** A listener that hands an action the value of its field. */
export function takesValue(action: Action<[string]>): (event: Event) => void {
  return ({ target }) => act(action, (target as HTMLInputElement).value);
}
