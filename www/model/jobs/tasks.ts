// The slow things that a worker does.

import type * as Whole from "../../pkg/gridyard.js";
import type { Doc, Kind, Problem, Progress, Simulation } from "../../pkg/gridyard.js";

/** A trace can be far larger than memory, so it is read this many bytes at a time. */
const TRACE_PIECE = 1 << 20;

/** A module's exports. A smaller module is given only the tasks that it has the exports for. */
export type Bindings = typeof Whole;

export interface Input {
  text: string;
  puzzle: Kind;
}

/** Makes a task of a question about a document's present step. */
const onSimulation =
  <T>(ask: (simulation: Simulation, progress: Progress) => T) =>
  (doc: Doc, progress: Progress, engine: Bindings): T => {
    const simulation = engine.Simulation.open(doc);
    const result = ask(simulation, progress);
    simulation.free();
    return result;
  };

/** Whether a level is plainly lost, and the step before the push that did it, or else the last push. */
function glance(simulation: Simulation): { isLost: boolean; step: number | undefined } {
  const lostSince = simulation.__lostSince();
  const pushesAt = (step: number) => {
    simulation.seek(step);
    const { scene } = simulation.frame();
    return "pushes" in scene ? scene.pushes : 0;
  };
  let step = lostSince ?? simulation.position();
  const pushes = pushesAt(step);
  while (step >= 0 && pushesAt(step) === pushes) step--;
  return { isLost: lostSince !== undefined, step: step < 0 ? undefined : step };
}

async function compare(
  { text, puzzle, trace }: Input & { trace: Blob },
  progress: Progress,
  engine: Bindings,
) {
  const comparer = new engine.Comparer(text, undefined, puzzle);
  for (let done = 0; done < trace.size && !comparer.isSettled(); done += TRACE_PIECE) {
    progress(done, trace.size);
    comparer.feed(new Uint8Array(await trace.slice(done, done + TRACE_PIECE).arrayBuffer()));
  }
  return comparer.finish();
}

const TASKS = {
  solve: ({ text, puzzle }: Input, progress: Progress, engine: Bindings) =>
    engine.solveWithProgress(text, progress, puzzle),
  plan: onSimulation((it, progress) => it.plan(progress)),
  anyPlan: onSimulation((it, progress) => it.__anyPlan(progress)),
  glance: onSimulation(glance),
  rescue: onSimulation((it, progress) => it.rescue(progress)),
  explain: (
    { text, puzzle, part, answer }: Input & { part: number; answer: string },
    progress: Progress,
    engine: Bindings,
  ) => engine.explain(text, part, answer, progress, puzzle),
  compare,
  follow: (
    { puzzle, part, runs }: { puzzle: Kind; part: number; runs: object[] },
    _: Progress,
    engine: Bindings,
  ) => engine.__follow(puzzle, part, runs),
};

type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;
export type Argument<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type Result<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export interface Request {
  name: TaskName;
  argument: unknown;
}

export type Reply =
  | { progress: [done: number, total: number] }
  | { value: unknown }
  | { problem: Problem }
  | { crashed: true };

export async function runTask(
  engine: Bindings,
  { name, argument }: Request,
  reply: (reply: Reply) => void,
) {
  let outcome: Reply;
  try {
    const progress = (done: number, total: number) => reply({ progress: [done, total] });
    outcome = { value: await TASKS[name](argument as never, progress, engine) };
  } catch (thrown) {
    const isRefusal = thrown instanceof Error && "error" in thrown;
    outcome = isRefusal ? { problem: thrown.error as Problem } : { crashed: true };
  }
  reply(outcome);
}
