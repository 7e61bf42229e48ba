// The activities' names, and the tags that run each in an author's page.

/** Names and values as an address or an element's attributes have them. */
export type Options = Readonly<Record<string, string | undefined>>;

/** Of `<magic-square-name>`, besides `lang` and `theme`. */
export const ATTRIBUTES = {
  code: ["for", "language"],
  layers: ["for"],
  practice: ["order", "method", "first", "increment"],
  tiles: ["order", "numbers"],
  puzzle: ["square", "sum", "numbers", "order", "seed", "level"],
  check: ["square", "sum", "numbers", "zeros"],
  program: ["method"],
} as const;

export type ElementName = keyof typeof ATTRIBUTES;
/** What a snippet can run. Learn is a `<magic-square>`, with the code or the layers beside it. */
export type SnippetName = "learn" | Exclude<ElementName, "code" | "layers">;

/** The activities that only the page has. An address names one with `show`. */
export const SHOWS = ["luoshu", "eight", "five", "birthday"] as const;
export type ShowName = (typeof SHOWS)[number];

/** What the page can show. */
export type ActivityName = SnippetName | ShowName;

export function isShow(name: string | undefined): name is ShowName {
  return SHOWS.some((show) => show === name);
}

export type Tag = [name: string, attributes: Options];

export function pick(options: Options, names: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => (options[name] === undefined ? [] : [[name, options[name]]])),
  );
}

/** `id` is for a square that another element follows. */
export function tagsOf(name: SnippetName, options: Options, id: string): Tag[] {
  const look = pick(options, ["lang", "theme"]);
  if (name !== "learn") return [[`magic-square-${name}`, { ...pick(options, ATTRIBUTES[name]), ...look }]];
  const { code, why, ...own } = options;
  if (code)
    return [
      ["magic-square", { id, ...own, base: "0" }],
      ["magic-square-code", { for: id, language: code, ...look }],
    ];
  if (why)
    return [
      ["magic-square", { id, ...own, sums: "total" }],
      ["magic-square-layers", { for: id, ...look }],
    ];
  return [["magic-square", own]];
}
