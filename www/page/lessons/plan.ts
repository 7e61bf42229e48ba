// A plan is what the page calls a lesson: a list of slides, which it calls scenes. docs/teaching.md gives its link.

import type { Options } from "../../ui/options.js";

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

/** `lesson=own&scenes=1&title=Monday&1.order=5&1.title=Watch`. A slide's title comes last, so that a cut shows. */
export function linkOf({ title, slides }: Plan): string {
  const parts = slides.flatMap(({ title, address }, index) =>
    Object.entries({ ...address, title }).map(([name, value]) => [`${index + 1}.${name}`, value]),
  );
  return String(
    new URLSearchParams([["lesson", "own"], ["scenes", `${slides.length}`], ["title", title], ...parts]),
  );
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
