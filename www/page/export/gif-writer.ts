// Writes of each frame only what has changed since the one before.

import { GIFEncoder, nearestColorIndex, type Palette, quantize, snapColorsToPalette } from "gifenc";

/** A frame stays, and the next is laid over it. */
const KEEP = 1;
/** Where a frame's left and top stand among its bytes: after the control block and one separator. */
const PLACE_OFFSET = 9;

export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

/** The colors for frames like these. The first pixel is the paper's, which must match the page around it. */
export function paletteFor(samples: Pixels[], depth: number): Palette {
  const size = samples[0]?.data.length ?? 0;
  const all = new Uint8ClampedArray(samples.length * size);
  for (const [index, { data }] of samples.entries()) all.set(data, index * size);
  // One index is kept for what has not changed.
  const palette = quantize(all, 2 ** depth - 1);
  snapColorsToPalette(palette, [[...all.subarray(0, 3)]], 8);
  return palette;
}

export class GifWriter {
  private readonly encoder = GIFEncoder();
  /** One palette and one answer for each color, or a number would leave a faint trail. */
  private readonly indices = new Map<number, number>();
  private shown: Uint8Array | undefined;

  constructor(private readonly palette: Palette) {}

  add({ data, width, height }: Pixels, delay: number): void {
    const { encoder, palette, shown } = this;
    const next = this.indexed(data);
    this.shown = next;
    const unchanged = palette.length;
    const options = { delay, dispose: KEEP, colorDepth: Math.max(2, Math.ceil(Math.log2(unchanged + 1))) };
    if (!shown) {
      encoder.writeFrame(next, width, height, { ...options, palette: [...palette, [0, 0, 0]] });
      return;
    }

    const [left, top, right, bottom] = changedBounds(shown, next, width);
    const patch = new Uint8Array((right - left) * (bottom - top));
    let [at, last] = [0, unchanged];
    for (let y = top; y < bottom; y++) {
      for (let from = y * width + left; from < y * width + right; from++) {
        const index = next[from] as number;
        // A run of one color packs better than one with holes in it.
        if (index !== last) last = index === shown[from] ? unchanged : index;
        patch[at++] = last;
      }
    }
    const start = encoder.bytesView().length;
    encoder.writeFrame(patch, right - left, bottom - top, {
      ...options,
      transparent: true,
      transparentIndex: unchanged,
    });
    // The encoder puts every frame in the corner.
    encoder.bytesView().set([left & 255, left >> 8, top & 255, top >> 8], start + PLACE_OFFSET);
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private indexed(data: Uint8ClampedArray): Uint8Array {
    const colors = new Int32Array(data.buffer);
    const result = new Uint8Array(colors.length);
    let [last, index] = [0, 0];
    for (let at = 0; at < colors.length; at++) {
      const color = colors[at] as number;
      if (color !== last) {
        index =
          this.indices.get(color) ?? nearestColorIndex(this.palette, [...data.subarray(4 * at, 4 * at + 3)]);
        this.indices.set(color, index);
        last = color;
      }
      result[at] = index;
    }
    return result;
  }
}

/** Left, top, right and bottom. A frame needs one pixel at least. */
function changedBounds(
  before: Uint8Array,
  after: Uint8Array,
  width: number,
): [number, number, number, number] {
  let [left, top, right, bottom] = [width, -1, 0, 0];
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    if (top < 0) top = y;
    [left, right, bottom] = [Math.min(left, x), Math.max(right, x + 1), y + 1];
  }
  return top < 0 ? [0, 0, 1, 1] : [left, top, right, bottom];
}
