// A change to one line that mends a program is found, and no other is offered.

import { describe, expect, test } from "vitest";
import { changedFile, changesTo } from "../../../www/model/testing/fixes/changes.ts";
import { present } from "../../model/support/present.ts";
import { fixFor, program, python } from "./support.ts";

/** With every line run, and none marked. */
function changedLines(text: string, language: "python" | "typescript") {
  const sites = text.split("\n").map((_, at) => ({ file: "a", line: at + 1, name: "" }));
  const recording = { sites, reached: [...sites.keys()] };
  const changes = changesTo([{ path: "a", text }], language, [".", "#"], recording, []);
  return changes.map((it) => it.text.trim());
}

describe("the changes that are tried", () => {
  test.each([
    ["if a < b: f()", "if a <= b: f()"],
    ["if a and not b: f()", "if a: f()"],
    ['if cell != "#": f()', 'if cell == ".": f()'],
    ["v = grid[x][y]", "v = grid[y][x]"],
    ["dx, dy = 0, 0\nx += dy", "x += dx"],
    ["way = (0, -1)", "way = (1, 0)"],
    ["step = -1", "step = 1"],
    ["left = (dc, dr)", "left = (-dc, dr)"],
    ["right = (dc, -dr)", "right = (dc, dr)"],
    ["for i in range(a, b): f()", "for i in range(a, b + 1): f()"],
    ["f(range(min(a, m.end())))", "f(range(min(a, m.end() + 1)))"],
    ["for i in a:\n    if i:\n        f()", "f()\n        break"],
    ["if a:\n    f()", "while a:"],
    ["if a:\n    f()", "pass"],
  ])("in Python turn %j into %j", (source, line) => {
    expect(changedLines(source, "python")).toContain(line);
  });

  test.each([
    ["const ends = [a, b].sort();", "const ends = [a, b].sort((a, b) => a - b);"],
    ["all.sort((p, q) => p.x < q.x);", "all.sort((p, q) => p.x - q.x);"],
    ["f('NW');\nway = 'NE';", "way = 'NW';"],
    ["const next = queue.pop();", "const next = queue.shift();"],
    ["const last = rows.length;", "const last = rows.length - 1;"],
    ["switch (a) {\n  case 1:\n    f();\n  case 2:\n}", "f();\n    break;"],
  ])("in a script turn %j into %j", (source, line) => {
    expect(changedLines(source, "typescript")).toContain(line);
  });

  test("leave alone what did not run, and begin with a marked line", () => {
    const files = [{ path: "a", text: "a = 1\nb = 2\nc = (\n    3)\nd = 4\n" }];
    const sites = [1, 2, 3, 5].map((line) => ({ file: "a", line, name: "" }));
    const changes = changesTo(files, "python", [], { sites, reached: [0, 2, 3] }, sites.slice(3));
    expect([...new Set(changes.map(({ line }) => line))]).toEqual([5, 4, 1]);
  });

  test("keep a file's line endings", () => {
    const files = [{ path: "a", text: "a = 1\r\nb = 2\r\n" }];
    const recording = { sites: [{ file: "a", line: 1, name: "" }], reached: [0] };
    const change = changesTo(files, "python", [], recording, []).find((it) =>
      it.text.includes("2"),
    );
    expect(changedFile(files, present(change)).text).toBe("a = 2\r\nb = 2\r\n");
  });
});

describe("a fix", () => {
  test("is found in Python, away from the line that counts", async () => {
    const source = program("gears.py");
    const { fix } = await fixFor("gears", 1, source.replace("y + 2]", "y + 1]"), python);
    expect(fix).toMatchObject({ line: 9, text: source.split("\n")[8] });
    expect(fix?.inputs).toBeGreaterThan(40);
  });

  test("is found in a script, past changes that never end", async () => {
    const source = program("guard-obstacles.js").replace("[start, 0, -1]", "[start, 0, 1]");
    const { fix } = await fixFor("guard", 2, source);
    expect(fix?.text).toBe("  let [{ x, y }, dx, dy] = [start, 0, -1];");
  });

  test("is not offered if it mends only the failing input", async () => {
    const source = program("rope.js").replace("Number(count)", "Number(count[0])");
    const { fix, tried, total } = await fixFor("rope", 1, source);
    expect([fix, tried]).toEqual([undefined, total]);
    expect(total).toBeGreaterThan(50);
  });
});
