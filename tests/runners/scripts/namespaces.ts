namespace Grid {
  export interface Cell { x: number }
  export let steps = 0;
  const hidden = 2;
  export function step(): number { return (steps += hidden); }
  export class Map { size = hidden; }
  export enum Turn { Left, Right }
  export namespace Inner { export const { a, b } = { a: 1, b: hidden }; }
}
namespace Grid { export const merged = Grid.step(); }
namespace Deep.Er.Still { export const depth = 3; }
namespace OnlyTypes { export type Row = string[]; }
declare namespace Ambient { const nothing: number; }
enum Direction { Up, Down }
namespace Direction { export const flip = (it: Direction): Direction => 1 - it; }
function point() { return point.origin; }
namespace point { export const origin = [0, 0]; }
export namespace Shown { export const Shown = 1; }
import step = Grid.step;

Grid.steps += 10;
console.log(step(), Grid.steps, Grid.merged, new Grid.Map(), Grid.Turn[1], Grid.Inner.b, Object.keys(Grid));
console.log(Deep.Er.Still.depth, Direction[Direction.flip(Direction.Up)], point(), Shown.Shown);
console.log(`
namespace Text {
}`);
