import type { Descriptor } from "../../ui/descriptor.js";
import { placeOfShow } from "../../ui/show/place.js";
import showStyles from "../../ui/show/show.css";
import proofStyles from "../../ui/solution/solution.css";
import { Five } from "./five.js";

export const five: Descriptor = {
  name: "five",
  Class: Five,
  styles: [proofStyles, showStyles],
  place: placeOfShow("five"),
};
