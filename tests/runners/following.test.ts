// A faulty program is followed to its wrong step or its wrong item, and to the line.

import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { __follow, type Kind } from "../../www/pkg/gridyard.js";
import { follow } from "./following.ts";
import { INPUT, Python } from "./python.ts";

let python: Python;
beforeAll(async () => {
  python = await Python.start();
}, 120_000);

/** One of tests/programs, with a fault put in if one is given. */
function followed(puzzle: Kind, part: number, name: string, right = "", wrong = "") {
  const source = readFileSync(new URL(`../programs/${name}`, import.meta.url), "utf8");
  expect(source).toContain(right);
  const text = source.replace(right, () => wrong);
  return follow(puzzle, part, text, name.endsWith(".py") ? python : undefined);
}

const starting = (text: string) => expect.stringMatching(`^${text.replace(/\W/g, "\\$&")}`);

describe("a board", () => {
  const sets = (right: string, wrong: string) =>
    followed("warehouse", 1, "warehouse_sets.py", right, wrong);
  const dictionary = (right: string, wrong: string) =>
    followed("warehouse", 2, "warehouse_dictionary.py", right, wrong);

  test("is followed in sets within an object", async () => {
    const found = await sets("last in self.walls", "first in self.walls");
    expect(found).toMatchObject({ step: "1", code: "self.boxes.add(last)" });
    expect(found.basis).toBe(
      "Your board was read from `warehouse.boxes`, `warehouse.x` and `warehouse.y`.",
    );
    const { pictures } = found.location?.fault ?? {};
    expect(pictures?.right[0]?.[1]).toBe("#@O#");
    expect(pictures?.theirs.map(([, rows]) => rows[1])).toEqual([
      "#@O#",
      "#@OO",
      "#@.O",
      "#.@O",
      "#.@O",
    ]);
  });

  test("is followed in a dictionary keyed by complex numbers", async () => {
    expect(await dictionary("reversed(moving)", "moving")).toMatchObject({
      input: expect.stringMatching(/@O\.#.*\n>>\n$/s),
      step: "2",
      code: starting("tiles[place + step] ="),
    });
  });

  test("that should have changed shows the branches taken", async () => {
    const found = await sets("if last in self.walls", "if last in self.walls or first != last");
    expect(found).toMatchObject({ step: "1", line: "None" });
    expect(found.basis).toContain("`warehouse.boxes`");
    expect(found.marks.at(-1)).toMatchObject({ line: 18, kind: "suspect" });
  });

  test("that agrees to the end puts the fault in the scoring", async () => {
    expect(await sets("100 * y + x", "100 * x + y")).toMatchObject({
      step: "None",
      stepDetail: "The boards agree to the end, so the fault is in the scoring.",
    });
  });

  test("whose loop ends early says so", async () => {
    const { stepDetail } = await sets("moves.split()", "moves.split()[:1]");
    expect(stepDetail).toContain("Your loop ends before move 2.");
  });

  test("that differs from the start puts the fault in the parsing", async () => {
    const { step, stepDetail } = await dictionary('"@."', '".@"');
    expect(step).toBe("The start");
    expect(stepDetail).toContain("the fault is in the parsing or the widening");
  });

  test("whose scenery is drawn short puts the fault in the drawing", async () => {
    const example = "../../www/model/testing/examples/sand.js";
    const source = readFileSync(new URL(example, import.meta.url), "utf8");
    const mended = source.replace(" && isFree(x - 1, y))", ")");
    const found = await follow("sand", 1, mended.replace("x <= Math.max", "x < Math.max"));
    expect(found.step).toBe("The start");
    expect(found.stepDetail).toContain("the drawing of the rock");
  });

  test("is followed to the move in which it crashes", async () => {
    const assignment = "self.x, self.y = first";
    const found = await sets(assignment, `${assignment}[0] + 0 // (dy + 1), first[1]`);
    expect(found).toMatchObject({ step: "1", code: expect.stringContaining("0 //") });
    expect(found.stack.map(({ line }) => line)).toEqual([23, 30]);
  });

  test("with no map is followed from 0,0, one cell of a move at a time", async () => {
    const upwards = await followed("rope", 2, "rope.py", "abs(gap) >= 2", "abs(gap) > 1");
    expect(upwards).toMatchObject({
      input: "R 1\nU 1\n",
      step: "2",
      code: starting("knots[at] +="),
    });
    expect(upwards.basis).toBe("Your board was read from `visited` and `knots[-1]`.");

    const straight = await followed(
      "rope",
      1,
      "rope.js",
      "Math.sign(headY - tailY)",
      "WAYS[way][1]",
    );
    expect(straight).toMatchObject({ input: "D 1\nL 2\nU 2\n", step: "3" });

    const downwards = await followed("rope", 1, "rope.js", "Number(count)", "Number(count[0])");
    expect(downwards.input).toBe("R 10\n");
    expect(downwards.stepDetail).toContain("Your loop ends before step 2.");
  });

  test("that the puzzle lacks leaves a hint", async () => {
    const careless = 'if steps % 4 == 3:\n    steps += 2\nprint("Part';
    expect(await followed("elevator", 1, "elevator.py", 'print("Part', careless)).toMatchObject({
      stepDetail: "In part 1 of this puzzle, there is no board to follow.",
      line: "Perhaps 35",
    });
  });
});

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
      `It counts ${found.item}, which is no obstacle that makes a loop.`,
    );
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
    expect(found.stack[0]?.name).toBe("is_loop");
  });

  test("that is never tried leads to the loop", async () => {
    const found = await obstacles("for column in range(", "for column in range(3, ");
    expect(found.item).toMatch(/^[012],/);
    expect(found.lineDetail).toContain("never comes to it");
    expect(found.code).toEqual(starting("for column in"));
  });

  test("is not named if no count is the printed answer", async () => {
    expect(await obstacles('2:", loops', '2:", loops + 1')).toMatchObject({ item: "" });
  });
});

test("a recording that a program has spoilt gives no finding", () => {
  const { recording } = python.load("x = [1, 2]").run({ observe: { kind: "variables" } });
  const run = { input: INPUT, isRight: false, hasCrashed: false };
  expect(__follow("guard", 1, [{ ...run, recording }]).hasBoard).toBe(true);
  for (const spoilt of [{ values: [["list", "", [0]]] }, { calls: [[0, 0]] }, { sites: [] }]) {
    const runs = [{ ...run, recording: { ...recording, ...spoilt } }];
    expect(__follow("guard", 1, runs)).toMatchObject({ board: null, fault: null, stoppedAt: [] });
  }
});

test("a crash is put in no move if the recording ran out before it", () => {
  const source = readFileSync(new URL("../programs/warehouse_sets.py", import.meta.url), "utf8");
  python.load(source.replace("self.x, self.y = first", "self.x, self.y = first; 0 // (dy + 1)"));
  const input = "#######\n#.....#\n#@O...#\n#######\n\n>>^\n";
  const { recording } = python.run({ input, observe: { kind: "variables" } });
  const faultIf = (isCutShort: boolean) => {
    const run = {
      input,
      recording: { ...recording, isCutShort },
      isRight: false,
      hasCrashed: true,
    };
    return __follow("warehouse", 1, [run]).fault;
  };
  expect(faultIf(false)).toMatchObject({ step: 3, what: { kind: "crash" } });
  expect(faultIf(true)).toBeNull();
});
