import { expect, test } from "vitest";
import { likeliestFunction, waysFor, wordsOf } from "../../www/model/testing/ways.ts";
import { Output } from "../../www/runner/worker/output.ts";

test("arguments are split as a shell splits them", () => {
  expect(wordsOf(` -p 2  "my input.txt" --name='a b' `)).toEqual([
    "-p",
    "2",
    "my input.txt",
    "--name=a b",
  ]);
});

test("the function for the part is called, and else a lone exported one whatever its name", () => {
  // A star marks one that is exported.
  const among = (names: string, part = 2) =>
    likeliestFunction(
      names.split(" ").map((it) => ({ name: it.replace("*", ""), isExported: it.includes("*") })),
      part,
    );
  expect(among("parse part_one part_two")).toBe("part_two");
  expect(among("*day6Part1 *day6Part2", 1)).toBe("day6Part1");
  expect(among("*solvePt1 *solvePt2 *turn")).toBe("solvePt2");
  expect(among("*count1 *count2 *turn", 1)).toBe("count1");
  expect(among("step2 turn *patrol")).toBe("patrol");
  expect(among("*parse *solve")).toBe("solve");
  expect(likeliestFunction([{ name: "score", isExported: true }], 1, false)).toBeUndefined();
  expect(among("*parse *walk")).toBeUndefined();
});

test("a call tells the function which part is wanted", () => {
  const givenFor = (part: number) =>
    waysFor({ files: [], main: "a.py" }, part, { function: "solve" }).all[0]?.calls?.given;
  expect(givenFor(1)).toMatchObject({ part: 1, part1: true, ispart2: false });
  expect(givenFor(2)).toMatchObject({ part: 2, part1: false, ispart2: true });
});

test("an answer outlasts the progress on both sides of it, and is reported at once", () => {
  const reports: string[] = [];
  const output = new Output(undefined, (it) => "soFar" in it && reports.push(it.soFar.output));
  for (let step = 0; step < 200_000; step++) {
    output.write("output", step === 50_000 ? "Part 1: 41\n" : `step ${step}\n`);
    if (step === 50_000) expect(reports.at(-1)).toMatch(/Part 1: 41\n$/);
  }
  expect(output.printed.output).toMatch(/^step 0\nPart 1: 41\n.*step 199999\n$/s);
  expect(output.printed.output.length).toBeLessThan(140_000);
});

test("an answer outlasts coloured boards, whose codes hold numbers too", () => {
  const output = new Output(undefined, () => {});
  const row = (step: number) =>
    `\x1b[1;32m${step.toString(2).replace(/./g, (it) => "ox"[+it] ?? "")}\x1b[0m\n`;
  for (let step = 0; step < 40_000; step++)
    output.write("output", step === 1000 ? "\x1b[1m41\x1b[0m\n" : row(step));
  expect(output.printed.output).toContain("\x1b[1m41\x1b[0m\n");
});
