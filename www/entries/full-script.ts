// dist/magic-square-full.js: every element, and the whole API as a global.

import "./too-old.js";
import { defineElements } from "../activities/elements.js";
import * as api from "../api.js";

// It takes the place of the small script's API, but not of another copy of its own.
const present: unknown = Object.getOwnPropertyDescriptor(globalThis, "MagicSquare")?.value;
if (!("check" in Object(present))) Object.assign(globalThis, { MagicSquare: Object.freeze({ ...api }) });
defineElements();
