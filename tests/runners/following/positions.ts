// A search over whole positions is followed by its moves.

import { describe, expect, test } from "vitest";
import { locateInSearch } from "../../../www/model/testing/locate-in-search.ts";
import { __follow, solve } from "../../../www/pkg/gridyard.js";
import type { Observation } from "../../../www/runner/protocol.ts";
import { prepare, program, python, starting, wordsFor } from "./support.ts";

const burrow = (top: string, bottom: string) =>
  `#############\n#...........#\n###${[...top].join("#")}###\n  #${[...bottom].join("#")}#\n  #########\n`;

/** Their searches are small, since many amphipods are home. */
const [PAIRS, THREE] = [burrow("BACD", "ABCD"), burrow("CABD", "ABCD")];

type Change = [right: string, wrong: string];

async function found(name: string, changes: Change[], input = PAIRS) {
  const text = changes.reduce((source, [right, wrong]) => {
    expect(source).toContain(right);
    return source.replace(right, () => wrong);
  }, program(name));
  const { runner, project } = prepare("burrow", 1, text, name.endsWith(".py") ? python : undefined);
  const [way, { signal }] = [
    { args: [], replacesExamples: false, skipsAssertions: false },
    new AbortController(),
  ];
  const run = (observe?: Observation) =>
    runner.run({ input, way, timeLimit: 100_000, observe }, { signal });
  const printed = (await run()).output.trim().split(" ").at(-1);
  expect(solve(input)).not.toMatchObject({ part1: Number(printed) });
  const stages: string[] = [];
  const location = await locateInSearch({
    plainTime: Infinity,
    lastWords: undefined,
    record: async (observe) => (await run(observe)).recording,
    follow: async (recording, asked) =>
      __follow("burrow", 1, [
        { input, printed, recording, asked, isRight: false, hasCrashed: false, hasFocus: true },
      ]),
    onLongRun: (what) => stages.push(what),
  });
  return { ...wordsFor(location, undefined, "burrow", project.files), location, stages };
}

const withQueue = (right: string, wrong: string, input?: string) =>
  found("burrow-queue.js", [[right, wrong]], input);

