// The default view, which draws any puzzle from its table of tiles.

import type { Picture, Point, Scene, Tile } from "../../pkg/gridyard.js";
import type { Direction, Intent, Moment, Surface, View } from "../view.ts";
import { between, drawBlow, drawPointer, drawZones } from "./cues.ts";
import { drawGround } from "./ground.ts";
import { Legend } from "./legend.ts";
import { drawToken } from "./tokens.ts";

type KitScene = Extract<Scene, Picture>;

/** However far out the view is, a figure stays this many CSS pixels across. */
const SMALLEST_FIGURE = 11;

/** All of the default view but its figures, for a puzzle that draws its own. */
export abstract class GroundView<S> implements View<S> {
  readonly instructions: View["instructions"] = {
    keyboard: "[Space] plays  ·  [→] [←] one step",
    touch: "Press play to watch.",
  };
  readonly stepTime: number = 160;
  readonly calmSpeed: number = 5;
  readonly margin: number = 1;
  readonly hasLongCaptions: boolean = true;
  private legends = new Map<boolean, Legend>();

  constructor(private tiles: Tile[]) {}

  abstract draw(surface: Surface, moment: Moment<S>): void;
  abstract focus(moment: Moment<S>): Point;

  drawCells(surface: Surface): void {
    drawGround(surface, this.legendFor(surface));
  }

  steer(direction: Direction, _scene: S): Intent | undefined {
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
    const glides = scene.cues.filter(({ kind }) => kind === "glide");
    drawGround(
      surface,
      legend,
      glides.map(({ to }) => to),
    );
    drawZones(surface, scene.zones, legend);
    const size = Math.max(scale, SMALLEST_FIGURE * density);
    const rope = new Path2D();
    for (const { from, at } of scene.figures.filter(
      ({ sign }) => legend.of(sign)?.shape === "knot",
    )) {
      const { x, y } = between(from, at, phase);
      rope.lineTo(left + (x + 0.5) * scale, top + (y + 0.5) * scale);
    }
    context.strokeStyle = legend.colours.rope;
    context.lineWidth = 0.22 * size;
    context.lineJoin = "round";
    context.stroke(rope);
    for (const cue of scene.cues)
      if (cue.kind === "pointer") drawPointer(surface, cue, legend, size);
    for (const { from, to } of glides) {
      const [cell = 0] = surface.read({ ...to, width: 1, height: 1 }).values;
      const shape = legend.of(cell)?.shape;
      if (shape === "token" || shape === "unit")
        drawToken(surface, between(from, to, phase), cell, legend, size);
    }
    for (const { sign, from, at } of scene.figures.toReversed())
      drawToken(surface, between(from, at, phase), sign, legend, size);
    for (const cue of scene.cues)
      if (cue.kind === "blow") drawBlow(surface, cue, legend, size, phase);
  }

  focus({ scene, phase }: Moment<KitScene>): Point {
    const [figure] = scene.figures;
    const { x, y } = figure ? between(figure.from, figure.at, phase) : scene.focus;
    return { x: x + 0.5, y: y + 0.5 };
  }
}
