// A faulty program is followed to its wrong step or its wrong item, and to the line.

import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { __follow, type Kind } from "../../www/pkg/gridyard.js";
import { Recorder } from "../../www/runner/javascript/recorder.ts";
import type { Recording } from "../../www/runner/protocol.ts";
import { follow, runScript } from "./following.ts";
import { INPUT, Python } from "./python.ts";

let python: Python;
beforeAll(async () => {
  python = await Python.start();
}, 120_000);

const program = (name: string) =>
  readFileSync(new URL(`../programs/${name}`, import.meta.url), "utf8");

/** One of tests/programs, with a fault put in if one is given. */
function followed(puzzle: Kind, part: number, name: string, right = "", wrong = "") {
  const source = program(name);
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

  test("that should have changed leads to the last branch taken", async () => {
    const found = await sets("if last in self.walls", "if last in self.walls or first != last");
    expect(found).toMatchObject({ step: "1", line: "18", marks: [{ kind: "suspect" }] });
    expect(found.basis).toContain("`warehouse.boxes`");
  });

  test("that agrees to the end leads to the line that makes the answer", async () => {
    const score = "sum(100 * y + x for x, y in warehouse.boxes)";
    const doubled = `score = 2 * ${score}\nprint("Part 1:", score)`;
    expect(await sets(`print("Part 1:", ${score})`, doubled)).toMatchObject({
      step: "None",
      stepDetail: "The boards agree to the end, so the fault is in the scoring.",
      code: starting("score = 2 *"),
    });
  });

  test("whose loop ends early leads to the branch that ends it", async () => {
    const drive = "warehouse.drive(*STEPS[move])";
    const found = await sets(drive, `${drive}\n        if move == "v":\n            break`);
    expect(found.stepDetail).toContain("Your loop ends before move 2.");
    expect(found.code).toBe('if move == "v":');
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
    expect(found.code).toContain("rock.add");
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
    expect(await obstacles('2:", loops', '2:", 2 * loops')).toMatchObject({ item: "", stack: [] });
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
});

describe("a search", () => {
  const maze = (right: string, wrong: string) => followed("maze", 1, "maze.py", right, wrong);

  test("with a cost that no route has leads to the line that queued it", async () => {
    expect(await maze("(1001, dy", "(1000, dy")).toMatchObject({
      itemDetail: "It reaches 1,2 for 1,000, but no route gets there for under 1,001.",
      marked: [starting("heappush(queue"), starting("for price")],
      basis: "Your answer was read from `score`, and each item's cell from `x` and `y`.",
    });
  });

  test("that overprices a best route leads to its first dear cell", async () => {
    expect(await maze("(1001, dy", "(1002, dy")).toMatchObject({
      itemDetail: "It reaches 3,2 for 1,004, where a best route takes 1,003.",
      code: starting("heappush(queue"),
    });
  });

  test("that drops a best route leads to the branch that drops it", async () => {
    const careless = "if (x, y) in {it[:2] for it in seen}:";
    const found = await maze("if (x, y, dx, dy) in seen:", careless);
    expect(found.itemDetail).toMatch(/^It never reaches .* It follows that route as far as/);
    expect(found.marked).toEqual([careless]);
  });
});

describe("another day's", () => {
  /** For a day whose test inputs are slow to record: the first of these is the failing one. */
  function faultOn(puzzle: Kind, text: string, inputs: string[]) {
    const runs = inputs.map((input) => {
      const recorder = new Recorder([], { kind: "variables" }, () => {});
      const output = runScript({ files: [{ path: "a.js", text }], main: "a.js" }, input, recorder);
      const [printed, recording] = [output.trim().split(" ").at(-1), recorder.finish()];
      return { input, printed, recording, isRight: false, hasCrashed: false };
    });
    const { board, fault } = __follow(puzzle, 1, runs);
    const code = text.split("\n")[(fault?.culprit?.stack[0]?.line ?? 0) - 1]?.trim();
    return { variables: board?.variables, caption: fault?.caption, code };
  }

  test("missed item of several cells leads to the branch that turned it down", async () => {
    const found = await followed("gears", 1, "gears.py", "end + 1]", "end]");
    expect(found.itemDetail).toMatch(/^It misses the part number at/);
    expect(found.code).toEqual(starting("if re.search("));
  });

  test("missed tile does too", async () => {
    const careless = 'elif is_inside and rows[y][x] == ".":';
    const found = await followed("pipes", 2, "pipes.py", "elif is_inside:", careless);
    expect(found.itemDetail).toMatch(/^It misses the enclosed tile at/);
    expect(found.code).toBe(careless);
  });

  test("pieces are followed as objects, whatever is kept of the track under them", async () => {
    expect(await followed("carts", 2, "carts.js", "% 3]", "% 2]")).toMatchObject({
      stepDetail: starting("The boards first differ after tick"),
      code: "cart.x += dx;",
      basis: "Your board was read from `carts`.",
    });
  });

  test("marks are told from the thing that leaves them, above a floor at 0", () => {
    const text = program("rocks.js").replace("2022", "8").replace("height + 4", "height + 5");
    const found = faultOn("rocks", text, ["<<<<>><>>><\n", ">>>><<><<<>\n", "<<<<><><<<>>>\n"]);
    expect(found).toMatchObject({ variables: ["tower"], code: starting("for (const [x, y] of") });
  });

  test("walker is followed to the step that wraps", () => {
    const rows = ["  ....", "  ....", "  ..", "  ..", "....", "....", "..", ".."];
    const inputs = ["1R4R5", "1R5R2L1", "3R1"].map((path) => `${rows.join("\n")}\n\n${path}\n`);
    const text = program("cube.js").replace("isOnMap(nx - dx,", "isOnMap(nx - 2 * dx,");
    expect(faultOn("cube", text, inputs)).toMatchObject({
      variables: ["x", "y"],
      caption: expect.stringContaining("It wraps round"),
      code: "[x, y] = [nx, ny];",
    });
  });
});

describe("a walk", () => {
  const obstacles = (right: string, wrong: string) =>
    followed("guard", 2, "guard_obstacles.py", right, wrong);

  test("that strays is drawn beside ours, with the line that takes it off", async () => {
    const found = await obstacles(
      "dy, dx = dx, -dy",
      "dy, dx = dx, -dy\n            y, x = y + dy, x + dx  # blind",
    );
    const { ours = [], theirs = [], partsAt } = found.location?.fault?.walks ?? {};
    const [at, cells] = [partsAt ?? 0, theirs.map(([, cell]) => cell)];
    expect(at).toBeGreaterThan(0);
    expect(cells.slice(0, at)).toEqual(ours.slice(0, at));
    expect(cells[at]).not.toEqual(ours[at]);
    expect(found.marked).toContain("y, x = y + dy, x + dx  # blind");
    expect(found.lineDetail).toContain(`to ${cells[at]?.x},${cells[at]?.y}, where ours`);
  });

  test("that is taken for a loop too soon leads to the branch that ends it", async () => {
    const careless = "(y, x) in {it[:2] for it in turns}";
    const found = await obstacles("(y, x, dy, dx) in turns", careless);
    expect(found.marked).toEqual(["loops += 1", `elif ${careless}:`]);
    const { ours = [], theirs = [], partsAt } = found.location?.fault?.walks ?? {};
    expect(partsAt).toBe(theirs.length);
    expect(theirs.map(([, cell]) => cell)).toEqual(ours.slice(0, theirs.length));
  });

  test("is still recorded after others that run for thousands of steps", async () => {
    const source = program("guard-obstacles.js")
      .replace("while (rows[y]?.[x]) {", "for (let steps = 0; rows[y]?.[x]; steps++) {")
      .replace(/seen\.has\(.*\)\) return/, "steps > 2_000) return")
      .replace("[...new Set(walk())]", "walk()");
    const { walks } = (await follow("guard", 2, source)).location?.fault ?? {};
    expect(walks?.theirs.length).toBeGreaterThan(walks?.ours.length ?? 0);
    expect(walks?.partsAt).toBeNull();
  });

  test("that agrees with ours is not blamed for an item that is counted twice", async () => {
    const found = await followed(
      "guard",
      2,
      "guard-obstacles.js",
      "[...new Set(walk())]",
      "walk()",
    );
    expect(found.marks).toHaveLength(1);
    expect(found.location?.fault?.walks?.partsAt).toBeNull();
    expect(found.location?.fault?.walks?.theirs.length).toBeGreaterThan(3);
  });

  test("that takes up from an outer one leads to the call that starts it", async () => {
    const found = await followed("guard", 2, "faulty/dropped_late.py");
    expect(found.itemDetail).toMatch(/which is no obstacle that makes a loop/);
    expect(found.marked).toEqual(["found.add(ahead)", starting("if is_loop(place")]);
    expect(found.lineDetail).toContain("starts its walk");
  });
});

