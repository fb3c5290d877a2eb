// The slow things that the worker does.

import {
  Comparer,
  type Doc,
  explain,
  type Progress,
  Simulation,
  solveWithProgress,
} from "../../pkg/gridyard.js";

function withSimulation<T>(doc: Doc, use: (simulation: Simulation) => T): T {
  const simulation = Simulation.open(doc);
  const result = use(simulation);
  simulation.free();
  return result;
}

export const TASKS = {
  solve: (text: string, progress: Progress) => solveWithProgress(text, progress),
  plan: (doc: Doc, progress: Progress) => withSimulation(doc, (it) => it.plan(progress)),
  rescue: (doc: Doc, progress: Progress) => withSimulation(doc, (it) => it.rescue(progress)),

  explain: (
    { text, part, answer }: { text: string; part: number; answer: number },
    progress: Progress,
  ) => explain(text, part, answer, progress),

  /** A trace can be far larger than memory, so it is read a piece at a time. */
  async compare({ text, trace }: { text: string; trace: Blob }, progress: Progress) {
    const PIECE = 1 << 20;
    const comparer = new Comparer(text);
    for (let done = 0; done < trace.size && !comparer.isSettled(); done += PIECE) {
      progress(done, trace.size);
      comparer.feed(new Uint8Array(await trace.slice(done, done + PIECE).arrayBuffer()));
    }
    return comparer.finish();
  },
};

export type TaskName = keyof typeof TASKS;
export type Argument<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type Result<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
