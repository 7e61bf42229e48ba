// The color of a number's group or place, and a sign that tells the same without color.

/** Neighbours differ, and so do those as far from either end, which a flip puts into one line. */
const COLORS =
  "242,194,0 47,155,255 255,92,138 47,191,85 255,127,31 154,102,255 84,100,130 18,199,199 226,59,46 224,79,214 181,217,43 66,87,214".split(
    " ",
  );
const SIGNS = "●▲■◆+★○△□◇×☆";
/** More levels than colors take a scale, from yellow through green to blue, with a bar that grows. */
const BARS = "▁▂▃▄▅▆▇█";

export function tintOf(levels: number, level: number): { rgb: string; cue: string } {
  if (levels <= COLORS.length) return { rgb: COLORS[level] ?? "", cue: SIGNS.charAt(level) };
  const share = level / (levels - 1);
  const rgb = [Math.max(30, 255 - 450 * share), 215 - 155 * share * share, 30 + 210 * share];
  return { rgb: String(rgb.map(Math.round)), cue: BARS.charAt((BARS.length * level) / levels) };
}

/** With no levels, it takes the color away. */
export function tint(element: HTMLElement, levels = 0, level = 0): void {
  if (levels > 0) {
    const { rgb, cue } = tintOf(levels, level);
    element.style.setProperty("--tint", `rgba(${rgb},var(--dye))`);
    if (element.dataset.cue !== cue) element.dataset.cue = cue;
  } else if (element.hasAttribute("data-cue")) element.removeAttribute("data-cue");
}
