import fs = require("fs");
import double = require("./double");
import type { Missing } from "./missing";

const enum Tile { Wall = "#", Floor = "." }
enum Flag { A = 1 << 1, B, C = A | B, D = "abc".length, E = -1, F }
abstract class Shape { abstract area(): number; protected static made = 0; declare kind: string; }
class Grid extends Shape {
  width = this.rows[0]!.length;
  constructor(private readonly rows: string[], public scale = 2) { super(); Shape.made++; }
  area(): number;
  area(extra?: number) { return this.width * this.rows.length + (extra ?? 0); }
}
const first = <T,>(items: readonly T[]) => items?.[0] as T;
const sizes = { small: <number>1 } satisfies Record<string, number>;
const rows = fs.readFileSync("input.txt", "utf8").split("\n");
console.log(Tile.Wall, Flag, new Grid(rows).area(), first<string>(rows), sizes, double(2));
