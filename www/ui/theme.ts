// Light or dark, for an element in somebody else's page.

/** The elements whose attributes can change this one's styles, itself first. */
function lineage(element: Element | undefined): Element[] {
  if (!element) return [];
  return [element, ...lineage(element.parentElement ?? (element.getRootNode() as ShadowRoot).host)];
}

/** Its own `theme`; else the one scheme that its page declares; else the reader's. */
function themeOf(host: Element, readerIsDark: boolean): string {
  const declared = [
    host.getAttribute("theme"),
    getComputedStyle(host).colorScheme,
    host.ownerDocument.querySelector("meta[name=color-scheme]")?.getAttribute("content"),
  ];
  const schemes = declared.map((text) => text?.match(/\b(light|dark)\b/g)).find(Boolean);
  return schemes?.length === 1 ? schemes[0] : readerIsDark ? "dark" : "light";
}

/**
 * Keeps `data-theme` on `paper`, which is inside the host's shadow root and takes the palette from it.
 * Call the result as the host is connected and disconnected. `onRestyle` hears that the host's styles may have changed.
 */
export function followTheme(
  host: Element,
  paper: HTMLElement,
  onRestyle?: () => void,
): (connected: boolean) => void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const update = () => {
    paper.dataset.theme = themeOf(host, dark.matches);
    onRestyle?.();
  };
  // No event tells of a new style, so this watches what a page's theme switch changes.
  const observer = new MutationObserver(update);
  let watched: Document | undefined;
  return (connected) => {
    observer.disconnect();
    dark.removeEventListener("change", update);
    watched?.head?.removeEventListener("load", update, true);
    if (!connected) return;
    watched = host.ownerDocument;
    for (const element of lineage(host)) observer.observe(element, { attributes: true });
    if (watched.head) observer.observe(watched.head, { attributes: true, childList: true, subtree: true });
    watched.head?.addEventListener("load", update, true);
    dark.addEventListener("change", update);
    update();
  };
}
