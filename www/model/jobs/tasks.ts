// The slow things that a worker does.

import {
  type Doc,
  type Kind,
  type Problem,
  type Progress,
  Simulation,
  solveWithProgress,
} from "../../pkg/inputs.js";
import type { DEBUG_TASKS } from "./debug-tasks.ts";

export interface Input {
  text: string;
  puzzle: Kind;
}

function withSimulation<T>(doc: Doc, use: (simulation: Simulation) => T): T {
  const simulation = Simulation.open(doc);
  const result = use(simulation);
  simulation.free();
  return result;
}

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

export const TASKS = {
  solve: ({ text, puzzle }: Input, progress: Progress) => solveWithProgress(text, progress, puzzle),
  plan: (doc: Doc, progress: Progress) => withSimulation(doc, (it) => it.plan(progress)),
  anyPlan: (doc: Doc, progress: Progress) => withSimulation(doc, (it) => it.__anyPlan(progress)),
  glance: (doc: Doc) => withSimulation(doc, glance),
  rescue: (doc: Doc, progress: Progress) => withSimulation(doc, (it) => it.rescue(progress)),
};

type Tasks = typeof TASKS & typeof DEBUG_TASKS;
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
  tasks: Partial<Tasks>,
  { name, argument }: Request,
  reply: (reply: Reply) => void,
) {
  let outcome: Reply;
  try {
    const progress = (done: number, total: number) => reply({ progress: [done, total] });
    const task = tasks[name];
    if (!task) throw new Error(`this worker has no task ${name}`);
    outcome = { value: await task(argument as never, progress) };
  } catch (thrown) {
    const isRefusal = thrown instanceof Error && "error" in thrown;
    outcome = isRefusal ? { problem: thrown.error as Problem } : { crashed: true };
  }
  reply(outcome);
}
