import { present } from "./shell.js";
import type { State } from "./page.js";
import { act } from "./store.js";

/** Where the browser refuses full screen, the same layout fills the window. */
export function followPresenting({ shell: { presenting } }: State, before: State | undefined): void {
  if (!before)
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || act(present, false));
  if (!before || presenting === before.shell.presenting) return;
  if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  // The button that was pressed has gone, and Space should play.
  (document.activeElement as HTMLElement | null)?.blur();
}
