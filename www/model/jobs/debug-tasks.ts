// The worker's tasks that need the largest module, which it fetches when the first is asked for.

import { Comparer, explain, type Progress } from "../../pkg/gridyard.js";
import { loadDebugEngine } from "../engine/load-debug.ts";
import { refuse } from "../engine/problems.ts";
import type { Input } from "./tasks.ts";

/** A trace can be far larger than memory, so it is read this many bytes at a time. */
const TRACE_PIECE = 1 << 20;

const load = () =>
  loadDebugEngine().catch(() =>
    refuse("the debugging tools could not be loaded", "check your connection, and try again"),
  );

export const DEBUG_TASKS = {
  async explain(
    { text, puzzle, part, answer }: Input & { part: number; answer: string },
    progress: Progress,
  ) {
    await load();
    return explain(text, part, answer, progress, puzzle);
  },

  async compare({ text, puzzle, trace }: Input & { trace: Blob }, progress: Progress) {
    await load();
    const comparer = new Comparer(text, undefined, puzzle);
    for (let done = 0; done < trace.size && !comparer.isSettled(); done += TRACE_PIECE) {
      progress(done, trace.size);
      comparer.feed(new Uint8Array(await trace.slice(done, done + TRACE_PIECE).arrayBuffer()));
    }
    return comparer.finish();
  },
};
