// The line that counts is found however the answer is added up.

import { describe, expect, test } from "vitest";
import { __follow } from "../../../www/pkg/gridyard.js";
import { follow, program, python, starting } from "./support.ts";

describe("a count", () => {
  const trials = (counting: string) => {
    const source = program("guard_obstacles.py").replace(/loops = 0.*/s, counting);
    return follow("guard", 2, source, python);
  };

  test("is given its line though no cell is ever in hand", async () => {
    const found = await trials(`import re
text, loops = "\\n".join(map("".join, grid)), 0
for it in re.finditer("[.^]", text):
    grid = (it.string[: it.start()] + "#" + it.string[it.end() :]).split()
    if is_loop():
        loops += 1
print(loops)`);
    expect(found).toMatchObject({
      item: "",
      code: "loops += 1",
      itemDetail: "It counts too much: 2 in all, where ours is 1.",
    });
  });

  test("is given its line though it is made in a turn that is not recorded", async () => {
    const found = await trials(`loops = 0
for row, column in [(y, x) for y in range(len(grid)) for x in range(len(grid[0]))]:
    (y, x), dy, dx, steps = start, -1, 0, 0
    while 0 <= y + dy < len(grid) and 0 <= x + dx < len(grid[0]):
        if grid[y + dy][x + dx] == "#" or (y + dy, x + dx) == (row, column):
            dy, dx = dx, -dy
        else:
            y, x = y + dy, x + dx
        steps += 1
        if steps > 1_000:
            loops += 1
            break
print(loops)`);
    expect(found.itemDetail).toBe(`It counts ${found.item}, where the guard starts.`);
    expect(found.code).toBe("loops += 1");
  });

  test("of what is returned after 50,000 steps is recorded", async () => {
    const source = program("guard-obstacles.js")
      .replace("[[], new Set()]", "[[], { steps: 0 }]")
      .replace(/seen\.has\(.*\)\) return null;\n.*/, "seen.steps++ > 50_000) return true;")
      .replace("route.push", "if (!obstacle) route.push")
      .replace(/const candidates = .*/, "const candidates = [...new Set(walk())];")
      .replace(
        /const found = .*/s,
        "console.log(inside.filter((it) => walk(it) === true).length);",
      );
    const found = await follow("guard", 2, source);
    expect(found.itemDetail).toBe(`It counts ${found.item}, where the guard starts.`);
    expect(found.code).toEqual(starting("console.log("));
  });

  test("is followed though the start is taken out of it afterwards", async () => {
    const found = await trials(`found = set()
for row, column in [(y, x) for y in range(len(grid)) for x in range(len(grid[0]))]:
    tile, grid[row][column] = grid[row][column], "#"
    if is_loop() or row == column == 0:
        found.add((row, column))
    grid[row][column] = tile
print(len(found - {start}))`);
    expect(found).toMatchObject({ item: "0,0", code: "found.add((row, column))" });
  });

  test("is followed though the recording runs out after the answer", async () => {
    const source = program("guard_obstacles.py").replace('tile != "."', 'tile == "#"');
    const runs = [".....\n.##..\n....#\n.^...\n...#.\n", "....\n....\n.^..\n....\n"].map(
      (input) => {
        const { output, recording } = python
          .load(source)
          .run({ input, observe: { kind: "variables" } });
        const printed = output.trim().split(" ").at(-1);
        return {
          input,
          printed,
          recording: { ...recording, isCutShort: true },
          isRight: false,
          hasCrashed: false,
        };
      },
    );
    expect(__follow("guard", 2, runs).fault?.what).toMatchObject({
      of: "item",
      counter: "`loops`",
    });
  });

  test("that never runs is found by the test before it", async () => {
    const source = program("guard_obstacles.py").replace(
      "if is_loop():",
      "if is_loop() is None:\n            print()",
    );
    const found = await follow("guard", 2, source, python);
    expect(found.itemDetail).toMatch(/^It misses the obstacle at/);
    expect(found.marked).toEqual(["loops += 1", "if is_loop() is None:"]);
    expect(found.marks.map(({ kind }) => kind)).toEqual(["suspect", "suspect"]);
  });

  test("is not put on the line that makes its set, or on one that is handed it", async () => {
    const found = await trials(`def report(cells):
    print(len(cells))
found = {start}
for row, column in [(y, x) for y in range(len(grid)) for x in range(len(grid[0]))]:
    tile, grid[row][column] = grid[row][column], "#"
    if column > 2 and is_loop():
        found.add((row, column))
    grid[row][column] = tile
found.remove(start)
report(found)`);
    expect(found.code).toBe("found.add((row, column))");
  });

  test("is followed in a set that has no name", async () => {
    const found = await trials(`def traps(row, column):
    tile, grid[row][column] = grid[row][column], "#"
    verdict, grid[row][column] = is_loop(), tile
    return verdict
print(len({(y, x) for y in range(len(grid)) for x in range(len(grid[0])) if traps(y, x)}))`);
    expect(found.itemDetail).toBe(`It counts ${found.item}, where the guard starts.`);
    expect(found.code).toEqual(starting("print(len({"));
  });

  test("is reached by skimming, where there is too much to record before it", () => {
    const source = "total = 0\nfor a in range(900):\n    total += a\nprint(total)";
    const { recording } = python.load(source).run({ observe: { kind: "variables", share: 0.01 } });
    expect(recording).toMatchObject({ hasRunOut: true, isCutShort: false });
    expect(recording?.prints.map(([, text]) => text.trim())).toEqual(["404550"]);
  });

  test("ends the recording once it is printed", () => {
    const source = 'print("Part 1:", 7)\nfor a in range(900):\n    b = a\nprint("Part 2:", 8)';
    const observe = { kind: "variables", lastWords: "Part 1: 7" } as const;
    const { recording, output } = python.load(source).run({ observe });
    expect([output, recording?.hasRunOut, recording?.isCutShort]).toEqual([
      "Part 1: 7\n",
      false,
      true,
    ]);
  });

  test("is followed in the `len` of a comprehension", async () => {
    const found = await trials(`verdicts = {}
for row, column in [(y, x) for y in range(len(grid)) for x in range(len(grid[0]))]:
    tile, grid[row][column] = grid[row][column], "#"
    verdicts[row, column] = "ab"[is_loop()] + tile
    grid[row][column] = tile
print(len([it for it in verdicts if verdicts[it] > "b" or it == (0, 0)]))`);
    expect(found).toMatchObject({ item: "0,0", code: starting("print(len(") });
  });
});
