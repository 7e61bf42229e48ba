import type { Descriptor } from "../../ui/descriptor.js";
import { placeOfShow } from "../../ui/show/place.js";
import showStyles from "../../ui/show/show.css";
import { Eight } from "./eight.js";

export const eight: Descriptor = {
  name: "eight",
  Class: Eight,
  styles: [showStyles],
  place: placeOfShow("eight"),
};
