import type { ElevatorScene, Point } from "../../pkg/gridyard.js";
import { ease, inCell } from "../drawing.ts";
import type { Direction, Intent, Moment, Surface, View } from "../view.ts";
import * as art from "./art.ts";

type Scene = ElevatorScene & { puzzle: "elevator" };

const rowOf = (scene: Scene, floor: number) => 2 * (scene.floors - 1 - floor);
const columnOf = (item: number) => 1 + (item >> 1);
const carFloor = ({ scene, phase }: Moment<Scene>) =>
  scene.from + (scene.car - scene.from) * ease(phase);

/** Shows where the riders would have got to, and which generator would fry which chip there. */
function drawRefusal(surface: Surface, scene: Scene, refused: Scene): void {
  const { context } = surface;
  const cellOf = ({ items }: Scene, item: number) => ({
    x: columnOf(item),
    y: rowOf(scene, items[item]?.floor ?? 0) + (item % 2),
  });
  const at = ({ x, y }: Point, paint: () => void) => inCell(surface, x, y, 100, paint);
  const chip = refused.items.findIndex(({ fried }) => fried);
  const generator = refused.items.findIndex(({ fries }) => fries);
  refused.items.forEach((item, index) => {
    if (item.rode) at(cellOf(refused, index), () => art.ghost(context, item, index >> 1));
  });
  const [from, to] = [cellOf(refused, generator), cellOf(refused, chip)];
  at(from, () => art.spark(context, 100 * (to.x - from.x), 100 * (to.y - from.y)));
  at(cellOf(scene, chip), () => art.endangered(context));
  at(to, () => art.alarm(context));
}

export class ElevatorView implements View<Scene> {
  readonly instructions = {
    keyboard: "Click one or two items, or use [←] [→] [Enter]  ·  [↑] [↓] ride",
    touch: "Tap one or two items, then ride up or down.",
  };
  readonly hasPad = true;
  readonly stepTime = 380;
  readonly calmSpeed = 2;
  readonly margin = 0.35;

  private chosen: number[] = [];
  private cursor: number | undefined;

  draw(surface: Surface, moment: Moment<Scene>): void {
    const { context, bounds } = surface;
    const { scene, hint } = moment;
    const palette = art.paletteFor(surface.dark);
    const at = (x: number, y: number, paint: () => void) => inCell(surface, x, y, 100, paint);
    const carRow = rowOf(scene, carFloor(moment));
    at(0, 0, () =>
      art.building(context, palette, bounds.width, scene.floors, scene.items.length / 2),
    );
    at(0, carRow, () => art.car(context, palette, scene.car, 100 * carRow));
    if (this.chosen.length > 0) {
      const isHinted = (way: string) => hint?.startsWith(way) ?? false;
      if (scene.car + 1 < scene.floors)
        at(0, carRow - 1, () => art.call(context, palette, true, isHinted("up")));
      if (scene.car > 0)
        at(0, carRow + 2, () => art.call(context, palette, false, isHinted("down")));
    }
    scene.items.forEach((item, index) => {
      at(columnOf(index), (item.rode ? carRow : rowOf(scene, item.floor)) + (index % 2), () => {
        if (this.chosen.includes(index)) art.chosen(context, palette);
        art.item(context, item, index >> 1);
        if (this.cursor === index) art.cursor(context, palette);
      });
    });
    if (moment.refused) drawRefusal(surface, scene, moment.refused);
  }

  focus(moment: Moment<Scene>): Point {
    const item = this.cursor ?? moment.scene.items.findIndex(({ rode }) => rode);
    return { x: columnOf(item) + 0.5, y: rowOf(moment.scene, carFloor(moment)) + 1 };
  }

  steer(direction: Direction, scene: Scene): Intent | undefined {
    if (direction === "left" || direction === "right") return this.moveCursor(direction, scene);
    const load = this.chosen.length > 0 || this.cursor === undefined ? this.chosen : [this.cursor];
    if (load.length === 0) return { kind: "advise", text: "Choose one or two items to take." };
    const names = load.toSorted((a, b) => a - b).map((index) => scene.items[index]?.name);
    return { kind: "act", action: `${direction} ${names.join(", ")}\n` };
  }

  tap({ x, y }: Point, scene: Scene): Intent | undefined {
    const floor = scene.floors - 1 - (y >> 1);
    const index = 2 * (x - 1) + (y & 1);
    const isItem = scene.items[index]?.floor === floor;
    this.cursor = undefined;
    if (floor === scene.car) return isItem ? this.toggle(index, scene) : undefined;
    if (x === 0) return this.steer(floor > scene.car ? "up" : "down", scene);
    return isItem
      ? { kind: "advise", text: `The elevator is on floor ${scene.car + 1}.` }
      : undefined;
  }

  choose(scene: Scene): Intent | undefined {
    return this.cursor === undefined
      ? this.moveCursor("right", scene)
      : this.toggle(this.cursor, scene);
  }

  forget(): void {
    this.chosen = [];
    this.cursor = undefined;
  }

  suggest(action: string, scene: Scene): string {
    const [way = "", ...words] = action.trim().split(" ");
    const names = words.join(" ").split(", ");
    this.chosen = names.map((name) => scene.items.findIndex((item) => item.name === name));
    return `Take the ${names.join(" and the ")} ${way}.`;
  }

  /** A third item takes the place of the first. */
  private toggle(index: number, scene: Scene): Intent {
    const others = this.chosen.filter((item) => item !== index);
    this.chosen = others.length < this.chosen.length ? others : [...others.slice(-1), index];
    const names = this.chosen.map((item) => scene.items[item]?.name);
    return { kind: "mark", text: `Chosen: ${names.join(" and ") || "nothing"}.` };
  }

  private moveCursor(direction: Direction, scene: Scene): Intent | undefined {
    const here = scene.items.flatMap((item, index) => (item.floor === scene.car ? [index] : []));
    if (direction === "left") here.reverse();
    this.cursor = here[(here.indexOf(this.cursor ?? -1) + 1) % here.length];
    const item = scene.items[this.cursor ?? -1];
    return item && { kind: "mark", text: `At the ${item.name}. Enter chooses it.` };
  }
}
