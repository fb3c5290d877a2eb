// A program written against the wasm module of release 1. It is frozen: if it fails, mend the module.

import assert from "node:assert/strict";

const WAREHOUSE = "#####\n#@O.#\n#...#\n#####\n\n>>\n";
const LEVEL = "######\n#@O..#\n#....#\n######\n\ntargets: 4,1\n";
const CAVE = "498,3 -> 502,3\n";
const BUILDING = "F4\nF3\nF2\nF1 E tinG tinM\n";
/** @type {import("../../www/pkg/gridyard.js").Progress} */
const progress = () => {};

/**
 * Records may gain fields, so only the named ones are compared.
 * @param {object | undefined} actual
 * @param {object} expected
 */
function has(actual, expected) {
  assert.deepEqual({ ...actual, ...expected }, { ...actual });
}

/** @param {typeof import("../../www/pkg/gridyard.js")} engine */
export function exercise(engine) {
  const { Comparer, Simulation } = engine;
  has(engine.solve(WAREHOUSE), { puzzle: "warehouse", part1: 103, part2: 105, notes: [] });
  has(engine.solveWithProgress(BUILDING, progress), { puzzle: "elevator", part1: 3, part2: 27 });
  has(engine.solve(LEVEL), { part2: null, status2: "not-applicable" });
  const refused = engine.solve("#####\n#@?.#\n#####\n");
  assert.ok("error" in refused && refused.error.message && refused.error.hint);
  has(refused.error, { line: 2, column: 3 });
  assert.throws(() => new Simulation("#####\n#@?.#\n#####\n", 1), {
    error: refused.error,
    line: 2,
  });
  assert.equal(engine.decodeFile(Uint8Array.of(0xff, 0xfe, 35, 0, 64, 0)).text.slice(-2), "#@");
  assert.equal(engine.maxTextBytes(), 32 << 20);
  assert.equal(engine.edit("#@.#\n", "box", 2, 0, 2, 0), "#@O#\n");

  const replay = new Simulation(WAREHOUSE, 1);
  has(replay.info(), {
    puzzle: "warehouse",
    part: 1,
    hasBothParts: true,
    bounds: { x: 0, y: 0, width: 5, height: 4 },
    hasGoal: false,
    opensWithPlan: false,
    scriptLength: 2,
    notes: [],
  });
  replay.seek(Number.POSITIVE_INFINITY);
  assert.deepEqual([replay.position(), replay.length(), replay.score()], [2, 2, 103]);
  replay.seek(-1);
  assert.equal(replay.seekWithin(1, 1000), true);
  assert.equal(replay.branch(), undefined);
  replay.step("v");
  replay.queue("<");
  assert.deepEqual(replay.branch(), { from: 1, actions: "v<" });
  assert.deepEqual(replay.labels(0, 9), [">", "v", "<"]);
  assert.equal(replay.toText(), "#####\n#..O#\n#.@.#\n#####\n");
  assert.equal(replay.toInput(2), "#####\n#@O.#\n#...#\n#####\n\n>v\n");
  assert.deepEqual([...replay.cells(2, 1, 3, 1, 1)], [46, 79, 35]);
  has(replay.frame().scene, { puzzle: "warehouse", robot: { x: 2, y: 2 }, wall: null });
  assert.ok(replay.frame().caption && !replay.frame().won && replay.inspect(3, 1));
  assert.deepEqual([replay.route(1, 2), replay.route(0, 0)], ["<", undefined]);

  /** @type {import("../../www/pkg/gridyard.js").Doc} */
  const document = { text: WAREHOUSE, part: 1, branch: replay.branch() ?? null, position: 2 };
  const link = engine.encodeLink(document);
  assert.ok(link.startsWith("#2."));
  assert.deepEqual(engine.decodeLink(`https://example.org/${link}`), document);
  assert.equal(Simulation.open(document).toText(), replay.toText());
  replay.free();

  const level = new Simulation(LEVEL, 1);
  has(level.plan(progress), { status: "solved", actions: [">", ">"], reason: null });
  has(level.rescue(progress), { status: "solved", position: 0 });
  const building = new Simulation(BUILDING, 1);
  assert.deepEqual([building.info().opensWithPlan, building.length()], [true, 3]);
  assert.equal(building.toInput(0), undefined);
  const cave = new Simulation(CAVE, 2);
  cave.step("oo");
  assert.deepEqual([cave.position(), cave.length()], [2, 17]);
  has(cave.frame().scene, { puzzle: "sand", source: { x: 500, y: 0 }, floor: 5 });

  for (const comparer of [new Comparer("#@O.#\n\n>>\n"), new Comparer("#@O.#\n\n>>\n", 1)]) {
    assert.equal(comparer.isSettled(), false);
    comparer.feed(new TextEncoder().encode("Move >:\n#.@O#\nMove >:\n#..@#\n"));
    const { puzzle, part, reading, firstDifference } = comparer.finish();
    assert.ok(puzzle === "warehouse" && part === 1 && reading && firstDifference?.message);
    has(firstDifference, { move: 2, lastAgreed: 1, expected: "#.@O#\n", got: "#..@#\n" });
    assert.equal(Simulation.open(firstDifference.document).position(), 2);
  }
  const { verdict, mistakes } = engine.explain("#@OO.#\n\n><\n", 1, 5, progress);
  assert.equal(verdict, "too-low");
  has(mistakes[0], { id: "one-box-only", part: 1 });
}
