import type { Descriptor } from "../../ui/descriptor.js";
import styles from "./code.css";
import { Code } from "./code.js";

export const code: Descriptor = {
  name: "code",
  Class: Code,
  styles: [styles],
  height: 250,
  attributes: ["for", "language"],
};
