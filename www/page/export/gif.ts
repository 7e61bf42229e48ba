import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { cellsOf, type Lesson, type LessonPhase } from "../../engine/lesson.js";
import { placeWithin, tokensOf } from "../../view/board/flight.js";
import { subjectOf } from "../../view/board/subjects.js";
import type { Style } from "../../view/board/table.js";
import { clamp, times } from "../../view/math.js";
import { pictureOf, rasterize } from "./drawing.js";

export const LARGEST_ANIMATED_ORDER = 16;
/** The more steps, the fewer frames each gets, to keep near this many. */
const FRAME_BUDGET = 320;
const LARGEST_SIDE = 640;

interface Frame {
  step: number;
  /** How far the step's numbers have come, while they are in the air. */
  progress?: number;
  delay: number;
}

function storyboard({ square }: Lesson, phases: readonly LessonPhase[]): Frame[] {
  const moves = phases.reduce(
    (count, { kind, start, end }) => count + (kind === "count" ? 0 : end - start),
    0,
  );
  const between = clamp(Math.floor(FRAME_BUDGET / Math.max(1, moves)) - 1, 0, 9);
  const frames = phases.flatMap(({ kind, start, end }) => {
    // Counting goes a row at a time.
    if (kind === "count")
      return times(square.order, (row) => ({ step: (row + 1) * square.order, delay: 250 }));
    return times(end - start, (offset) => start + offset + 1).flatMap((step) => [
      ...times(kind === "mark" ? 0 : between, (frame) => ({
        step,
        progress: (frame + 1) / (between + 1),
        delay: 80,
      })),
      { step, delay: between > 2 ? 600 : 250 },
    ]);
  });
  return [
    { step: phases[0]?.start ?? 0, delay: 900 },
    ...frames.slice(0, -1),
    { step: phases[phases.length - 1]?.end ?? 0, delay: 3000 },
  ];
}

/** Yields between frames, so that the page stays alive. Returns nothing if `signal` stopped it. */
export async function animate(
  lesson: Lesson,
  phases: readonly LessonPhase[],
  look: Style & { path: boolean },
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob | undefined> {
  const { order } = lesson.square;
  const place = placeWithin({ row: 0, column: 0, height: order, width: order });
  const frames = storyboard(lesson, phases);
  const encoder = GIFEncoder();
  for (const [index, { step, progress, delay }] of frames.entries()) {
    const move = progress === undefined ? undefined : lesson.explain(step - 1);
    const flight = move && { tokens: tokensOf(move, progress ?? 0, place), veiled: cellsOf(move.step) };
    const picture = pictureOf(
      subjectOf(lesson, { step, landed: move ? step - 1 : step, look: "step", path: look.path }),
      look,
      undefined,
      flight,
    );
    const context = await rasterize(picture, Math.min(1, LARGEST_SIDE / picture.width));
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    const palette = quantize(data, 64);
    encoder.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
    onProgress((index + 1) / frames.length);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
