// dist/magic-square.js: the element, and the API as a global.

import { construct, init, MagicSquareError } from "../api.js";
import { defineElement } from "./define.js";

// A second copy of the script leaves the first one's engine in place.
if (!Object.hasOwn(globalThis, "MagicSquare")) {
  Object.assign(globalThis, { MagicSquare: Object.freeze({ init, construct, MagicSquareError }) });
}
defineElement();