describe("a faulty program", () => {
  const project = (...paths: string[]) =>
    paths.map((path) => ({ path, text: program(`../verdicts/${path}`) }));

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

  test("that reads one line of moves is stopped at the line that reads them", async () => {
    const name = "faulty/first_line_of_moves.py";
    // As it stands, it crashes on an input with no `<`.
    expect((await followed("warehouse", 1, name)).code).toEqual(starting("moves = "));
    const found = await followed("warehouse", 1, name, '"<" in w', '"#" not in w');
    expect(found.code).toEqual(starting("moves = "));
    expect(found.step).toBe("The input");
    expect(found.stepDetail).toMatch(/^The input has \d+ moves, and `moves` holds \d+\./);
  });

  test("that crashes after its recording has run out is given the true move", async () => {
    const found = await followed("warehouse", 1, "faulty/late_crash.py");
    expect(found).toMatchObject({ step: "1001", code: starting("trail[") });
  });

  test("that swaps the axes in its score is given the box and the sum", async () => {
    const found = await follow("warehouse", 2, project("axes_swapped.py", "warehouse.py"), python);
    expect(found.step).toBe("None");
    expect(found.itemDetail).toMatch(/^It adds \d+ for the box at \d+,\d+, which is worth \d+\.$/);
    expect(found.code).toContain("100 * x + y");
  });

  test("in two files is given its move, its line and its one caller", async () => {
    const found = await follow("guard", 1, project("one_turn.ts", "guard.ts"));
    expect(found.step).toBe("4");
    expect(found.code).toMatch(/^this\.[rc] \+= /);
    expect(found.stack).toMatchObject([{ file: "guard.ts" }, { file: "one_turn.ts", line: 6 }]);
  });

  test("that keeps line breaks in its map is shown the line that keeps them", async () => {
    const found = await followed("guard", 1, "faulty/line_breaks_kept.py");
    expect(found.lineDetail).toContain("keeps each line break as a cell of `grid`");
    expect(found.marked).toContainEqual(starting("grid = "));
  });
});

