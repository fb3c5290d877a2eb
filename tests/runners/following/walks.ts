// The walk with which a program tries a cell is set beside ours.

import { describe, expect, test } from "vitest";
import { follow, followed, program, starting } from "./support.ts";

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
    expect(found.itemDetail).toMatch(/which is not an obstacle that makes a loop/);
    expect(found.marked).toEqual(["found.add(ahead)", starting("if is_loop(place")]);
    expect(found.lineDetail).toContain("starts its walk");
  });
});
