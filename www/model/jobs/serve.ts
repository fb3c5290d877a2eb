// A worker's first message is the compiled module, and the rest are tasks.

import { initSync } from "../../pkg/inputs.js";
import { type Request, runTask } from "./tasks.ts";

export function serve(tasks: Parameters<typeof runTask>[0]): void {
  addEventListener(
    "message",
    ({ data }: MessageEvent<Request | { module: WebAssembly.Module }>) => {
      if ("module" in data) initSync(data);
      else runTask(tasks, data, (reply) => postMessage(reply));
    },
  );
}
