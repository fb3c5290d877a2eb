// The map and its loads. Each kind of tile is painted once per size, then stamped.

import type { Point } from "../../pkg/gridyard.js";
import {
  type Context,
  characterOf,
  drawPixels,
  eachCell,
  fillBox,
  offscreen,
  pixel,
  strokeBox,
} from "../drawing.ts";
import type { Cells, Surface } from "../view.ts";
import * as art from "./art.ts";

const TARGET = 1 << 8;
const INVOLVED = 1 << 9;
const WALL = "#".charCodeAt(0);
/** Below about this many pixels, art is mush, and there are too many cells to stamp. */
const SMALLEST_ART = 5;

/** What the last move did to the loads that it involved. */
export interface Push {
  blocked: boolean;
  /** How far they still are from their cells. */
  lag: Point;
}

const hasArt = ({ scale, density }: Surface) => scale >= SMALLEST_ART * Math.max(density * 0.7, 1);

export function isTarget({ x, y, columns, stride, values }: Cells, cell: Point): boolean {
  const isRead = stride === 1 && cell.x >= x && cell.x < x + columns;
  return isRead && ((values[(cell.y - y) * columns + cell.x - x] ?? 0) & TARGET) !== 0;
}

export class Tiles {
  private stamps = new Map<string, HTMLCanvasElement>();
  private stampsKey = "";
  /** Floor, walls and targets, which no move changes. */
  private ground: Context | undefined;
  private groundKey = "";

  draw(surface: Surface, push: Push): Cells {
    const cells = surface.read(surface.bounds);
    if (!hasArt(surface)) {
      drawFlat(surface, cells, push);
      return cells;
    }
    const stampsKey = `${surface.scale} ${surface.dark}`;
    if (stampsKey !== this.stampsKey) this.stamps.clear();
    this.stampsKey = stampsKey;
    this.drawGround(surface, cells);
    this.drawLoads(surface, cells, push);
    return cells;
  }

  private stamp(surface: Surface, name: string, width: number, paint: (context: Context) => void) {
    let stamp = this.stamps.get(name);
    if (!stamp) {
      const context = offscreen(width * surface.scale, surface.scale);
      context.scale(surface.scale / 100, surface.scale / 100);
      paint(context);
      stamp = context.canvas;
      this.stamps.set(name, stamp);
    }
    return stamp;
  }

  private drawGround(surface: Surface, cells: Cells): void {
    const { left, top, scale } = surface;
    const { width, height } = surface.context.canvas;
    const key = [this.stampsKey, left, top, width, height].join();
    if (!this.ground || key !== this.groundKey) {
      const canvas = this.ground?.canvas;
      if (!this.ground || canvas?.width !== width || canvas.height !== height) {
        this.ground = offscreen(width, height);
      }
      this.groundKey = key;
      this.ground.clearRect(0, 0, width, height);
      this.paintGround({ ...surface, context: this.ground }, cells);
    }
    const [x, y] = [Math.max(left + cells.x * scale, 0), Math.max(top + cells.y * scale, 0)];
    const area = [x, y, cells.columns * scale || 1, cells.rows * scale || 1] as const;
    surface.context.drawImage(this.ground.canvas, ...area, ...area);
  }

  private paintGround(surface: Surface, cells: Cells): void {
    const { context, left, top, scale } = surface;
    const palette = art.paletteFor(surface.dark);
    const isWall = (x: number, y: number) =>
      x >= cells.x &&
      ((cells.values[(y - cells.y) * cells.columns + x - cells.x] ?? 0) & 0xff) === WALL;
    eachCell(cells, (cell, x, y) => {
      // Beyond the walls of a classic level.
      if (cell === 0) return;
      const [px, py] = [left + x * scale, top + y * scale];
      if (isWall(x, y)) {
        const open = { above: !isWall(x, y - 1), below: !isWall(x, y + 1) };
        const paint = (stamp: Context) => art.wall(stamp, palette, open);
        context.drawImage(
          this.stamp(surface, `wall ${open.above} ${open.below}`, 1, paint),
          px,
          py,
        );
        return;
      }
      fillBox(context, (x + y) % 2 ? palette.floorAlternate : palette.floor, [
        px,
        py,
        scale,
        scale,
      ]);
      const shade = Math.round(scale / 9);
      if (isWall(x, y - 1)) fillBox(context, "#0000001f", [px, py, scale, shade]);
      if (isWall(x - 1, y)) fillBox(context, "#00000014", [px, py, shade, scale]);
      if (cell & TARGET) {
        context.drawImage(
          this.stamp(surface, "target", 1, (stamp) => art.target(stamp, palette)),
          px,
          py,
        );
      }
    });
  }

  private drawLoads(surface: Surface, cells: Cells, { blocked, lag }: Push): void {
    const { context, left, top, scale } = surface;
    const palette = art.paletteFor(surface.dark);
    const crate = this.stamp(surface, "crate", 1, (stamp) => art.crate(stamp, palette));
    const container = this.stamp(surface, "container", 2, (stamp) => art.container(stamp, palette));
    const outline = (width: number) =>
      this.stamp(surface, `outline ${width} ${blocked}`, width, (stamp) =>
        art.outline(stamp, width, blocked),
      );
    eachCell(cells, (cell, x, y) => {
      const tile = characterOf(cell);
      if (tile !== "O" && tile !== "[" && tile !== "]") return;
      const behind = cell & INVOLVED ? lag : { x: 0, y: 0 };
      const px = left + Math.round((x + behind.x) * scale);
      const py = top + Math.round((y + behind.y) * scale);
      // A half at a time, so that a container split by a faulty solver looks split.
      const put = (image: HTMLCanvasElement) =>
        context.drawImage(image, tile === "]" ? scale : 0, 0, scale, scale, px, py, scale, scale);
      put(tile === "O" ? crate : container);
      if (cell & INVOLVED) put(outline(tile === "O" ? 1 : 2));
      if (cell & TARGET) context.drawImage(this.stamp(surface, "tick", 1, art.tick), px, py);
    });
  }
}

function drawFlat(surface: Surface, cells: Cells, { blocked }: Push): void {
  const { floor, wall, crate, container, target } = art.paletteFor(surface.dark);
  const colours = new Int32Array(2 * INVOLVED);
  const tiles = { ".": floor, "@": floor, "#": wall, O: crate, "[": container, "]": container };
  for (const [tile, colour] of Object.entries(tiles)) {
    const code = tile.charCodeAt(0);
    colours[code] = pixel(colour);
    colours[code | TARGET] = pixel(target);
    colours[code | INVOLVED] = colours[code | INVOLVED | TARGET] = pixel(
      blocked ? art.RED : art.YELLOW,
    );
  }
  drawPixels(surface, cells, (cell) => colours[cell] ?? 0);
  // Sampling can miss a border one cell thick, and beyond the map is wall in any case.
  const { context, left, top, scale, bounds, density } = surface;
  if (cells.stride > 1)
    strokeBox(context, wall, [left, top, bounds.width * scale, bounds.height * scale], 2 * density);
}
