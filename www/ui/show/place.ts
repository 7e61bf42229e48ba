import type { Place } from "../descriptor.js";

/** A show stands in Learn, and an address names it with `show`. */
export function placeOfShow(name: string): Place {
  return {
    tab: "learn",
    names: ["step"],
    marks: () => ({ show: name }),
    isNamedBy: ({ show }) => show === name,
  };
}
