// Has a worker read a program's recordings, which can take longer than the page may stand still.

import type { Followed } from "../../pkg/gridyard.js";
import { Jobs, type SpawnWorker } from "../jobs/jobs.ts";
import type { Argument } from "../jobs/tasks.ts";

export type Follower = (recorded: Argument<"follow">, signal: AbortSignal) => Promise<Followed>;

export function followerIn(spawnWorker: SpawnWorker): Follower {
  const jobs = new Jobs(spawnWorker);
  const stop = () => jobs.stopAll("cancelled");
  return (recorded, signal) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", stop);
      jobs.run("debug", "follow", recorded, (ending) => {
        signal.removeEventListener("abort", stop);
        if ("value" in ending) resolve(ending.value);
        else reject(new Error("it could not be followed"));
      });
    });
}
