import { type Attributes, OPTION_NAMES, OPTIONS } from "./options.js";

/** The names and values in this document's address. The hash beats the query. */
export function addressParameters(): Map<string, string> {
  const parts = [location.search, location.hash];
  const parameters = new Map(parts.flatMap((part) => [...new URLSearchParams(part.slice(1))]));
  // An address reads + as a space, which is right in `2+1/2`, but not in `x+3` or `4+2a`.
  for (const [name, value] of parameters)
    if (/^(\d+\.)?ask$/.test(name) || (/^(\d+\.)?square$/.test(name) && value.includes(",")))
      parameters.set(name, value.replace(/([a-z)]) (?=[\da-z(])|(\d) (?=[\d.]*[a-z(])/gi, "$1$2+"));
  return parameters;
}

export function addressAttributes(parameters = addressParameters()): Attributes {
  const attributes: Attributes = {};
  for (const name of OPTION_NAMES) {
    const value = parameters.get(name);
    if (value === undefined) continue;
    if (OPTIONS[name] !== "flag") attributes[name] = value;
    else if (["", "1", "true"].includes(value)) attributes[name] = "";
  }
  return attributes;
}

/** Makes these the element's options, and no others. */
export function applyAttributes(element: Element, attributes: Attributes): void {
  for (const name of OPTION_NAMES) {
    const value = attributes[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
