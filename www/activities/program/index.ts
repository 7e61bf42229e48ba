import { chip } from "../../ui/controls.js";
import type { Descriptor } from "../../ui/descriptor.js";
import ownStyles from "../../ui/own/own.css";
import layout from "./layout.css";
import styles from "./program.css";
import { Program } from "./program.js";

export const program: Descriptor<Program> = {
  name: "program",
  Class: Program,
  styles: [ownStyles, styles],
  attributes: ["method"],
  place: {
    tab: "program",
    names: ["method", "square"],
    question: ["method", "square"],
    marks: () => ({ tab: "program" }),
    files: "many",
    isPrivate: true,
    layout: [layout],
    controls: (activity, _host, page) => ({
      view({ check }) {
        const address = activity.stepAddress;
        return { actions: address && chip(check.compare.showStep, () => page.visit(address)) };
      },
    }),
  },
};
