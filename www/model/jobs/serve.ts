// A worker fetches no module: each request brings the one to run it in, already compiled.

import type { Compiled } from "../engine/instance.ts";
import { type Bindings, type Request, runTask } from "./tasks.ts";

export function serve(bindingsOf: (name: Compiled["name"]) => Bindings): void {
  addEventListener("message", ({ data }: MessageEvent<{ request: Request } & Compiled>) => {
    const bindings = bindingsOf(data.name);
    // This does nothing after the first time.
    bindings.initSync({ module: data.module });
    runTask(bindings, data.request, (reply) => postMessage(reply));
  });
}
