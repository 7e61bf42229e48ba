import type { Descriptor } from "../../ui/descriptor.js";
import { placeOfShow } from "../../ui/show/place.js";
import showStyles from "../../ui/show/show.css";
import styles from "./luoshu.css";
import { Luoshu } from "./luoshu.js";

export const luoshu: Descriptor = {
  name: "luoshu",
  Class: Luoshu,
  styles: [showStyles, styles],
  place: placeOfShow("luoshu"),
};
