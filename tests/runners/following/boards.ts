// A program's board is followed to its first wrong step, and to the line.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { faultOn, follow, followed, program, project, python, starting } from "./support.ts";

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
    expect(found).toMatchObject({ step: "1", line: "18" });
    expect(found.marks.map(({ line, kind }) => `${line} ${kind}`)).toEqual([
      "18 suspect",
      "15 suspect",
    ]);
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
    const example = "../../../www/model/testing/examples/sand.js";
    const source = readFileSync(new URL(example, import.meta.url), "utf8");
    const mended = source.replace(" && isFree(x - 1, y))", ")");
    const found = await follow("sand", 1, mended.replace("x <= Math.max", "x < Math.max"));
    expect(found.step).toBe("The start");
    expect(found.stepDetail).toContain("the drawing of the rock");
    expect(found.code).toContain("rock.add");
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
      step: "",
      line: "Perhaps 35",
    });
  });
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

test("a walker is followed to the step that wraps, and to the line that wraps it", () => {
  const rows = ["  ....", "  ....", "  ..", "  ..", "....", "....", "..", ".."];
  const inputs = ["1R4R5", "1R5R2L1", "3R1"].map((path) => `${rows.join("\n")}\n\n${path}\n`);
  const text = program("cube.js").replace("isOnMap(nx - dx,", "isOnMap(nx - 2 * dx,");
  expect(faultOn("cube", text, inputs)).toMatchObject({
    variables: ["x", "y"],
    caption: expect.stringContaining("It wraps round"),
    code: starting("while (isOnMap(nx - 2 * dx"),
  });
});

test("a walker that goes on where ours has stopped for good does not agree to the end", () => {
  const rows = ["  ....", "  #...", "  ..", "  ..", "....", "....", "..", ".."];
  const inputs = ["1R1L5", "1R5R2L1", "3R1"].map((path) => `${rows.join("\n")}\n\n${path}\n`);
  const text = program("cube.js").replace("rows[ny][nx] ===", "rows[y + dy]?.[x + dx] ===");
  expect(faultOn("cube", text, inputs)).toMatchObject({
    stepDetail: expect.stringContaining("Your board makes more changes than ours"),
    code: "[x, y] = [nx, ny];",
  });
});

