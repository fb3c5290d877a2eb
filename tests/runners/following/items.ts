// A program's answer is followed to an item that it counts wrongly or misses.

import { describe, expect, test } from "vitest";
import { follow, followed, program, project, python, starting } from "./support.ts";

describe("an item", () => {
  const obstacles = (right: string, wrong: string) =>
    followed("guard", 2, "guard_obstacles.py", right, wrong);

  /** The cell of the failing input that the finding names. */
  function signAt({ input = "", item }: { input: string | undefined; item: string }) {
    const [x = -1, y = -1] = item.split(",").map(Number);
    return input.split("\n")[y]?.[x];
  }

  test("that is counted wrongly is named, with the line that counts", async () => {
    const found = await obstacles('tile != "."', 'tile == "#"');
    expect(signAt(found)).toBe("^");
    expect(found).toMatchObject({
      step: "",
      itemDetail: `It counts ${found.item}, where the guard starts.`,
      code: "loops += 1",
      basis: "Your answer was read from `loops`, and each item's cell from `column` and `row`.",
    });
  });

  test("that is none is said to be none", async () => {
    const found = await obstacles("(y, x, dy, dx) in turns", "(y, x) in {it[:2] for it in turns}");
    expect(found.itemDetail).toBe(
      `It counts ${found.item}, which is not an obstacle that makes a loop.`,
    );
  });

  test("is named though nearly every cell is counted", async () => {
    const found = await obstacles("if is_loop():", "if is_loop() or row + column > 0:");
    expect(signAt(found)).toBe(".");
    expect(found.code).toBe("loops += 1");
  });

  test("of many cells is given its value", async () => {
    const found = await followed(
      "garden",
      1,
      "garden.py",
      "fences += 1",
      "fences += beside[0] >= 0",
    );
    expect(found).toMatchObject({
      input: "AAA\nAAA\nAAA\n",
      item: "0,0",
      itemDetail: starting("It adds 81 for the region at 0,0, which is worth 108."),
      code: "total += price_from(cell)",
    });
    expect(found.location?.fault?.pictures.wrongCells).toHaveLength(9);
  });

  test("that is counted twice is named, where only a function's results count it", async () => {
    const found = await followed(
      "guard",
      2,
      "guard-obstacles.js",
      "[...new Set(walk())]",
      "walk()",
    );
    expect(found.itemDetail).toContain(`at ${found.item} more than once.`);
    expect(found.code).toEqual(starting("const found ="));
  });

  test("that is missed leads to the branch that turned it down", async () => {
    const found = await obstacles('tile != ".":', 'tile != "." or column == start[1]:');
    const column = found.input
      ?.split("\n")
      .find((row) => row.includes("^"))
      ?.indexOf("^");
    expect(found.item).toEqual(starting(`${column},`));
    expect(found.itemDetail).toMatch(/^It misses .* keeps the guard in a loop/);
    expect(found.code).toEqual(starting('if tile != "." or'));
  });

  test("that is missed leads to no branch that comes after the count", async () => {
    const counting = "if is_loop():\n            loops += 1";
    const careless = "loops += is_loop() and column > 2\n        if loops > 99:\n            break";
    const found = await obstacles(counting, careless);
    expect(found.itemDetail).toMatch(/^It misses/);
    expect(found.code).toEqual(starting("loops += is_loop()"));
  });

  test("that is never tried leads to the loop", async () => {
    const found = await obstacles("for column in range(", "for column in range(3, ");
    expect(found.item).toMatch(/^[012],/);
    expect(found.lineDetail).toContain("never comes to it");
    expect(found.code).toEqual(starting("for column in"));
  });

  test("is not named if the right ones are counted, and the count is then changed", async () => {
    const found = await obstacles('2:", loops', '2:", loops + 1');
    expect(found).toMatchObject({ item: "", code: starting("print(") });
  });

  test("is not named if no count is near the printed answer", async () => {
    const found = await obstacles('2:", loops', '2:", 2 * loops');
    expect(found).toMatchObject({ item: "", marked: [starting("print("), "loops += 1"] });
    expect(found.marks.map(({ kind }) => kind)).toEqual(["suspect", "suspect"]);
  });

  test("that is left out of the candidates leads to the line that chose them", async () => {
    const push = "route.push(ahead);";
    const careful = `if (rows[y + dy]?.[x + dx]) ${push}`;
    const found = await followed("guard", 2, "guard-obstacles.js", push, careful);
    expect(found.lineDetail).toContain("puts the candidates in `route`");
    expect(found.marked).toContain(careful);
  });

  test("is found by its value where no cell is in hand", async () => {
    const sum = "prices = [price_from(it) for it in plants if it not in seen]\ntotal = 0\n";
    const source = program("garden.py")
      .replace("fences += 1", "fences += beside != (-1, 2)")
      .replace(/total = 0.*(?=print)/s, `${sum}for price in prices:\n    total += price\n`)
      .replace("return len(region) * fences", "return sum([len(region) * fences])");
    const found = await follow("garden", 1, source, python);
    expect(found.itemDetail).toMatch(/^It adds \d+/);
  });

  test("of several cells that is missed is given the count, its condition, and what that reads", async () => {
    const found = await followed("gears", 1, "gears.py", "end + 1]", "end]");
    expect(found.itemDetail).toMatch(/^It misses the part number at/);
    expect(found.marked).toEqual(["total +=", "if re.search(", "near ="].map(starting));
  });

  test("is named though the program starts far from 0,0", async () => {
    const source = program("rope.js")
      .replace("[0, 0, 0, 0]", "[1000, 1000, 1000, 1000]")
      .replace("> 1 || Math.abs(headY - tailY) > 1", "+ Math.abs(headY - tailY) > 1");
    const found = await follow("rope", 1, source);
    expect(found.location?.fault?.pictures.wrongCells).not.toHaveLength(0);
    expect(found.basis).toMatch(/^Your board was read from .*`visited`/);
  });

  test("of another day that is missed is given them too", async () => {
    const careless = 'elif is_inside and rows[y][x] == ".":';
    const found = await followed("pipes", 2, "pipes.py", "elif is_inside:", careless);
    expect(found.itemDetail).toMatch(/^It misses the enclosed tile at/);
    expect(found.marked).toEqual([expect.stringContaining("+= 1"), careless]);
  });
});

describe("a program", () => {
  test("that tries its cells in a pool is followed there", async () => {
    const [main, ...helpers] = project("process_map.py", "patrol.py");
    const text = main?.text.replace("patrol.spots(lab)", "patrol.visited(lab)") ?? "";
    const found = await follow("guard", 2, [{ path: "main.py", text }, ...helpers], python);
    expect(found.itemDetail).toBe(`It counts ${found.item}, where the guard starts.`);
    expect(found.code).toEqual(starting("found = process_map("));
  });

  test("that tries the start is stopped at the sum that counts it", async () => {
    const found = await follow("guard", 2, project("start_tried.py", "patrol.py"), python);
    expect(found.itemDetail).toBe(`It counts ${found.item}, where the guard starts.`);
    expect(found.stack).toHaveLength(1);
    expect(found.code).toEqual(starting('print("Part 2:"'));
  });

  test("that swaps the axes in its score is given the box and the sum", async () => {
    const found = await follow("warehouse", 2, project("axes_swapped.py", "warehouse.py"), python);
    expect(found.step).toBe("None");
    expect(found.itemDetail).toMatch(/^It adds \d+ for the box at \d+,\d+, which is worth \d+\.$/);
    expect(found.code).toContain("100 * x + y");
  });
});
