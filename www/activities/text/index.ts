import type { Descriptor } from "../../ui/descriptor.js";
import { placeOfShow } from "../../ui/show/place.js";
import styles from "./text.css";
import { Text } from "./text.js";

export const text: Descriptor<Text> = {
  name: "text",
  Class: Text,
  styles: [styles],
  tags: () => [],
  place: { ...placeOfShow("text"), names: ["text"], question: ["text"] },
};
