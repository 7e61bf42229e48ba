// Unfinished work outlives a reload, in the tab's own storage.

import { hasOutputs } from "../activities/program/outputs.js";
import type { ActivityHost } from "../ui/host.js";
import type { Options } from "../ui/tags.js";
import { currentAddress, optionsIn, packedPlan } from "./address.js";
import type { SlideWork } from "./lessons/live-slide.js";
import type { StoredPlans } from "./lessons/planner.js";
import type { Page } from "./page.js";

const keyOf = (name: string) => `magic-square-${name}`;

function load(name: string): { options?: Options; work?: unknown; address?: string } & StoredPlans {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** False if the storage is full or refused. */
function store(name: string, value: object): boolean {
  try {
    sessionStorage.removeItem(keyOf(name));
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Each activity has its own entry, so that a large one that does not fit costs no other. Returns whether all work is kept. */
function save(page: Page): boolean {
  page.host.activity?.settle?.();
  // The address bar may be half a second behind.
  store("page", { address: page.addressBar.isNew ? undefined : page.address });
  const keep = ([name, { options, work, hasWork }]: [string, ActivityHost]) =>
    store(name, { options, work: hasWork ? work : null }) || !hasWork;
  const { plans = [], open } = page.planner?.stored ?? page.storedPlans;
  const keptPlans = store("plans", { plans, open }) || plans.length === 0;
  return Object.entries(page.hosts).map(keep).every(Boolean) && keptPlans;
}

/** A closed tab that is opened again gets its storage back, and on a school's machine the next person may do that. */
function forgetClasses(): void {
  const { plans = [] } = load("plans");
  const withoutClass = (slide: SlideWork | null) => (hasOutputs(slide?.work) ? null : slide);
  store("program", {});
  store("plans", { plans: plans.map(({ link, works }) => ({ link, works: works.map(withoutClass) })) });
}

/** Restores the work, and returns the address to open. */
export function openSession(page: Page): Options {
  addEventListener("beforeunload", (event) => {
    if (save(page)) return;
    event.preventDefault();
    // Chromium 87 asks only if this is set.
    event.returnValue = "unsaved";
  });
  // A phone may discard a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && save(page));
  addEventListener("pagehide", () => save(page));

  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReload = arrival?.type === "reload";
  if (!isReload) forgetClasses();
  for (const [name, host] of Object.entries(page.hosts)) {
    const { options, work } = load(name);
    if (options) host.open(options);
    if (work) host.work = work;
  }
  const { address } = load("page");
  page.storedPlans = { ...load("plans"), ...(!isReload && { open: undefined }) };
  if (address && isReload) return optionsIn(address);
  const { lang, theme, ...named } = currentAddress();
  return Object.keys(named).length > 0
    ? currentAddress()
    : { ...optionsIn(packedPlan() ?? ""), ...currentAddress() };
}
