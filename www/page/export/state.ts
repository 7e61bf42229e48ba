import type { Format } from "../../engine/types.js";
import { patch, type Slice } from "../slice.js";
import type { State } from "../state.js";

/** The choices in the Export dialog. */
export interface Exporting {
  format: Format;
  finished: boolean;
  /** The id of the one phase that a GIF shows. Any other text means all of them. */
  span: string;
  /** The share of a GIF that is made so far. */
  progress?: number | undefined;
  picture?: { name: string; blob: Blob; address: string } | undefined;
}

export const exporting: Slice<Exporting> = { initial: { format: "aligned", finished: true, span: "" } };

export function setExporting(state: State, changes: Partial<Exporting>): State {
  return patch(state, "exporting", changes);
}
