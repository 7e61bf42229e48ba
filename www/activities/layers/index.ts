import type { Descriptor } from "../../ui/descriptor.js";
import solutionStyles from "../../ui/solution/solution.css";
import styles from "./layers.css";
import { Layers } from "./layers.js";

export const layers: Descriptor = {
  name: "layers",
  Class: Layers,
  styles: [solutionStyles, styles],
  height: 720,
  attributes: ["for"],
};
