// Numbers as a reader sees them, in either language.

/** With a true minus sign. */
export function written(value: number | bigint | string): string {
  return String(value).replace("-", "−");
}

export function signed(value: string): string {
  return /^-|^0$/.test(value) ? written(value) : `+${value}`;
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** `8 + 1 + 6`, or `1 + 2 + … + 9` when there are more than `most` terms. Blanks are left out. */
export function addition(
  count: number,
  term: (index: number) => number | bigint | string | null,
  most: number,
): string {
  const terms =
    count > most
      ? [term(0), term(1), "…", term(count - 1)]
      : Array.from({ length: count }, (_, index) => term(index));
  const shown = terms.filter((term) => term !== null && term !== "");
  return shown.map((term) => (String(term).startsWith("-") ? `(${written(term ?? "")})` : term)).join(" + ");
}

/** How a sum misses the constant. */
export const gap = {
  en: (difference: bigint | string): string =>
    `${difference}`.startsWith("-") ? `${`${difference}`.slice(1)} short` : `${difference} over`,
  zh: (difference: bigint | string): string =>
    `${difference}`.startsWith("-") ? `少 ${`${difference}`.slice(1)}` : `多 ${difference}`,
};
