// Stop keeps what is known so far.

import { expect, test } from "vitest";
import { puzzleNamed } from "../../../www/model/engine/puzzles.ts";
import { type Outcome, TestRun } from "../../../www/model/testing/test-run.ts";
import { __follow } from "../../../www/pkg/gridyard.js";
import type { Runner } from "../../../www/runner/runner.ts";
import { prepare, program } from "./support.ts";

test("a line that is on show stays, if a smaller input is found and there is no time to follow it", async () => {
  const source = program("guard-obstacles.js").replace("[...new Set(walk())]", "walk()");
  const { project, runner, subject } = prepare("guard", 2, source);
  const [stop, outcomes, sizes] = [new AbortController(), [] as Outcome[], new Set<string>()];
  const slow: Runner = {
    ...runner,
    async run(request, control) {
      control.signal.throwIfAborted();
      return { ...(await runner.run(request, control)), milliseconds: 900 };
    },
  };
  await new TestRun(
    slow,
    "javascript",
    project,
    puzzleNamed("guard"),
    subject,
    stop.signal,
    {
      onOutcome: (it) => it && outcomes.push(it),
      onProgress({ what }) {
        if (outcomes.length > 0 && what.includes("Shrinking")) sizes.add(what);
        if (sizes.size > 1) stop.abort();
      },
    },
    async ({ runs }) => __follow("guard", 2, runs),
  ).run();
  const [first, last] = [outcomes[0], outcomes.at(-1)];
  expect([stop.signal.aborted, last?.soFar]).toEqual([true, undefined]);
  expect(last?.location?.fault?.culprit).toBeTruthy();
  expect(last?.verdict).toEqual(first?.verdict);
});
