// The address holds the moment on screen, so that a reload or a link shows it again.

import { addressAttributes, addressParameters, applyAttributes } from "../element/address.js";
import { attributesOf, OPTION_NAMES, OPTIONS, type OptionName } from "../element/options.js";
import { resolve } from "../element/settings.js";
import { attempt, MagicSquareError } from "../engine/error.js";
import { languageOf } from "../locales/words.js";
import { type Page, TABS } from "./page.js";

/** Safari throws past 100 changes in 30 seconds. */
const SHORTEST_INTERVAL = 520;

/** For these the player knows better than the attribute. */
const LIVE_OPTIONS = ["order", "step", "speed", "autoplay"];

/** The names in the address that are not the element's. */
export const PAGE_NAMES = ["tab", "seed", "level"];

export interface Problem {
  error: MagicSquareError;
  /** The order that was asked for, if that is what was wrong. */
  order?: string;
}

/** Opens the address's tab and puzzle. A seed with no tab means Practice. */
export function followTab(page: Page): void {
  const parameters = addressParameters();
  const [tab, seed, level] = PAGE_NAMES.map((name) => parameters.get(name));
  const puzzle = seed || level ? { seed: seed || "0", level: level || "1" } : undefined;
  page.setPuzzle(puzzle);
  page.openTab(TABS.find((name) => name === tab) ?? (puzzle ? "practice" : "learn"));
}

/** Gives the square the address's options, without the bad ones. A bad order leaves the square as it is. */
export function followAddress(square: HTMLElement): Problem | undefined {
  const attributes = addressAttributes();
  attributes.lang = languageOf(attributes.lang || square.lang || navigator.language);
  let problem: Problem | undefined;
  for (;;) {
    const error = attempt(() => resolve(attributes));
    if (!(error instanceof MagicSquareError)) {
      applyAttributes(square, attributes);
      return problem;
    }
    const name = (error.code === "wrong-method" ? "method" : error.details.name) as OptionName | undefined;
    if (!name) {
      square.lang = attributes.lang;
      return { error, order: attributes.order ?? "" };
    }
    problem ??= { error };
    delete attributes[name];
  }
}

/** The options that show what is on screen now. */
export function currentParameters(page: Page): URLSearchParams {
  const { step, speed, lesson } = page.player;
  const parameters = new URLSearchParams({ order: String(lesson.square.order), step: String(step) });
  for (const [name, value] of Object.entries(attributesOf(page.square))) {
    if (LIVE_OPTIONS.includes(name)) continue;
    parameters.set(name, OPTIONS[name as OptionName] === "flag" ? "1" : value);
  }
  if (speed !== 1) parameters.set("speed", String(speed));
  if (page.tab !== "learn") parameters.set("tab", page.tab);
  if (page.tab === "practice")
    for (const [name, value] of Object.entries(page.puzzle ?? {})) parameters.set(name, value);
  return parameters;
}

export function keepAddress(page: Page): void {
  let waiting = false;
  let due = false;
  let written = "";

  const write = () => {
    waiting = due;
    if (!due) return;
    // An address that the user has just typed must be followed first, not overwritten.
    if (written === location.hash) {
      const url = new URL(location.href);
      // Left in the query, an option that is back at its default would return on reload.
      for (const name of [...OPTION_NAMES, ...PAGE_NAMES])
        if (url.searchParams.has(name)) url.searchParams.delete(name);
      url.hash = String(currentParameters(page));
      history.replaceState(history.state, "", url);
      written = location.hash;
      due = false;
    }
    setTimeout(write, SHORTEST_INTERVAL);
  };
  const request = () => {
    due = true;
    if (!waiting) setTimeout(write);
    waiting = true;
  };
  const adopt = () => {
    written = location.hash;
    request();
  };
  adopt();
  addEventListener("hashchange", adopt);
  page.watch(() => [String(currentParameters(page))], request);
}
