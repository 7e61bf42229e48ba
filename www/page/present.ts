import { byId, type Page } from "./page.js";

/** Where the browser refuses full screen, the same layout fills the window. */
export function mountPresenting(page: Page): void {
  const root = document.documentElement;
  const { viewer } = page.widget;
  const present = (on: boolean) => {
    if (root.classList.contains("presenting") === on) return;
    root.classList.toggle("presenting", on);
    viewer.restyle();
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    // The button that was pressed has gone, and Space should play.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  byId("present").addEventListener("click", () => present(true));
  byId("leave").addEventListener("click", () => present(false));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && present(false));
}
