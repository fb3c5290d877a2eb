import type { GuardScene, Point } from "../../pkg/gridyard.js";
import { inCell } from "../drawing.ts";
import { GroundView } from "../tiles/index.ts";
import type { Intent, Moment, Surface } from "../view.ts";
import * as art from "./art.ts";

type Scene = GuardScene & { puzzle: "guard" };

/** However far out the view is, the guard and the cone stay this many CSS pixels across. */
const SMALLEST_FIGURE = 13;

export class GuardView extends GroundView<Scene> {
  override readonly instructions = {
    keyboard: "[Space] plays  ·  [→] [←] one step  ·  In part 2, click a cell to try an obstacle",
    touch: "Press play to watch. In part 2, tap a cell to try an obstacle.",
  };
  override readonly hasLongCaptions = false;

  draw(surface: Surface, moment: Moment<Scene>): void {
    const { start, heading, turned, obstacle } = moment.scene;
    const [{ context }, { colours, trail }] = [surface, this.legendFor(surface)];
    this.drawCells(surface);
    inCell(surface, start.x + 0.5, start.y + 0.5, 100, () =>
      art.startMark(context, colours.floor, trail?.strong ?? colours.guide),
    );
    drawFigure(surface, guardAt(moment), () => {
      const turning = turned ? ((1 - moment.phase) * Math.PI) / 2 : 0;
      context.rotate(Math.atan2(heading.y, heading.x) - turning);
      art.guard(context, surface.dark);
    });
    if (obstacle) drawFigure(surface, obstacle, () => art.cone(context));
  }

  focus(moment: Moment<Scene>): Point {
    const { x, y } = moment.scene.obstacle ?? guardAt(moment);
    return { x: x + 0.5, y: y + 0.5 };
  }

  tap({ x, y }: Point, scene: Scene): Intent | undefined {
    return scene.takesObstacles ? { kind: "act", action: `${x},${y} ` } : undefined;
  }
}

/** A step ahead glides into place. */
function guardAt({ scene: { guard, heading, turned }, phase }: Moment<Scene>): Point {
  const behind = turned === false ? 1 - phase : 0;
  return { x: guard.x - heading.x * behind, y: guard.y - heading.y * behind };
}

function drawFigure(surface: Surface, { x, y }: Point, paint: () => void): void {
  const growth = Math.max((SMALLEST_FIGURE * surface.density) / surface.scale, 1);
  inCell(surface, x + 0.5, y + 0.5, 100 / growth, () => {
    // Among thousands of cells, a disc makes it easy to find.
    if (growth > 1.5) art.halo(surface.context);
    paint();
  });
}
