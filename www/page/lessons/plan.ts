// A plan is what the page calls a lesson: a list of slides, which it calls scenes. docs/links.md gives its link.

import type { Options } from "../../ui/options.js";
import { written } from "../address.js";
import { type Revision, revisionIn, writtenRevision } from "./revision.js";

export const MOST_SLIDES = 60;
export const LONGEST_TITLE = 80;

export interface Slide {
  title: string;
  address: Options;
}

export interface Plan {
  title: string;
  slides: Slide[];
}

/** Copies of one plan have one id. */
export interface Identity {
  id: string;
  revision: Revision;
}

export function randomId(): string {
  return fingerprint(`${Math.random()}`);
}

/** An id that a text always gets: eight digits of base 36, from two hashes. */
export function fingerprint(text: string): string {
  const hash = (factor: number) =>
    [...text].reduce((sum, next) => Math.imul(sum ^ next.charCodeAt(0), factor), 7) >>> 0;
  return [16777619, 2654435761]
    .map((factor) => (hash(factor) % 36 ** 4).toString(36).padStart(4, "0"))
    .join("");
}

/** `lesson=own&scenes=1&id=…&revision=…&title=Monday&1.order=5&1.title=Watch`. A slide's title comes last, so that a cut shows. */
export function linkOf({ title, slides }: Plan, identity?: Identity): string {
  const parts = slides.flatMap(({ title, address }, index) =>
    Object.entries({ ...address, title }).map(([name, value]) => [`${index + 1}.${name}`, value]),
  );
  const revision = (identity && writtenRevision(identity.revision)) || undefined;
  return written({
    lesson: "own",
    scenes: `${slides.length}`,
    id: identity?.id,
    revision,
    title,
    ...Object.fromEntries(parts),
  });
}

/** A link with no id has the one that its contents give, so it is still known as the older copy once it has been edited. */
export function identityIn({ id = "", revision }: Options, plan: Plan): Identity {
  return { id: /^[a-z\d]{8}$/.test(id) ? id : fingerprint(linkOf(plan)), revision: revisionIn(revision) };
}

/** A slide that the link has lost, whole or in part, is undefined. */
export function planIn(link: Options): { title: string; slides: (Slide | undefined)[]; isTooLong: boolean } {
  const parts = new Map<number, [string, string | undefined][]>();
  for (const [key, value] of Object.entries(link)) {
    const [, number, name] = /^([1-9]\d*)\.(.+)$/.exec(key) ?? [];
    if (name) parts.set(Number(number), [...(parts.get(Number(number)) ?? []), [name, value]]);
  }
  const count = [...parts.keys()].reduce((most, number) => Math.max(most, number), Number(link.scenes) || 0);
  const slides = Array.from({ length: Math.min(count, MOST_SLIDES) }, (_, index) => {
    const { title, ...address } = Object.fromEntries(parts.get(index + 1) ?? []);
    return title === undefined || Object.keys(address).length === 0
      ? undefined
      : { title: titled(title), address };
  });
  return { title: titled(link.title ?? ""), slides, isTooLong: count > MOST_SLIDES };
}

function titled(text: string): string {
  return [...text].slice(0, LONGEST_TITLE).join("");
}