describe("a search over whole positions", () => {
  const BUCKETS: Change[] = [
    [
      "while (queue.length > 0) {",
      "for (let now = 0; ; now++) while (queue.some((it) => it.rank === now)) {",
    ],
    ["const { cost, state } =", "var { cost, state } ="],
  ];
  test.each<[string, string, Change[]]>([
    ["a queue", "burrow-queue.js", []],
    ["a loop over costs around its queue", "burrow-queue.js", BUCKETS],
    ["calls of itself", "burrow.js", []],
    ["one board that it changes and puts back", "burrow-board.js", []],
  ])("with %s is not blamed for a slip that comes after it", async (_, name, changes) => {
    const ending = name === "burrow-queue.js" ? "return cost;" : "console.log(";
    for (const sign of "+-") {
      const slip =
        name === "burrow-queue.js" ? `return cost ${sign} 2;` : `console.log(${sign}2 + `;
      const { location, stages } = await found(name, [...changes, [ending, slip]]);
      expect([location?.fault?.what, stages.length]).toEqual([undefined, 2]);
    }
  });

  test("that changes one board is blamed for landing on an amphipod", async () => {
    const words = await found(
      "burrow-board.js",
      [["Math.max(from, to) + 1", "Math.max(from, to)"]],
      burrow("CBAD", "BACD"),
    );
    expect(words.stepDetail).toMatch(/cannot stop on the/);
    expect(words.basis).toBe("Your positions were read from `cells`.");
  });

  test("that miscounts steps leads to the count, from its first turns alone", async () => {
    const words = await found("burrow.py", [["+ depth + 1 - len(room)", "+ depth - len(room)"]]);
    expect(words).toMatchObject({
      step: "3,2 to 1,1",
      stepDetail: "It charges 20 to move the B from 3,2 to 1,1. That is 3 steps of 10, or 30.",
      code: "steps = abs(x - 2 * at - 2) + depth - len(room)",
      basis: "Your positions were read from `rooms` and `hall`.",
      stages: [],
    });
    expect(Object.values(words.location?.views ?? {}).flat()).toContainEqual(["steps", "2"]);
  });

  test("that keeps the first cost of a position leads to that test, through its whole run", async () => {
    const words = await found("burrow.py", [[" or cost + price < best[after]", ""]], THREE);
    expect(words.stepDetail).toMatch(/makes that move, and then drops it\.$/);
    expect([words.code, words.stages.length]).toEqual(["if after not in best:", 3]);
    expect(Object.keys(words.location?.views ?? {})).not.toEqual([]);
  });

  test("with a wrong energy leads to its table", async () => {
    expect((await withQueue("B: 10,", "B: 20,")).code).toEqual(starting("const ENERGY ="));
  });

  test("that walks through an amphipod leads to the test of the way, and to its cells", async () => {
    const words = await withQueue("[start + 1, end]", "[start + 2, end]", THREE);
    expect(words.stepDetail).toMatch(
      /^In this position its search moves the . from .*, but the . cannot (pass|stop on) the/,
    );
    expect(words.code).toBe('if (hall[x] !== ".") return false;');
    expect(words.marked).toContainEqual(starting("const [first, last]"));
  });

  test("that stops in a doorway names that rule", async () => {
    const words = await withQueue("[0, 1, 3, 5,", "[0, 1, 2, 3, 4, 5,");
    expect(words.stepDetail).toMatch(/may not stop in front of a room\.$/);
    expect(words.marked).toContainEqual(starting("const STOPS"));
  });

  test("that leaves out a place names a move to it, and the list", async () => {
    const words = await withQueue("[0, 1, 3, 5,", "[0, 1, 5,");
    expect(words.step).toMatch(/ to 4,1$/);
    expect(words.marked).toEqual(["for (const x of STOPS) {", starting("const STOPS")]);
    expect(words.location?.fault?.what).toMatchObject({
      position: expect.stringContaining("#.A.........#\n###B#.#C#D###"),
      plan: starting("3,2>4,1\n"),
    });
  });

  test("that overestimates what is left leads to the estimate", async () => {
    const words = await withQueue(
      "rank = total;",
      'rank = total + 30 * next.hall.filter((it) => it !== ".").length;',
    );
    expect(words.lineDetail).toMatch(
      /^This line ranks it at \d+, though the whole plan takes 46\./,
    );
    expect(words.marked).toContainEqual(starting("const rank ="));
  });

  test("that ends as soon as it makes the goal leads to that test", async () => {
    const hasty = 'if (next.rooms.join("") === "AABBCCDD") return total;';
    expect((await withQueue("best.set(key, total);", `${hasty}\nbest.set(key, total);`)).code).toBe(
      hasty,
    );
  });

  test("that ends before the goal shows where", async () => {
    const words = await withQueue(
      'state.rooms.join("") === "AABBCCDD"',
      'state.rooms[1] === "BB"',
      THREE,
    );
    expect(words).toMatchObject({
      step: "The end",
      code: starting('if (state.rooms[1] === "BB")'),
    });
  });

  test("that starts with its rooms upside down shows the cells", async () => {
    const words = await withQueue("rows[0][x] + rows[1][x]", "rows[1][x] + rows[0][x]");
    expect(words.stepDetail).toEqual(
      starting("Its search starts with A at 3,2, where there should be B."),
    );
    expect(words.location?.fault?.pictures.wrongCells).toHaveLength(4);
  });

  const ROOMS = "[0, 1, 2, 3].map((room) => cells.slice(11 + 2 * room, 13 + 2 * room))";
  const CELL = "(at) => (at < 11 ? [at, 0] : [2 * Math.floor((at - 11) / 2) + 2, 2 - (at % 2)])";
  const PIECES = 'cells.flatMap((kind, at) => (kind === "." ? [] : [[kind, at]]))';
  const EMPTY = 'Array(19).fill(".")';
  test.each([
    ["one text", 'cells.join("")', "[...stored]"],
    [
      "a hall, and stacks of numbers",
      `({ hall: cells.slice(0, 11).map((it) => "ABCD".indexOf(it)), stacks: ${ROOMS}.map((room) => room.map((it) => "ABCD".indexOf(it)).filter((it) => it >= 0).reverse()) })`,
      '[...stored.hall, ...stored.stacks.flatMap((it) => [it[1], it[0]])].map((it) => "ABCD"[it] ?? ".")',
    ],
    [
      "rows of rooms, and a hall of seven",
      "[11, 13, 15, 17, 12, 14, 16, 18, 0, 1, 3, 5, 7, 9, 10].map((at) => cells[at])",
      '[8, 9, -1, 10, -1, 11, -1, 12, -1, 13, 14, 0, 4, 1, 5, 2, 6, 3, 7].map((at) => stored[at] ?? ".")',
    ],
    [
      "a map of cells",
      `new Map(${PIECES}.map(([kind, at]) => [(${CELL})(at).join(), kind]))`,
      `${EMPTY}.map((it, at) => stored.get((${CELL})(at).join()) ?? it)`,
    ],
    [
      "records",
      `${PIECES}.map(([kind, at]) => ({ hasMoved: false, kind, cell: (${CELL})(at) }))`,
      `${EMPTY}.map((it, at) => stored.find(({ cell }) => cell.join() === (${CELL})(at).join())?.kind ?? it)`,
    ],
    [
      "places in the order of the kinds",
      `${PIECES}.sort().map((it) => it[1])`,
      `${EMPTY}.map((it, at) => "AABBCCDD"[stored.indexOf(at)] ?? it)`,
    ],
  ])("that calls itself is read from %s", async (_, stored, loaded) => {
    const words = await found("burrow.js", [
      ['cells.join("");', `${stored};`],
      ["[...stored];", `${loaded};`],
      ["way.length + (", "way.length + 1 + ("],
    ]);
    expect(words).toMatchObject({
      stepDetail: "It charges 40 to move the B from 3,2 to 1,1. That is 3 steps of 10, or 30.",
      code: starting("const steps ="),
    });
  });

  test("that calls itself and leaves out a place is followed through its whole run", async () => {
    const words = await found("burrow.js", [["[0, 1, 3, 5,", "[0, 1, 5,"]]);
    expect(words.step).toMatch(/ to 4,1$/);
    expect(words.stages).toHaveLength(3);
  });
});
