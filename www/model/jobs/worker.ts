// The worker's entry point. Its first message is the compiled module, and the rest are tasks.

import { initSync } from "../../pkg/gridyard.js";
import { type Request, runTask } from "./tasks.ts";

addEventListener("message", ({ data }: MessageEvent<Request | { module: WebAssembly.Module }>) => {
  if ("module" in data) initSync(data);
  else runTask(data, (reply) => postMessage(reply));
});
