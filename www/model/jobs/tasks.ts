// The slow things that a worker does.

import {
  Comparer,
  type Doc,
  explain,
  type Kind,
  type Problem,
  type Progress,
  Simulation,
  solveWithProgress,
} from "../../pkg/gridyard.js";

/** A trace can be far larger than memory, so it is read this many bytes at a time. */
const TRACE_PIECE = 1 << 20;

interface Input {
  text: string;
  puzzle: Kind;
}

function withSimulation<T>(doc: Doc, use: (simulation: Simulation) => T): T {
  const simulation = Simulation.open(doc);
  const result = use(simulation);
  simulation.free();
  return result;
}

const TASKS = {
  solve: ({ text, puzzle }: Input, progress: Progress) => solveWithProgress(text, progress, puzzle),
  plan: (doc: Doc, progress: Progress) => withSimulation(doc, (it) => it.plan(progress)),
  anyPlan: (doc: Doc, progress: Progress) => withSimulation(doc, (it) => it.__anyPlan(progress)),
  rescue: (doc: Doc, progress: Progress) => withSimulation(doc, (it) => it.rescue(progress)),

  explain: (
    { text, puzzle, part, answer }: Input & { part: number; answer: number },
    progress: Progress,
  ) => explain(text, part, answer, progress, puzzle),

  async compare({ text, puzzle, trace }: Input & { trace: Blob }, progress: Progress) {
    const comparer = new Comparer(text, undefined, puzzle);
    for (let done = 0; done < trace.size && !comparer.isSettled(); done += TRACE_PIECE) {
      progress(done, trace.size);
      comparer.feed(new Uint8Array(await trace.slice(done, done + TRACE_PIECE).arrayBuffer()));
    }
    return comparer.finish();
  },
};

export type TaskName = keyof typeof TASKS;
export type Argument<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type Result<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Request {
  name: TaskName;
  argument: unknown;
}

export type Reply =
  | { progress: [done: number, total: number] }
  | { value: unknown }
  | { problem: Problem }
  | { crashed: true };

export async function runTask({ name, argument }: Request, reply: (reply: Reply) => void) {
  let outcome: Reply;
  try {
    const progress = (done: number, total: number) => reply({ progress: [done, total] });
    outcome = { value: await TASKS[name](argument as never, progress) };
  } catch (thrown) {
    const isRefusal = thrown instanceof Error && "error" in thrown;
    outcome = isRefusal ? { problem: thrown.error as Problem } : { crashed: true };
  }
  reply(outcome);
}
