import type { Point, Rect, WarehouseScene } from "../../pkg/gridyard.js";
import { characterOf, eachCell, ease, inCell, strokeBox } from "../drawing.ts";
import {
  type Direction,
  type Held,
  type Intent,
  type Moment,
  OFFSETS,
  type Surface,
  type View,
} from "../view.ts";
import * as art from "./art.ts";
import { isTarget, Tiles } from "./tiles.ts";

type Scene = WarehouseScene & { puzzle: "warehouse" };

const SIGNS: Record<Direction, string> = { left: "<", right: ">", up: "^", down: "v" };
const directionOf = (sign: string) =>
  (Object.keys(SIGNS) as Direction[]).find((it) => SIGNS[it] === sign);
const angleOf = ({ x, y }: Point) => Math.atan2(y, x);
/** However far out the view is, the bulldozer stays this many CSS pixels across. */
const SMALLEST_BULLDOZER = 14;

export class WarehouseView implements View<Scene> {
  readonly instructions = {
    keyboard: "[←] [↑] [↓] [→] or [WASD] drive  ·  [Z] undoes  ·  [R] restarts",
    touch: "Swipe or use the arrows to drive.",
  };
  readonly hasPad = true;
  readonly stepTime = 130;
  readonly calmSpeed = 5;
  readonly margin = 0;

  private tiles = new Tiles();
  /** The way the bulldozer faced before its present heading. */
  private turn = { from: 0, to: 0 };

  draw(surface: Surface, moment: Moment<Scene>): void {
    const { scene, phase, hint, held } = moment;
    const lag = lagOf(moment);
    const cells = this.tiles.draw(surface, { blocked: scene.wall !== null, lag });
    if (scene.wall)
      inCell(surface, scene.wall.x, scene.wall.y, 100, () => art.stopSign(surface.context));
    const at = { x: scene.robot.x + lag.x, y: scene.robot.y + lag.y };
    drawBulldozer(surface, at, this.facing(angleOf(scene.heading), phase), phase % 1);
    if (isTarget(cells, scene.robot))
      inCell(surface, scene.robot.x, scene.robot.y, 100, () =>
        art.targetCorners(surface.context, art.paletteFor(surface.dark)),
      );
    if (held) drawHeld(surface, held);
    const way = hint && directionOf(hint);
    if (way) {
      const offset = OFFSETS[way];
      inCell(surface, scene.robot.x + offset.x + 0.5, scene.robot.y + offset.y + 0.5, 100, () => {
        surface.context.rotate(angleOf(offset));
        art.arrow(surface.context);
      });
    }
  }

  drawCells(surface: Surface, scene?: Scene): void {
    const angle = scene ? angleOf(scene.heading) : 0;
    const cells = this.tiles.draw(surface, { blocked: false, lag: { x: 0, y: 0 } });
    eachCell(cells, (cell, x, y) => {
      if (characterOf(cell) === "@") drawBulldozer(surface, { x, y }, angle, 0);
    });
  }

  focus(moment: Moment<Scene>): Point {
    const { robot, wall } = moment.scene;
    const lag = wall ? { x: 0, y: 0 } : lagOf(moment);
    return { x: robot.x + lag.x + 0.5, y: robot.y + lag.y + 0.5 };
  }

  steer(direction: Direction): Intent {
    return { kind: "act", action: SIGNS[direction] };
  }

  /** Only in a level: on a replay, a stray click must not take over from the pasted moves. */
  tap(cell: Point, scene: Scene): Intent | undefined {
    return scene.targets > 0 ? { kind: "walk", to: cell } : undefined;
  }

  loadAt({ x, y }: Point, value: number): Rect | undefined {
    const tile = characterOf(value);
    if (!"O[]".includes(tile)) return undefined;
    return { x: tile === "]" ? x - 1 : x, y, width: tile === "O" ? 1 : 2, height: 1 };
  }

  suggest(action: string): string {
    return `Go ${directionOf(action)}.`;
  }

  private facing(heading: number, phase: number): number {
    if (heading !== this.turn.to) this.turn = { from: this.turn.to, to: heading };
    const { from } = this.turn;
    const shortWay = Math.atan2(Math.sin(heading - from), Math.cos(heading - from));
    if (phase > 0.6) this.turn.from = heading;
    return from + shortWay * Math.min(phase / 0.6, 1);
  }
}

/** A move glides into place; a blocked one nudges forward and falls back. */
function lagOf({ scene, phase }: Moment<Scene>): Point {
  const along = scene.wall ? 0.1 * Math.sin(phase * Math.PI) : ease(phase) - 1;
  return { x: scene.heading.x * along, y: scene.heading.y * along };
}

/** A ring around the load, and a faint copy of it where it is being dragged. */
function drawHeld(surface: Surface, { area, cell, over }: Held): void {
  const { context } = surface;
  inCell(surface, area.x, area.y, 100, () => art.ring(context, area.width));
  if (!over) return;
  inCell(surface, area.x + over.x - cell.x, area.y + over.y - cell.y, 100, () => {
    context.globalAlpha = 0.6;
    (area.width > 1 ? art.container : art.crate)(context, art.paletteFor(surface.dark));
    art.ring(context, area.width);
  });
}

function drawBulldozer(surface: Surface, { x, y }: Point, angle: number, roll: number): void {
  const { context, scale, density, bounds } = surface;
  const growth = Math.max((SMALLEST_BULLDOZER * density) / scale, 1);
  inCell(surface, x + 0.5, y + 0.5, 100 / (growth > 2.8 ? growth : 1), () => {
    // Among thousands of crates, a ring makes it easy to find.
    if (growth > 1 && bounds.width * bounds.height > 400)
      strokeBox(context, art.RED, [-95, -95, 190, 190], 24, 95);
    context.rotate(angle);
    art.bulldozer(context, roll);
  });
}
