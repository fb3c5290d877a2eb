// The grains in the air while sand pours. They follow falls that the engine reported, but are only
// a picture: at speed far more grains land in a frame than could be told apart.

import type { Surface } from "../view.ts";

/** Steps a second. Below this, each grain's fall is shown by itself. */
const SLOWEST_STREAM = 10;
/** Milliseconds for a grain to fall the height of the cave. */
const FALL_TIME = 1400;
/** The same for the stream's head when it starts, and its tail when it stops. */
const EDGE_TIME = 220;
/** Grains spread over this many of the latest falls, so they run down both sides of a pile. */
const FALLS_KEPT = 6;
/** CSS pixels. */
const GRAIN = { smallest: 2.6, largest: 40 };
const SPLASHES = 10;

/** From 0 to 1, and always the same for one grain and purpose. */
const noise = (grain: number, purpose: number) =>
  Math.abs(Math.sin(grain * 12.9898 + purpose * 78.233) * 43758.5453) % 1;

/** The `x` of a fall at a height between two rows. */
export function xOnFall(fall: number[], y: number): number {
  const above = fall[Math.floor(y)] ?? fall.at(-1) ?? 0;
  return above + ((fall[Math.ceil(y)] ?? above) - above) * (y % 1);
}

/** 0 if no drop is long enough to make a grain bounce. */
function footOfLongestDrop(fall: number[]): number {
  let [foot, longest, length] = [0, 2, 0];
  fall.forEach((x, y) => {
    length = x === fall[y - 1] ? length + 1 : 0;
    if (length > longest) [foot, longest] = [y, length];
  });
  return foot;
}

export class Stream {
  private falls: number[][] = [];
  private flow: { rate: number; since: number; until: number } | undefined;
  private time = 0;

  get isInAir(): boolean {
    return this.flow !== undefined;
  }

  /** `fall` is the last grain's. */
  update(fall: number[], rate: number, time: number): void {
    this.time = time;
    if (rate >= SLOWEST_STREAM && fall.length > 0) {
      this.flow = { rate, since: this.flow?.since ?? time, until: time };
      if (fall !== this.falls.at(-1)) this.falls = [...this.falls.slice(1 - FALLS_KEPT), fall];
    } else if (this.flow && time - this.flow.until > EDGE_TIME) {
      this.flow = undefined;
      this.falls = [];
    }
  }

  /** Behind what is on the canvas, so that the pile hides any fall that it has since buried. */
  draw(surface: Surface, colours: string[]): void {
    if (!this.flow) return;
    const { context, left, top, scale, density, bounds } = surface;
    const { rate, since, until } = this.flow;
    const size = Math.min(
      Math.max(0.72 * scale, GRAIN.smallest * density),
      GRAIN.largest * density,
    );
    // A faster pour is denser and wider.
    const heaviness = Math.log10(rate / SLOWEST_STREAM) / 3;
    const spacing = (size / scale) * (0.3 + 1.4 * (1 - heaviness) ** 3);
    const spread = Math.max(0.3 * scale, size * (0.6 + 2.2 * heaviness));
    const fallen = (bounds.height * (this.time - since)) / FALL_TIME;
    const rowOfEdge = (time: number) => (bounds.height * (this.time - time)) / EDGE_TIME;
    const first = Math.max(rowOfEdge(until), -top / scale - 1);
    const last = Math.min(rowOfEdge(since), bounds.height, (context.canvas.height - top) / scale);

    const shapes = colours.map(() => new Path2D());
    const add = (grain: number, x: number, y: number, side: number) =>
      shapes[Math.floor(noise(grain, 1) * shapes.length)]?.roundRect(
        x - side / 2,
        y - side / 2,
        side,
        side,
        side * 0.35,
      );
    const oldest = Math.ceil((fallen - last) / spacing);
    for (let grain = oldest; grain <= (fallen - first) / spacing; grain++) {
      const y = fallen - grain * spacing;
      const fall = this.falls[Math.floor(noise(grain, 2) * this.falls.length)] ?? [];
      if (y > fall.length - 1) continue;
      const fanned = Math.min(0.25 + (3 * y) / bounds.height, 1);
      const x = left + (xOnFall(fall, y) + 0.5) * scale + (noise(grain, 3) - 0.5) * spread * fanned;
      add(grain, x, top + (y + 0.5) * scale, size * (0.75 + 0.25 * noise(grain, 4)));
    }

    // A few grains bounce at the foot of the longest drop.
    const fall = this.falls.at(-1) ?? [];
    const row = footOfLongestDrop(fall);
    for (let splash = 0; row > 0 && row >= first && row <= last && splash < SPLASHES; splash++) {
      const age = this.time / 380 + splash / SPLASHES;
      const [grain, along] = [Math.floor(age) * SPLASHES + splash, age % 1];
      if (noise(grain, 5) > 0.35 + heaviness) continue;
      const reach = size * (3 + 5 * heaviness) * (noise(grain, 6) - 0.5) * 2;
      const lift = size * (5 + 9 * heaviness) * (0.4 + noise(grain, 7)) * along * (1 - along);
      const x = left + ((fall[row] ?? 0) + 0.5) * scale + reach * along;
      add(grain, x, top + (row + 1) * scale - lift, size * (0.75 - 0.45 * along));
    }

    context.globalCompositeOperation = "destination-over";
    shapes.forEach((shape, index) => {
      context.fillStyle = colours[index] ?? "";
      context.fill(shape);
    });
    context.globalCompositeOperation = "source-over";
  }
}
