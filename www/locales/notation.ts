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

/** In characters: an equation that fits any caption's line, and a result, as against a second side. */
const SHORT_EQUATION = 20;
const SHORT_RESULT = 14;

/** A short equation stays on one line. A longer one never breaks inside brackets, or before its result. */
export function tied(equation: string): string {
  const whole = (longest: number) => (text: string) =>
    text.replace(/\*\*/g, "").length > longest ? text : text.replace(/ /g, "\u00a0");
  const parts = equation.replace(/\([^()]*\)/g, whole(SHORT_EQUATION));
  return whole(SHORT_EQUATION)(parts.replace(/ = [^=]*$/, whole(SHORT_RESULT + " = ".length)));
}

/** How many digits wide a text is. An expression has wider signs and letters, as `m+3` has. */
export function widthOf(text: string): number {
  const wide = /\p{L}/u.test(text) ? (text.match(/[-−+mwA-Z]/g) ?? []) : [];
  return text.length + Math.ceil(wide.length / 2);
}

/** A sentence in which no line breaks at an `=`. */
export function withResults(sentence: string): string {
  return sentence.replace(/ = /g, "\u00a0=\u00a0");
}
