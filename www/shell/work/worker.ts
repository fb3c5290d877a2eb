// Runs one task at a time. It is cancelled by being terminated.

import { initSync, type Problem } from "../../pkg/gridyard.js";
import { TASKS, type TaskName } from "./tasks.ts";

export type Request = { module: WebAssembly.Module } | { name: TaskName; argument: unknown };
export type Reply =
  | { progress: [done: number, total: number] }
  | { value: unknown }
  | { problem: Problem }
  | { crashed: true };

const reply = (message: Reply) => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  if ("module" in data) return void initSync(data);
  try {
    const progress = (done: number, total: number) => reply({ progress: [done, total] });
    reply({ value: await TASKS[data.name](data.argument as never, progress) });
  } catch (thrown) {
    reply(
      thrown instanceof Error && "error" in thrown
        ? { problem: thrown.error as Problem }
        : { crashed: true },
    );
  }
});
