// On a level whose searches never end: a plain loss is still pointed out, and each search is shown.

import { expect, type TestContext, test } from "vitest";
import { DocumentHistory } from "../../www/model/documents/history.ts";
import type { Channel } from "../../www/model/jobs/jobs.ts";
import { runTask } from "../../www/model/jobs/tasks.ts";
import { PlayerModel } from "../../www/model/play/player-model.ts";
import { ParChecks } from "../../www/model/workspace/par-checks.ts";
import * as gridyard from "../../www/pkg/gridyard.js";
import { openTab, TestPlatform } from "./support/browser.ts";

const LEVEL = `rules: classic
#########
#.O.....#
#..O....#
#..@....#
#.......#
#########

targets: 6,1 6,2
`;
const PATIENT = { timeout: 20_000 };

/** Its workers answer only what takes no search, and `proves` that any position after a push is lost. */
function slowPlatform(proves = false): TestPlatform {
  const platform = new TestPlatform();
  platform.spawnWorker = (onReply) => ({
    post(request) {
      const isPlayed = (request.argument as { position: number }).position > 0;
      if (request.name === "glance") void runTask(gridyard, request, onReply);
      else if (proves && isPlayed && request.name === "anyPlan")
        queueMicrotask(() => onReply({ value: { status: "impossible", actions: [] } }));
    },
    terminate() {},
  });
  return platform;
}

function play(moves: string, { onTestFinished }: TestContext, platform = slowPlatform()) {
  const history = DocumentHistory.create({ cause: "opened", text: LEVEL, puzzle: "warehouse" });
  const player = new PlayerModel(history, platform);
  onTestFinished(() => player.close());
  for (const move of moves) player.act(move);
  return player;
}

function shownIn({ busy }: PlayerModel): [Channel | undefined, boolean | undefined] {
  return [busy.value?.jobs.progress.value?.channel, busy.value?.isAwaited];
}

test.for([
  ["a corner", ">^^<<v>", 4],
  ["frozen boxes", "^v>", 0],
] as const)("%s can be rewound with no search", async ([, moves, step], context) => {
  const player = play(moves, context);
  await expect.poll(() => player.lookout.lastWinnable.value, PATIENT).toBe(step);
  player.rewind();
  expect(player.session.board.value?.position).toBe(step);
});

test("a loss that took a search to prove is rewound to before the last push", async (context) => {
  const player = play("<^>v<", context, slowPlatform(true));
  await expect.poll(() => player.lookout.lastWinnable.value, PATIENT).toBe(2);
});

test("par, the check for a loss and a hint each show, and can be cancelled", async (context) => {
  const player = play("", context);
  const cancel = async (channel: Channel, isAwaited: boolean) => {
    await expect.poll(() => shownIn(player), PATIENT).toEqual([channel, isAwaited]);
    player.cancel();
    expect(player.busy.value).toBeUndefined();
  };
  // The long search for par follows the quick one, in another worker.
  await expect.poll(() => player.busy.value?.jobs ?? player.jobs, PATIENT).not.toBe(player.jobs);
  await cancel("par", false);
  expect(player.planner.par.value).toBe("unknown");
  for (const move of "<^>") player.act(move);
  await cancel("lookout", false);
  player.solve();
  await cancel("plan", true);
});

test("cancelling a hint leaves no search for par to cancel next", async (context) => {
  const player = play("", context);
  await expect.poll(() => player.busy.value?.jobs ?? player.jobs, PATIENT).not.toBe(player.jobs);
  player.solve();
  await expect.poll(() => shownIn(player), PATIENT).toEqual(["plan", true]);
  player.cancel();
  expect([player.busy.value, player.planner.par.value]).toEqual([undefined, "unknown"]);
});

test("the checks of a pack's levels are counted, and can be cancelled", async () => {
  const { workspace } = await openTab();
  const text = `pack: P\n\n${LEVEL}\n${LEVEL.replace("6,2", "6,3")}`;
  const levels = (await workspace.packs.keep(text, "own"))?.levels ?? [];
  const checks = new ParChecks(slowPlatform().spawnWorker);
  checks.want(levels);
  expect(checks.left.value).toHaveLength(2);
  checks.cancel();
  expect([checks.left.value, levels.map((it) => checks.parOf(it))]).toEqual([
    [],
    ["unknown", "unknown"],
  ]);
});
