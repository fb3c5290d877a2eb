// A search is followed by its costs.

import { describe, expect, test } from "vitest";
import { follow, followed, program, python, starting } from "./support.ts";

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

  test("that runs to its end leads to the line that picks the answer", async () => {
    const source = program("maze.py")
      .replace("seen = set()", "seen, ends = set(), []")
      .replace(/print.*\n +break/, "ends.append((dx, score))\n        continue")
      .concat(
        "best = 0\nfor way, cost in ends:\n    if cost > best:\n        best = cost\nprint(best)\n",
      );
    const found = await follow("maze", 1, source, python);
    expect(found.itemDetail).toMatch(/which is right, and yet answers/);
    expect(found.code).toBe("if cost > best:");
  });

  test("that returns at the end too soon leads to that test, and not to the print", async () => {
    const found = await follow(
      "crucible",
      2,
      `from heapq import heappop, heappush
grid = open("input.txt").read().split()
def least():
    queue, seen = [(0, 0, 0, 0, 1, 0), (0, 0, 0, 1, 0, 0)], set()
    while True:
        loss, y, x, dy, dx, run = heappop(queue)
        if y == x == len(grid) - 1:
            return loss
        if (y, x, dy, dx, run) in seen:
            continue
        seen.add((y, x, dy, dx, run))
        ways = [(dy, dx, run + 1)] * (run < 10) + [(dx, dy, 1), (-dx, -dy, 1)] * (run > 3)
        for down, across, length in ways:
            if 0 <= y + down < len(grid) and 0 <= x + across < len(grid):
                total = loss + int(grid[y + down][x + across])
                heappush(queue, (total, y + down, x + across, down, across, length))
print(least())`,
      python,
    );
    expect(found.code).toBe("if y == x == len(grid) - 1:");
  });

  test("that drops a best route leads to the branch that drops it", async () => {
    const careless = "if (x, y) in {it[:2] for it in seen}:";
    const found = await maze("if (x, y, dx, dy) in seen:", careless);
    expect(found.itemDetail).toMatch(/^It never reaches .* It follows that route as far as/);
    expect(found.marked).toEqual([careless]);
  });
});
