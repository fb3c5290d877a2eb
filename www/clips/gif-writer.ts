// Writes a looping GIF. All frames share one palette, so nothing flickers, and each stores only the
// pixels that changed. A frame that changes none lengthens the one before it.

import { type Colour, GIFEncoder, nearestColorIndex, quantize } from "gifenc";

/** The palette's last entry is transparent, and lets the frame before show through. */
const UNCHANGED = 255;
/** GIF's disposal method that leaves a frame in place under the next. */
const KEEP = 1;

export class GifWriter {
  private encoder = GIFEncoder();
  private colours: Colour[];
  /** By 24-bit colour: its index in the palette plus one, or 0 until it is first met. */
  private lookup = new Uint8Array(1 << 24);
  private shown: Uint8Array;
  /** Held back until its length is known. */
  private waiting: { indices: Uint8Array; delay: number } | undefined;
  private isFirst = true;

  /** `samples` are RGBA pixels from all through the clip. */
  constructor(
    private width: number,
    private height: number,
    samples: Uint8Array,
  ) {
    this.colours = quantize(samples, UNCHANGED);
    this.shown = new Uint8Array(width * height).fill(UNCHANGED);
  }

  add(rgba: ArrayBuffer, delay: number): void {
    const { lookup, shown } = this;
    const pixels = new Uint32Array(rgba);
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    let hasChanged = false;
    for (let at = 0; at < pixels.length; at++) {
      const colour = (pixels[at] ?? 0) & 0xffffff;
      const index = (lookup[colour] || this.learn(colour)) - 1;
      if (index === shown[at]) continue;
      indices[at] = shown[at] = index;
      hasChanged = true;
    }
    if (this.waiting && !hasChanged) {
      this.waiting.delay += delay;
      return;
    }
    this.flush();
    this.waiting = { indices, delay };
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.flush();
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private learn(colour: number): number {
    const rgb = [colour & 0xff, (colour >> 8) & 0xff, colour >> 16];
    const entry = nearestColorIndex(this.colours, rgb) + 1;
    this.lookup[colour] = entry;
    return entry;
  }

  private flush(): void {
    if (!this.waiting) return;
    const padded = () => Array.from({ length: 256 }, (_, at) => this.colours[at] ?? [0, 0, 0]);
    this.encoder.writeFrame(this.waiting.indices, this.width, this.height, {
      palette: this.isFirst ? padded() : undefined,
      delay: this.waiting.delay,
      transparent: !this.isFirst,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
    this.isFirst = false;
  }
}