describe("a program", () => {
  test("that reads one line of moves is stopped at the line that reads them", async () => {
    const name = "faulty/first_line_of_moves.py";
    // As it stands, it crashes on an input with no `<`.
    expect((await followed("warehouse", 1, name)).code).toEqual(starting("moves = "));
    const found = await followed("warehouse", 1, name, '"<" in w', '"#" not in w');
    expect(found.code).toEqual(starting("moves = "));
    expect(found.step).toBe("The input");
    expect(found.stepDetail).toMatch(/^The input has \d+ moves, and `moves` holds \d+\./);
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

describe("a line that only carries a step out", () => {
  test("gives way to the one that no right step has run", () => {
    const text = `const rows = require("fs").readFileSync("input.txt", "utf8").trim().split("\\n");
      let y = rows.findIndex((row) => row.includes("^"));
      let [x, dx, dy] = [rows[y].indexOf("^"), 0, -1];
      const seen = new Set();
      while (rows[y]?.[x]) {
        seen.add(x + "," + y);
        if (rows[y + dy]?.[x + dx] !== "#") [x, y] = [x + dx, y + dy];
        else if (dx === -1)
          [dx, dy] = [0, 1];
        else [dx, dy] = [-dy, dx];
      }
      console.log(seen.size);`;
    const found = faultOn("guard", text, [
      "..#...\n.....#\n#.....\n..^.#.\n......\n......\n",
      ".#....\n.....#\n......\n......\n......\n.^....\n",
      "#.....\n....#.\n......\n......\n^.....\n...#..\n",
    ]);
    expect(found.code).toBe("[dx, dy] = [0, 1];");
    expect(found.lineDetail).toMatch(/in none of \d+ right turns\. Line 7 is the first to leave/);
  });

  test("is not blamed for a mark that the mover came to and nothing noted", () => {
    const source = `const seen = new Set();
      let [head, tail] = [[0, 0], [0, 0]];
      for (const line of require("fs").readFileSync("input.txt", "utf8").trim().split("\\n")) {
        const [dx, dy] = { R: [1, 0], L: [-1, 0], U: [0, -1], D: [0, 1] }[line[0]];
        for (let left = Number(line.slice(2)); left > 0; left--) {
          seen.add(String(tail));
          const next = [head[0] + dx, head[1] + dy];
          if (next.some((it, at) => Math.abs(it - tail[at]) > 1)) tail = head;
          head = next;
        }
      }
      console.log(seen.size);`;
    expect(faultOn("rope", source, ["R 3\n", "U 3\nL 3\nD 1\n", "D 4\nR 3\nL 1\n"]).code).toBe(
      "seen.add(String(tail));",
    );
  });
});

test("a first board that is built in a function leads to the loop there that takes no turn", () => {
  const source = `function draw(text) {
      const rock = new Set();
      for (const path of text.trim().split("\\n").map((it) => it.split(" -> ").map((it) => it.split(",").map(Number))))
        path.slice(1).forEach(([x2, y2], at) => {
          const [x1, y1] = path[at];
          if (y1 === y2) for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) rock.add(x + "," + y1);
          else
            for (let y = y1; y <= y2; y++) rock.add(x1 + "," + y);
        });
      return rock;
    }
    const cave = draw(require("fs").readFileSync("input.txt", "utf8"));
    let grains = 0;
    for (let [x, y] = [500, 0]; y < 9 && !cave.has("500,0"); grains += y < 9) {
      [x, y] = [500, 0];
      for (let dx = 0; dx !== undefined && y < 9; ) {
        dx = [0, -1, 1].find((it) => !cave.has(x + it + "," + (y + 1)));
        if (dx !== undefined) [x, y] = [x + dx, y + 1];
      }
      if (y < 9) cave.add(x + "," + y);
    }
    console.log(grains);`;
  const cups = ["498,3 -> 498,4 -> 502,4 -> 502,3", "497,2 -> 497,5 -> 503,5", "496,6 -> 504,6"];
  const found = faultOn(
    "sand",
    source,
    cups.map((it) => `${it}\n`),
  );
  expect(found).toMatchObject({ step: "The start", code: starting("for (let y = y1") });
});

test("a tower is followed by its height where its rows are bits", () => {
  const text = `const jets = require("fs").readFileSync("input.txt", "utf8").trim();
    const [SHAPES, rows] = [[[30], [8, 28, 8], [28, 4, 4], [16, 16, 16, 16], [24, 24]], []];
    const hits = (rock, y) => y < 0 || rock.some((it, at) => it & rows[y + at]);
    for (let count = 0, jet = 0; count < 12; count++) {
      let [rock, y] = [SHAPES[count % 5], rows.length + 4 + (count === 6)];
      do {
        const [edge, factor] = jets[jet++ % jets.length] === "<" ? [64, 2] : [1, 0.5];
        const pushed = rock.map((it) => it * factor);
        if (!hits(pushed, --y) && !rock.some((it) => it & edge)) rock = pushed;
      } while (!hits(rock, y - 1));
      for (const row of rock) rows[y] = rows[y++] | row;
    }
    console.log(rows.length);`;
  const { what } = faultOn("rocks", text, ["<<<<>><>>><\n", ">>>><<><<<>\n", "<<<<><><<<>>>\n"]);
  expect(what).toMatchObject({ of: "score", message: expect.stringContaining("`rows` comes to") });
  expect(what?.of === "score" && what.round).toBeGreaterThan(6);
});

test("carts that are kept as lists are followed to their tick", async () => {
  const source = program("carts.js")
    .replace("{ x, y, way: WAYS[sign], turns: 0 }", "[x, y, ...WAYS[sign], 0]")
    .replace("a.y - b.y || a.x - b.x", "a[1] - b[1] || a[0] - b[0]")
    .replace("[dx, dy] = cart.way", "[, , dx, dy] = cart")
    .replace(/cart\.way = (.*);/g, "cart.splice(2, 2, ...$1);")
    .replace("cart.way", "[dx, dy]")
    .replace("cart.turns++ % 3", "cart[4]++ % 2")
    .replaceAll(".x", "[0]")
    .replaceAll(".y", "[1]");
  const found = await follow("carts", 2, source);
  expect(found.stepDetail).toMatch(/^The boards first differ after tick \d+/);
  expect(found.basis).toContain("`carts`");
});

test("a walker is followed after a dictionary of the whole map has been built", () => {
  const source = `tiles = {}
for y in range(200):
    for x in range(75):
        tiles[x, y] = "."
for step in range(20):
    place = step, 0`;
  const { recording } = python.load(source).run({ observe: { kind: "variables" } });
  const place = recording?.variables.indexOf("main.py:place");
  expect(recording?.changes.filter(([, variable]) => variable === place)).toHaveLength(20);
});
