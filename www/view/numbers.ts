// Numbers as a reader sees them.

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** With a true minus sign. */
export function written(value: number | bigint): string {
  return String(value).replace("-", "−");
}

export function signed(value: bigint): string {
  return value > 0n ? `+${value}` : written(value);
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** `8 + 1 + 6`, or `1 + 2 + … + 9` when there are more than `most` terms. Blanks are left out. */
export function addition(count: number, term: (index: number) => number | null, most: number): string {
  const terms = count > most ? [term(0), term(1), "…", term(count - 1)] : times(count, term);
  const shown = terms.filter((term) => term !== null);
  return shown
    .map((term) => (typeof term === "string" ? term : term < 0 ? `(${written(term)})` : term))
    .join(" + ");
}
