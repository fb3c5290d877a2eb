// The entry point of a sandboxed worker that runs scripts.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { dirname } from "pathe";
import { ROOT } from "../paths.ts";
import type { Crash, Reply, RunResult } from "../protocol.ts";
import { ProgramFiles } from "../worker/files.ts";
import { Output } from "../worker/output.ts";
import { serve } from "../worker/port.ts";
import { crashOf } from "./crash.ts";
import { callFunction, functionsOf } from "./functions.ts";
import { Modules } from "./modules.ts";
import { EventLoop } from "./node/event-loop.ts";
import type { Host } from "./node/host.ts";
import { installNode } from "./node/index.ts";
import { Recorder } from "./recorder.ts";
import type { ScriptRun } from "./script.ts";
import { SharedState } from "./shared-state.ts";

serve<ScriptRun | null>((run, reply) => (run ? start(run, reply) : reply({ isReady: true })));

async function start(run: ScriptRun, send: (reply: Reply) => void): Promise<void> {
  const { project, request } = run;
  let isOver = false;
  let functions: RunResult["functions"];
  const reply = (message: Reply) => isOver || send(message);
  /** The page stops the worker when it hears this. Until then, nothing more is said. */
  const leave = (last: Reply): never => {
    reply(last);
    isOver = true;
    throw new Error("the program has ended");
  };
  const output = new Output(request.awaited, reply);
  const end = (ending: RunResult["ending"], crash?: Crash, isClean = false) =>
    leave({
      result: {
        ...output.printed,
        ending,
        crash,
        isClean,
        isSpent: /memory/i.test(crash?.message ?? ""),
        recording: recorder?.finish(),
        functions,
      },
    });

  const main = `${ROOT}/${project.main}`;
  const host: Host = {
    files: new ProgramFiles(project.files, request, output.noteInputRead),
    output,
    loop: new EventLoop(),
    way: request.way,
    main,
    folder: dirname(main),
    exit: (status) =>
      status ? end("crashed", crashOf(new Error(`exit status ${status}`))) : end("finished"),
    requireFrom: (filename) => modules.requireFrom(filename),
  };
  const builtIns = installNode(host);
  const shared = new SharedState([Buffer, EventEmitter]);
  const recorder =
    request.observe && new Recorder(run.sites, request.observe, () => end("timedOut"));
  const modules = new Modules(run, host, builtIns, recorder, (path) =>
    leave({ needsScript: path }),
  );

  const failures: unknown[] = [];
  const fail = (event: PromiseRejectionEvent) => {
    event.preventDefault();
    failures.push(event.reason);
  };
  addEventListener("unhandledrejection", fail);
  const settle = () => host.loop.drain(() => failures.length > 0 || isOver);
  try {
    const module = modules.load(main);
    module.finished?.catch?.((thrown) => failures.push(thrown));
    await settle();
    functions = functionsOf(module, run.scripts[project.main] ?? "");
    if (request.way.calls && failures.length === 0) {
      callFunction(module, request.way.calls, host).catch((thrown) => failures.push(thrown));
      await settle();
    }
  } catch (thrown) {
    failures.push(thrown);
  }
  removeEventListener("unhandledrejection", fail);
  try {
    // After a crash, promises of the program's may still be under way.
    if (failures.length > 0) end("crashed", crashOf(failures[0]));
    else end("finished", undefined, !recorder && shared.restore());
  } catch {}
}
