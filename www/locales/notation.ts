// Numbers as a reader sees them, in either language.

/** With a true minus sign. */
export function written(value: number | bigint | string): string {
  return String(value).replace(/-/g, "−");
}

export function signed(value: string): string {
  return /^-|^0$/.test(value) ? written(value) : `+${value}`;
}

/** `8 + 1 + (−6)`. Blanks are left out. */
export function addition(terms: (number | string | null)[]): string {
  const shown = terms.flatMap((term) => (term === null || term === "" ? [] : written(term)));
  return shown.map((term) => (term.startsWith("−") ? `(${term})` : term)).join(" + ");
}

/** How a sum misses the constant. */
export const gap = {
  en: (difference: string): string =>
    difference[0] === "-" ? `${difference.slice(1)} short` : `${difference} over`,
  zh: (difference: string): string =>
    difference[0] === "-" ? `少 ${difference.slice(1)}` : `多 ${difference}`,
};

/** What a caption adds where the numbers do not go up by one. */
export const spacing = {
  en: (increment: number): string => (increment === 1 ? "" : ` in steps of ${written(increment)}`),
  zh: (increment: number): string =>
    increment === 1 ? "" : `（每次${increment < 0 ? "减" : "加"} ${Math.abs(increment)}）`,
};
