// The oldest browsers that everything works in. tools/floor/ holds the code to the same versions.

/** Both are shown together, since a browser this old may not get as far as choosing a language. */
export const TOO_OLD = {
  en: "This browser is too old. Use Chrome 87, Firefox 115, Safari 16.4 or newer.",
  zh: "浏览器版本太旧。请使用 Chrome 87、Firefox 115、Safari 16.4 或更新的版本。",
};

/** Looks for what Chrome, Firefox and Safari each gained last, of all that is needed. */
export function isTooOld(): boolean {
  return !(
    "replaceChildren" in Element.prototype &&
    "DecompressionStream" in window &&
    "adoptedStyleSheets" in document
  );
}
