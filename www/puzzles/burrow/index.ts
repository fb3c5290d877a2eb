// The burrow is played in two taps: an amphipod, and then where it goes. A drag does both.

import type { Amphipod, BurrowScene, Point } from "../../pkg/gridyard.js";
import { grouped } from "../../text/words.ts";
import { ease, fillBox, inCell, strokeBox } from "../drawing.ts";
import { between } from "../tiles/cues.ts";
import { drawGround } from "../tiles/ground.ts";
import { GroundView } from "../tiles/index.ts";
import { drawSign, drawToken } from "../tiles/tokens.ts";
import type { Direction, Intent, Moment, Surface } from "../view.ts";

type Scene = BurrowScene & { puzzle: "burrow" };

const isSame = (a: Point | undefined, b: Point | undefined) => a?.x === b?.x && a?.y === b?.y;
const place = ({ x, y }: Point) => `${x},${y}`;
const amphipodAt = (scene: Scene, cell: Point | undefined) =>
  scene.amphipods.find(({ at }) => isSame(at, cell));

/** Any place in its room stands for the one that it would go to. */
function moveBetween(from: Point, to: Point, scene: Scene): Intent {
  const bed = amphipodAt(scene, from)?.stops.find(([stop]) => stop.x === to.x && stop.y > 1);
  return { kind: "act", action: `${place(from)}>${place(bed?.[0] ?? to)}\n` };
}

/** The point that is this share of the way along a line with corners. */
function along([first = { x: 6, y: 1 }, ...corners]: Point[], share: number): Point {
  const legs = corners.map((to, index) => ({ from: corners[index - 1] ?? first, to }));
  const lengthOf = ({ from, to }: (typeof legs)[number]) =>
    Math.hypot(to.x - from.x, to.y - from.y);
  let rest = share * legs.reduce((sum, leg) => sum + lengthOf(leg), 0);
  for (const leg of legs) {
    if (rest < lengthOf(leg)) return between(leg.from, leg.to, rest / lengthOf(leg));
    rest -= lengthOf(leg);
  }
  return corners.at(-1) ?? first;
}

export class BurrowView extends GroundView<Scene> {
  override readonly instructions = {
    keyboard: "Click an amphipod and then a place, or use [←] [→] [Enter]",
    touch: "Tap an amphipod, and then where it should go.",
  };
  override readonly stepTime = 520;
  override readonly calmSpeed = 1.5;
  override readonly margin = 0.2;

  private chosen: Point | undefined;
  private cursor: Point | undefined;

  draw(surface: Surface, { scene, phase }: Moment<Scene>): void {
    const [{ context, scale }, legend] = [surface, this.legendFor(surface)];
    const { text, route, floor } = legend.colours;
    const at = ({ x, y }: Point, paint: () => void) =>
      inCell(surface, x + 0.5, y + 0.5, 100, paint);
    const styleOf = (sign: string) => legend.of(sign.charCodeAt(0));
    const [moved, chosen] = [
      amphipodAt(scene, scene.lastWay.at(-1)),
      amphipodAt(scene, this.chosen),
    ];
    drawGround(surface, legend, moved ? [moved.at] : []);
    for (const [sign, cell] of scene.rooms)
      at(cell, () => {
        fillBox(context, styleOf(sign)?.deep ?? floor, [-43, -43, 86, 86], 14);
        drawSign(context, sign, "#fff");
      });
    for (const [stop, energy] of chosen?.stops ?? [])
      at(stop, () => {
        fillBox(context, styleOf(chosen?.sign ?? "")?.soft ?? floor, [-46, -46, 92, 92], 18);
        context.scale(0.5, 0.5);
        drawSign(context, String(energy), text);
      });
    if (moved)
      drawToken(
        surface,
        along(scene.lastWay, ease(phase)),
        moved.sign.charCodeAt(0),
        legend,
        scale,
      );
    if (chosen) at(chosen.at, () => strokeBox(context, text, [-46, -46, 92, 92], 8, 46));
    if (this.cursor) at(this.cursor, () => strokeBox(context, route, [-48, -48, 96, 96], 7, 16));
  }

  focus({ scene, phase }: Moment<Scene>): Point {
    const { x, y } = this.cursor ?? along(scene.lastWay, ease(phase));
    return { x: x + 0.5, y: y + 0.5 };
  }

  tap(cell: Point, scene: Scene): Intent | undefined {
    const [amphipod, from] = [amphipodAt(scene, cell), this.chosen];
    // A hint has chosen its amphipod already, and a tap on that one follows the hint.
    if (amphipod && this.cursor && !isSame(this.cursor, cell) && isSame(from, cell))
      return this.announce(amphipod);
    this.cursor = undefined;
    if (amphipod) return this.toggle(amphipod);
    if (!from) return { kind: "advise", text: "Choose an amphipod first." };
    return moveBetween(from, cell, scene);
  }

  canCarry(cell: Point, scene: Scene): boolean {
    return amphipodAt(scene, cell) !== undefined;
  }

  carry(from: Point, to: Point | undefined, scene: Scene): Intent | undefined {
    this.forget();
    const choice = this.tap(from, scene);
    return this.chosen && to && !isSame(from, to) ? moveBetween(from, to, scene) : choice;
  }

  /** Left and right go through the amphipods that can move, or else the chosen one and its stops. */
  override steer(direction: Direction, scene: Scene): Intent | undefined {
    if (direction === "up" || direction === "down") return this.choose(scene);
    const chosen = amphipodAt(scene, this.chosen);
    const movable = scene.amphipods.filter((it) => it.stops.length > 0 && !it.isHome);
    const cells = chosen
      ? [chosen.at, ...chosen.stops.map(([stop]) => stop)]
      : movable.map((it) => it.at);
    cells.sort((a, b) => (direction === "left" ? b.x - a.x : a.x - b.x));
    this.cursor = cells[(cells.findIndex((it) => isSame(it, this.cursor)) + 1) % cells.length];
    if (!this.cursor) return { kind: "advise", text: "No amphipod has a move to make." };
    const energy = chosen?.stops.find(([stop]) => isSame(stop, this.cursor))?.[1];
    const what = energy
      ? `a move for ${grouped(energy)}`
      : `the ${amphipodAt(scene, this.cursor)?.sign}`;
    return { kind: "mark", text: `At ${place(this.cursor)}: ${what}. Enter chooses it.` };
  }

  choose(scene: Scene): Intent | undefined {
    const { cursor } = this;
    if (!cursor) return this.steer("right", scene);
    const intent = this.tap(cursor, scene);
    this.cursor = cursor;
    return intent;
  }

  forget(): void {
    this.chosen = this.cursor = undefined;
  }

  suggest(action: string, scene: Scene): string {
    const [x = 0, y = 0, toX = 0, toY = 0] = action.split(/\D/).map(Number);
    [this.chosen, this.cursor] = [
      { x, y },
      { x: toX, y: toY },
    ];
    return `Take the ${amphipodAt(scene, this.chosen)?.sign} at ${x},${y} ${toY > 1 ? "home" : `to ${toX},${toY}`}.`;
  }

  private toggle(amphipod: Amphipod): Intent {
    const { at, sign, stops } = amphipod;
    this.chosen = isSame(this.chosen, at) || stops.length === 0 ? undefined : at;
    if (stops.length === 0) return { kind: "advise", text: `That ${sign} has nowhere to go yet.` };
    return this.announce(amphipod);
  }

  private announce({ at, sign }: Amphipod): Intent {
    return {
      kind: "mark",
      text: this.chosen ? `Chosen: the ${sign} at ${place(at)}.` : "Nothing is chosen.",
    };
  }
}
