// Which part of the board is on screen. Lengths are in CSS pixels, and places in cells.

import { isShaft } from "../model/play/shaft.ts";
import type { Point, Rect } from "../pkg/gridyard.js";
import type { Placement } from "../puzzles/view.ts";

const LARGEST_FITTED = 96;
const LARGEST = 160;
/** From this many device pixels a cell is a whole number of them, which keeps edges sharp. */
const SMALLEST_SNAPPED = 5;
const LARGEST_IN_SHAFT = 17;
/** Room for the outline and the label of a marked cell. */
const HELD_MARGIN = 24;

export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function spanOf(places: number[]) {
  const first = places.reduce((least, place) => Math.min(least, place));
  const length = places.reduce((most, place) => Math.max(most, place)) + 1 - first;
  return { middle: first + length / 2, length };
}

export class Camera {
  size = { width: 1, height: 1, density: 1 };
  padding = { x: 6, y: 6 };
  /** Room at the right and at the bottom that a fitted board leaves free. */
  reserved = { x: 0, y: 0 };
  area: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** Absent while the whole area is fitted. */
  private manual: { centre: Point; scale: number } | undefined;
  /** The height in a shaft that the fitted view has in its middle. */
  private level = 0;

  get isFitted(): boolean {
    return this.manual === undefined;
  }

  get scale(): number {
    return this.manual?.scale ?? this.fittedScale;
  }

  get placement(): Placement {
    const { density } = this.size;
    const [width, height] = [this.size.width - this.reserved.x, this.size.height - this.reserved.y];
    const exact = this.scale * density;
    const scale = exact >= SMALLEST_SNAPPED ? Math.floor(exact + 1e-6) : exact;
    const left = Math.round((width * density) / 2 - this.centre.x * scale);
    return { left, top: Math.round((height * density) / 2 - this.centre.y * scale), scale };
  }

  fit(): void {
    this.manual = undefined;
  }

  /** Scrolls a fitted shaft as little as keeps this place in the upper half of the view. */
  keepInView({ y }: Point): void {
    const { area } = this;
    const half = Math.min(this.size.height / this.fittedScale, area.height) / 2;
    const level = clamp(this.level, y + half / 4, y + (3 * half) / 4);
    this.level = clamp(level, area.y + half, area.y + area.height - half);
  }

  lookAt(centre: Point, scale = this.scale): void {
    const { x, y, width, height } = this.area;
    // Half a screen beyond the edge is far enough to go, and never loses the board.
    const inside = { x: clamp(centre.x, x, x + width), y: clamp(centre.y, y, y + height) };
    const least = Math.min(this.fittedScale, this.size.height / height) / 2;
    this.manual = { centre: inside, scale: clamp(scale, least, LARGEST) };
  }

  /** Shows all of these cells, at this scale or the nearest at which they fit. */
  hold(cells: readonly Point[], scale: number): void {
    const [across, down] = [spanOf(cells.map(({ x }) => x)), spanOf(cells.map(({ y }) => y))];
    const width = (this.size.width - 2 * HELD_MARGIN) / across.length;
    const height = (this.size.height - 2 * HELD_MARGIN) / down.length;
    this.lookAt({ x: across.middle, y: down.middle }, Math.min(scale, width, height));
  }

  pan(dx: number, dy: number): void {
    const { centre, scale } = this;
    this.lookAt({ x: centre.x - dx / scale, y: centre.y - dy / scale });
  }

  /** The place under `anchor` stays under it. */
  zoom(factor: number, anchor = { x: this.size.width / 2, y: this.size.height / 2 }): void {
    const held = this.placeAt(anchor);
    this.lookAt(this.centre, this.scale * factor);
    const [now, { x, y }] = [this.placeAt(anchor), this.centre];
    this.lookAt({ x: x + held.x - now.x, y: y + held.y - now.y });
  }

  cellAt(screen: Point): Point {
    const { x, y } = this.placeAt(screen);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  fittedScaleWith(reserved: Point): number {
    const { size, padding, area } = this;
    const across = Math.max(size.width - 2 * padding.x - reserved.x, 1) / area.width;
    const down = Math.max(size.height - 2 * padding.y - reserved.y, 1) / area.height;
    return Math.min(across, isShaft(area) ? LARGEST_IN_SHAFT : down, LARGEST_FITTED);
  }

  private placeAt({ x, y }: Point): Point {
    const [{ left, top, scale }, { density }] = [this.placement, this.size];
    return { x: (x * density - left) / scale, y: (y * density - top) / scale };
  }

  private get centre(): Point {
    const { x, y, width, height } = this.area;
    const middle = isShaft(this.area) ? this.level : y + height / 2;
    return this.manual?.centre ?? { x: x + width / 2, y: middle };
  }

  private get fittedScale(): number {
    return this.fittedScaleWith(this.reserved);
  }
}
