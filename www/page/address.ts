// The address names an activity and its options.

import { addressParameters } from "../ui/square/address.js";
import { OPTION_NAMES } from "../ui/square/options.js";
import { type ActivityName, ATTRIBUTES, isShow, type Options, pick } from "../ui/tags.js";

export const TABS = ["learn", "practice", "check", "program"] as const;
export type Tab = (typeof TABS)[number];

/** Safari throws past 100 changes in 30 seconds. */
const SHORTEST_INTERVAL = 520;
const NAMES = [
  ...OPTION_NAMES,
  ...Object.values(ATTRIBUTES).flat(),
  "tab",
  "mode",
  "code",
  "why",
  "solution",
  "example",
  "show",
  "date",
  "lesson",
  "scene",
];

export function tabOf(name: ActivityName): Tab {
  if (isShow(name)) return name === "birthday" ? "check" : "learn";
  return name === "tiles" || name === "puzzle" ? "practice" : name;
}

export function currentAddress(): Options {
  return Object.fromEntries(addressParameters());
}

export function optionsIn(address: string): Options {
  return Object.fromEntries(new URLSearchParams(address));
}

/** The link of the plan that a one-file page was downloaded with. */
export function packedPlan(): string | undefined {
  return document.querySelector<HTMLMetaElement>("meta[name=lesson]")?.content;
}

export function activityIn(address: Options): [ActivityName, Options] {
  const { tab, mode, seed, level, square, show } = address;
  if (isShow(show)) return [show, address];
  const implied = seed || level || mode ? "practice" : square ? "check" : "learn";
  const name = TABS.find((name) => name === tab) ?? implied;
  if (name !== "practice") return [name, address];
  if (seed || level || mode === "puzzle") return ["puzzle", address];
  // Beside the tiles, `order` is Learn's.
  return mode === "free" ? ["tiles", pick(address, ["numbers"])] : ["practice", address];
}

export function addressOf(name: ActivityName, options: Options): string {
  const isSheet = options.seed || options.level;
  const mode = name === "tiles" ? "free" : name === "puzzle" && !isSheet ? "puzzle" : undefined;
  const place = isShow(name) ? { show: name } : { tab: name === "learn" ? undefined : tabOf(name), mode };
  const all = { ...place, ...options };
  return String(new URLSearchParams(pick(all, Object.keys(all))));
}

/** Keeps the browser's address equal to the page's, and follows one that the user has changed. */
export class AddressBar {
  private written = location.hash;
  private timer = 0;

  constructor(
    private readonly address: () => string,
    onChange: (address: Options) => void,
  ) {
    addEventListener("hashchange", () => {
      this.written = location.hash;
      onChange(currentAddress());
    });
  }

  /** The user has just changed it, and it must be followed before it is overwritten. */
  get isNew(): boolean {
    return location.hash !== this.written;
  }

  keepUp(): void {
    const writeAndRest = () => {
      this.timer = this.write("replaceState") ? setTimeout(writeAndRest, SHORTEST_INTERVAL) : 0;
    };
    this.timer ||= setTimeout(writeAndRest);
  }

  /** Does something as a link is followed, so that Back undoes it. */
  visit(go: () => void): void {
    this.write("replaceState");
    go();
    this.write("pushState");
  }

  private write(how: "replaceState" | "pushState"): boolean {
    const url = new URL(location.href);
    // Left in the query, an option that is back at its default would return on reload.
    for (const name of NAMES) if (url.searchParams.has(name)) url.searchParams.delete(name);
    url.hash = this.address();
    if (this.isNew || url.href === location.href) return false;
    history[how](history.state, "", url);
    this.written = location.hash;
    return true;
  }
}
