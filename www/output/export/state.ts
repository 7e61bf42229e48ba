import type { Format } from "../../engine/types.js";
import { patch, type Slice } from "../../ui/memo.js";
import type { State } from "../../page/page.js";

/** What a picture has besides the square. */
export type Trimmings = Record<"caption" | "margins" | "key" | "labels" | "white", boolean>;

/** The choices in the Export dialog. */
export interface Exporting {
  format: Format;
  finished: boolean;
  /** An SVG or a PNG shows every stage, not the screen. */
  allStages: boolean;
  /** The id of the one phase that a GIF shows. Any other text means all of them. */
  span: string;
  /** Those that the user has not chosen are as on screen. */
  trimmings: Partial<Trimmings>;
  /** The share of a GIF that is made so far. */
  progress?: number | undefined;
  picture?: { name: string; blob: Blob; address: string } | "failed" | undefined;
}

export const exporting: Slice<Exporting> = {
  initial: { format: "aligned", finished: true, allStages: false, span: "", trimmings: {} },
  work: ({ format, trimmings }) => ({ format, trimmings }),
};

export function setExporting(state: State, changes: Partial<Exporting>): State {
  return patch(state, "exporting", changes);
}

export function trim(state: State, changes: Partial<Trimmings>): State {
  return setExporting(state, { trimmings: { ...state.exporting.trimmings, ...changes } });
}
