import { pause } from "../activities/learn/learn.js";
import { patch, type Slice } from "../ui/memo.js";
import type { State } from "./page.js";

export const TABS = ["learn", "practice", "check"] as const;
export type Tab = (typeof TABS)[number];
export type DialogName = "share" | "export" | "numbers";

export interface Shell {
  tab: Tab;
  dialog?: DialogName;
  /** Why the open dialog has refused what was typed into it. */
  refusal?: string;
  /** What the browser would not copy, shown to be copied by hand. */
  uncopied?: string;
  presenting: boolean;
  /** A clicker has blanked the screen. */
  blank: boolean;
  printing: boolean;
}

export const shell: Slice<Shell> = {
  initial: { tab: "learn", presenting: false, blank: false, printing: false },
  names: ["tab"],
  fromAddress(state, parameters) {
    const exercise = ["seed", "level", "mode"].some((name) => parameters.get(name));
    const implied = exercise ? "practice" : parameters.get("square") ? "check" : "learn";
    return { ...state.shell, tab: TABS.find((tab) => tab === parameters.get("tab")) ?? implied };
  },
  toAddress: ({ shell: { tab } }) => ({ tab: tab === "learn" ? undefined : tab }),
};

export function openTab(state: State, tab: Tab): State {
  return patch(tab === "learn" ? state : pause(state), "shell", { tab });
}

export function openDialog(state: State, dialog: DialogName): State {
  return patch(pause(state), "shell", { dialog, refusal: undefined });
}

export function closeDialog(state: State, name: DialogName): State {
  return state.shell.dialog === name ? patch(state, "shell", { dialog: undefined }) : state;
}

export function present(state: State, presenting: boolean): State {
  return patch(state, "shell", { presenting, blank: false });
}

export function blankScreen(state: State, blank: boolean): State {
  return patch(blank ? pause(state) : state, "shell", { blank });
}
