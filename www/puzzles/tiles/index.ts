// The default view, which draws any puzzle from its table of tiles.

import type { Figure, Picture, Point, Scene, Tile } from "../../pkg/gridyard.js";
import { characterOf } from "../drawing.ts";
import type { Direction, Intent, Moment, Surface, View } from "../view.ts";
import { drawGround } from "./ground.ts";
import { Legend } from "./legend.ts";
import { drawToken } from "./tokens.ts";

type KitScene = Extract<Scene, Picture>;

/** However far out the view is, a figure stays this many CSS pixels across. */
const SMALLEST_FIGURE = 11;

/** All of the default view but its figures, for a puzzle that draws its own. */
export abstract class GroundView<S> implements View<S> {
  readonly instructions = {
    keyboard: "[Space] plays  ·  [→] [←] one step",
    touch: "Press play to watch.",
  };
  readonly stepTime = 160;
  readonly calmSpeed = 5;
  readonly margin = 1;
  private legends = new Map<boolean, Legend>();

  constructor(private tiles: Tile[]) {}

  abstract draw(surface: Surface, moment: Moment<S>): void;
  abstract focus(moment: Moment<S>): Point;

  drawCells(surface: Surface): void {
    drawGround(surface, this.legendFor(surface));
  }

  steer(direction: Direction): Intent {
    return { kind: "step", by: direction === "right" || direction === "down" ? 1 : -1 };
  }

  protected legendFor({ dark }: Surface): Legend {
    const legend = this.legends.get(dark) ?? new Legend(this.tiles, dark);
    this.legends.set(dark, legend);
    return legend;
  }
}

export class TileView extends GroundView<KitScene> {
  draw(surface: Surface, { scene, phase }: Moment<KitScene>): void {
    const { context, left, top, scale, density } = surface;
    const legend = this.legendFor(surface);
    drawGround(surface, legend);
    const size = Math.max(scale, SMALLEST_FIGURE * density);
    const figures = scene.figures.flatMap((figure) => {
      const style = legend.of(figure.sign);
      return style ? { sign: characterOf(figure.sign), at: glided(figure, phase), style } : [];
    });
    const rope = new Path2D();
    for (const { at } of figures.filter(({ style }) => style.shape === "knot"))
      rope.lineTo(left + (at.x + 0.5) * scale, top + (at.y + 0.5) * scale);
    context.strokeStyle = legend.colours.rope;
    context.lineWidth = 0.22 * size;
    context.lineJoin = "round";
    context.stroke(rope);
    for (const { sign, at, style } of figures.toReversed())
      drawToken(surface, at, sign, style, legend, size);
  }

  focus({ scene, phase }: Moment<KitScene>): Point {
    const [figure] = scene.figures;
    const { x, y } = figure ? glided(figure, phase) : scene.focus;
    return { x: x + 0.5, y: y + 0.5 };
  }
}

function glided({ from, at }: Figure, phase: number): Point {
  return { x: from.x + (at.x - from.x) * phase, y: from.y + (at.y - from.y) * phase };
}
