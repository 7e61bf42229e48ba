import type { Method } from "../../engine/types.js";
import type { Language } from "../words.js";
import * as diagonal from "./diagonal.js";
import * as doubleFlip from "./double-flip.js";
import * as jing from "./jing.js";
import * as lux from "./lux.js";
import * as siamese from "./siamese.js";
import * as strachey from "./strachey.js";
import type { MethodWords } from "./types.js";
import * as yanghui from "./yanghui.js";

const METHODS: Record<Method, Record<Language, MethodWords>> = {
  siamese,
  "double-flip": doubleFlip,
  jing,
  diagonal,
  strachey,
  lux,
  yanghui,
};

export function methodsIn(language: Language): (method: Method) => MethodWords {
  return (method) => METHODS[method][language];
}
