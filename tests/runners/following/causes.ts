// What each line reads leads from the print to the count, and from a test to what decided it.

import { describe, expect, test } from "vitest";
import { follow, program, python, starting } from "./support.ts";

const ROPE = `const moves = require("fs").readFileSync("input.txt", "utf8").trim().split("\\n");
const [head, tail] = [{ x: 0, y: 0 }, { x: 0, y: 0 }];
const WAYS = { R: [1, 0], L: [-1, 0], U: [0, -1], D: [0, 1] };
function isSlack() {
  const across = Math.abs(Math.abs(head.x) - Math.abs(tail.x));
  const down = Math.abs(head.y - tail.y);
  if (across > 1 || down > 1) return false;
  return true;
}
const seen = new Set(["0,0"]);
for (const [way, count] of moves.map((it) => it.split(" ")))
  for (let step = 0; step < count; step++) {
    head.x += WAYS[way][0];
    head.y += WAYS[way][1];
    const slack = isSlack();
    if (slack) continue;
    tail.x += Math.sign(head.x - tail.x);
    tail.y += Math.sign(head.y - tail.y);
    seen.add(tail.x + "," + tail.y);
  }
console.log(seen.size);`;

test("a test of a flag leads to the test behind it, and to the line that makes what that reads", async () => {
  const found = await follow("rope", 1, ROPE);
  expect(found.marked).toEqual([
    "if (slack) continue;",
    starting("if (across > 1"),
    starting("const across ="),
    starting("const down ="),
  ]);
  expect(found.lineDetail).toContain("Line 5 gives `across` its value, 0.");
});

test("a loop that ends early leads to its bound, though the tail would not have moved yet", async () => {
  const found = await follow(
    "rope",
    2,
    `const knots = Array.from({ length: 10 }, () => [0, 0]);
const seen = new Set(["0,0"]);
for (const line of require("fs").readFileSync("input.txt", "utf8").trim().split("\\n")) {
  const count = Number(line[2]);
  for (let step = 0; step < count; step++) {
    knots[0][+"UD".includes(line[0])] += "RD".includes(line[0]) ? 1 : -1;
    for (let at = 1; at < 10; at++) {
      const gaps = knots[at].map((it, axis) => knots[at - 1][axis] - it);
      if (gaps.some((it) => it * it > 1)) knots[at] = knots[at].map((it, axis) => it + Math.sign(gaps[axis]));
    }
    seen.add(knots[9].join());
  }
}
console.log(seen.size);`,
  );
  expect([found.input, found.step]).toEqual(["R 10\n", "2"]);
  expect(found.marked).toEqual([starting("for (let step"), starting("const count")]);
});

describe("the guard's trials", () => {
  const changed = (...changes: [string | RegExp, string][]) => {
    const source = program("guard_obstacles.py");
    const text = changes.reduce((text, [right, wrong]) => text.replace(right, wrong), source);
    return follow("guard", 2, text, python);
  };

  test("lead past the lines that hand a wrong step on, to the one that works it out", async () => {
    const found = await changed([
      /def is_loop.*return False/s,
      `def step(y, x, dy, dx):
    if 0 <= y + dy < len(grid) and 0 <= x + dx < len(grid[0]) and grid[y + dy][x + dx] == "#":
        dy, dx = dx, -dy
    ahead = y + dy, x + dx
    return ahead, (dy, dx)
def is_loop():
    place, way, seen = start, (-1, 0), set()
    while 0 <= place[0] < len(grid) and 0 <= place[1] < len(grid[0]):
        if (place, way) in seen:
            return True
        seen.add((place, way))
        place, way = step(*place, *way)
    return False`,
    ]);
    expect(found.marked).toContain("ahead = y + dy, x + dx");
    expect(found.marked).not.toContain("place, way = step(*place, *way)");
  });

  test("are counted by the line that the answer comes from, whatever keeps step with it", async () => {
    const found = await changed(
      ['tile != "."', 'tile == "#"'],
      ["loops = 0", "loops, drawn = 0, []"],
      ["loops += 1", "drawn.append((row, column))\n            loops += 1"],
      [/print\(.*/, "def both():\n    return loops, drawn\nanswer, _ = both()\nprint(answer)"],
    );
    expect(found.itemDetail).toBe(`It counts ${found.item}, where the guard starts.`);
    expect(found.code).toBe("loops += 1");
  });

  test("that crash lead to the line that made the index", async () => {
    const found = await changed([
      "        tile = grid[row][column]",
      "        across = column + 2\n        tile = grid[row][across]",
    ]);
    expect(found.marked).toEqual(["tile =", "grid =", "across ="].map(starting));
    expect(found.lineDetail).toMatch(/^It stops here\..* Line 25 gives `across` its value, \d\.$/);
    expect(found.step).toBe("");
  });

  test("that are all right lead to the line that takes one off on some inputs", async () => {
    const found = await changed([/print\(.*/, "if loops == 1:\n    loops -= 1\nprint(loops)"]);
    expect(found.lineDetail).toMatch(/^It counts the right things/);
    expect(found.code).toBe("loops -= 1");
  });

  test("are not counted by a function that is only shown them", async () => {
    const found = await changed(
      ["loops = 0", "def draw(cells):\n    return len(cells)\nfound = {start}"],
      ["if is_loop():", "if is_loop() or row == column == 0:"],
      ["loops += 1", "found.add((row, column))"],
      [/print\(.*/, "found.remove(start)\ndraw(found)\nprint(len(found))"],
    );
    expect(found).toMatchObject({ item: "0,0", code: "found.add((row, column))" });
  });
});
