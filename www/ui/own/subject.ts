import { memo } from "../memo.js";
import { gridSubject } from "../board/grid-subject.js";
import type { Hint } from "../solution/narration.js";
import { areaOf } from "../../view/board/scene.js";
import { shapesOf } from "../../view/board/subjects.js";
import type { Found } from "../../activities/program/program.js";
import { firstMarked, withMarks } from "../../activities/program/marks.js";
import { painter } from "./thumbnail.js";
import type { Reading } from "../../activities/check/check.js";

/** The square with what is marked on it, and the cells that a window should show. */
export const subjectFor = memo(
  ({ grid, outcome }: Reading, found: Found | undefined, hint: Hint | undefined) => {
    const advice = outcome instanceof Error ? undefined : outcome.advice;
    const mend = advice?.mend?.cells ?? [];
    return (
      grid && {
        focus: hint?.focus ?? (mend.length > 0 ? mend : firstMarked(found, grid.rows.length)),
        subject: withMarks(
          {
            ...gridSubject(
              grid.rows,
              grid.margins,
              advice?.aim,
              hint?.shapes ?? shapesOf("active", mend.map(areaOf)),
            ),
            paint: grid.thumbnail && painter(grid.thumbnail, grid.margins),
          },
          found,
        ),
      }
    );
  },
);
