// The shapes that stored work is made of.

import * as v from "valibot";

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(2 ** 31));
export const CELL = v.tuple([COUNT, COUNT]);
