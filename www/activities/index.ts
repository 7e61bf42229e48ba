// The activities that are elements too, each with its own style sheet.

import type { ActivityClass } from "../ui/activity.js";
import { defineActivity } from "../ui/element.js";
import ownStyles from "../ui/own/own.css";
import solutionStyles from "../ui/solution/solution.css";
import type { ElementName } from "../ui/tags.js";
import checkStyles from "./check/check.css";
import { Check } from "./check/check.js";
import codeStyles from "./code/code.css";
import { Code } from "./code/code.js";
import layersStyles from "./layers/layers.css";
import { Layers } from "./layers/layers.js";
import { Practice } from "./practice/practice.js";
import programStyles from "./program/program.css";
import { Program } from "./program/program.js";
import { Puzzle } from "./puzzle/puzzle.js";
import { defineElement } from "./square/define.js";
import tilesStyles from "./tiles/tiles.css";
import { Tiles } from "./tiles/tiles.js";

export const ACTIVITIES: Record<ElementName, ActivityClass> = {
  code: Code,
  layers: Layers,
  practice: Practice,
  tiles: Tiles,
  puzzle: Puzzle,
  check: Check,
  program: Program,
};

/** Of those that the page runs in its own document. */
export const activityStyles = ownStyles + solutionStyles + tilesStyles + checkStyles + programStyles;

export function defineElements(): void {
  const own: Partial<Record<string, string>> = { code: codeStyles, layers: solutionStyles + layersStyles };
  defineElement();
  for (const [name, Class] of Object.entries(ACTIVITIES))
    defineActivity(name as ElementName, Class, own[name] ?? activityStyles);
}
