import type { GuardScene, Point } from "../../pkg/gridyard.js";
import { characterOf, eachCell, inCell } from "../drawing.ts";
import type { Direction, Intent, Moment, Surface, View } from "../view.ts";
import * as art from "./art.ts";
import { drawFloor, WAYS } from "./floor.ts";

type Scene = GuardScene & { puzzle: "guard" };

const angleOf = ({ x, y }: Point) => Math.atan2(y, x);
/** However far out the view is, the guard and the cone stay this many CSS pixels across. */
const SMALLEST_FIGURE = 13;

export class GuardView implements View<Scene> {
  readonly instructions = {
    keyboard: "[Space] plays  ·  [→] [←] one step  ·  In part 2, click a cell to try an obstacle",
    touch: "Press play to watch. In part 2, tap a cell to try an obstacle.",
  };
  readonly stepTime = 160;
  readonly calmSpeed = 5;
  readonly margin = 1;

  draw(surface: Surface, moment: Moment<Scene>): void {
    const { scene, phase } = moment;
    const { context } = surface;
    const palette = art.paletteFor(surface.dark);
    drawFloor(surface);
    inCell(surface, scene.start.x + 0.5, scene.start.y + 0.5, 100, () =>
      art.startMark(context, palette),
    );
    const angle = angleOf(scene.heading) - (scene.turned ? ((1 - phase) * Math.PI) / 2 : 0);
    drawGuard(surface, guardAt(moment), angle);
    if (scene.obstacle) drawFigure(surface, scene.obstacle, () => art.cone(context));
  }

  drawCells(surface: Surface): void {
    eachCell(drawFloor(surface), (cell, x, y) => {
      const sign = characterOf(cell);
      const way = WAYS.find((it) => it.sign === sign);
      if (way) drawGuard(surface, { x, y }, angleOf(way));
      if (sign === "O") inCell(surface, x + 0.5, y + 0.5, 100, () => art.cone(surface.context));
    });
  }

  focus(moment: Moment<Scene>): Point {
    const { x, y } = moment.scene.obstacle ?? guardAt(moment);
    return { x: x + 0.5, y: y + 0.5 };
  }

  steer(direction: Direction): Intent {
    return { kind: "step", by: direction === "right" || direction === "down" ? 1 : -1 };
  }

  tap({ x, y }: Point, scene: Scene): Intent | undefined {
    return scene.takesObstacles ? { kind: "act", action: `${x},${y} ` } : undefined;
  }
}

/** A step ahead glides into place. */
function guardAt({ scene, phase }: Moment<Scene>): Point {
  const behind = scene.turned === false ? 1 - phase : 0;
  return {
    x: scene.guard.x - scene.heading.x * behind,
    y: scene.guard.y - scene.heading.y * behind,
  };
}

function drawGuard(surface: Surface, at: Point, angle: number): void {
  drawFigure(surface, at, () => {
    surface.context.rotate(angle);
    art.guard(surface.context, art.paletteFor(surface.dark));
  });
}

function drawFigure(surface: Surface, { x, y }: Point, paint: () => void): void {
  const growth = Math.max((SMALLEST_FIGURE * surface.density) / surface.scale, 1);
  inCell(surface, x + 0.5, y + 0.5, 100 / growth, () => {
    // Among thousands of cells, a disc makes it easy to find.
    if (growth > 1.5) art.halo(surface.context);
    paint();
  });
}