describe("a call", () => {
  /** The line that each function was first called from. */
  function callers({ sites = [], calls = [], events = [] }: Partial<Recording> = {}) {
    const openings = events.filter(([kind]) => kind === "open").toReversed();
    const lineOf = (call: number) => sites[calls[call]?.[1] ?? -1]?.line;
    return Object.fromEntries(openings.map(([, site, call]) => [sites[site]?.name, lineOf(call)]));
  }

  test("in Python is not put down to a generator that has yielded", () => {
    python.load("def cells():\n    yield 1\ndef use(it):\n    pass\n[use(it) for it in cells()]");
    expect(callers(python.run({ observe: { kind: "variables" } }).recording)).toEqual({ use: 5 });
  });

  test("in a script is not put down to a generator, or to a script that has ended", async () => {
    const text = `function* cells() { yield 1; }
      function use() {}
      Array.from(cells(), use);
      Promise.resolve().then(function later() {});`;
    const recorder = new Recorder([], { kind: "variables" }, () => {});
    runScript({ files: [{ path: "main.js", text }], main: "main.js" }, "", recorder);
    await Promise.resolve();
    expect(callers(recorder.finish())).toEqual({ use: 3, later: undefined });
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

test("a crash is put in no move if it is not known which turn it was in", () => {
  const source = program("warehouse_sets.py");
  python.load(source.replace("self.x, self.y = first", "self.x, self.y = first; 0 // (dy + 1)"));
  const input = "#######\n#.....#\n#@O...#\n#######\n\n>>^\n";
  const { recording } = python.run({ input, observe: { kind: "variables" } });
  const faultIf = (isCutShort: boolean) => {
    const run = {
      input,
      recording: { ...recording, isCutShort, ...(isCutShort && { lastTurns: [] }) },
      isRight: false,
      hasCrashed: true,
    };
    return __follow("warehouse", 1, [run]).fault;
  };
  expect(faultIf(false)).toMatchObject({ step: 3, what: { kind: "crash" } });
  expect(faultIf(true)).toBeNull();
});
