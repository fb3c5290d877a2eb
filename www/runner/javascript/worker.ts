// The entry point of a sandboxed worker that runs scripts.

import { Buffer } from "buffer";
import { dirname } from "pathe";
import { ROOT } from "../paths.ts";
import type { Crash, Reply, RunResult } from "../protocol.ts";
import { ProgramFiles } from "../worker/files.ts";
import { Output } from "../worker/output.ts";
import { serve } from "../worker/port.ts";
import { crashOf } from "./crash.ts";
import { recorderFor } from "./focus.ts";
import { callFunction, functionsOf } from "./functions.ts";
import { Modules } from "./modules.ts";
import { PORTS } from "./node/built-ins.ts";
import { EventLoop } from "./node/event-loop.ts";
import { removeBrowserGlobals } from "./node/globals.ts";
import type { Host } from "./node/host.ts";
import { installNode } from "./node/index.ts";
import { onGap } from "./node/lacking.ts";
import { Reader } from "./node/reader.ts";
import type { ScriptRun } from "./script.ts";
import { SharedState } from "./shared-state.ts";
import { OutOfTime } from "./turn-watch.ts";

/** Node's status for a main script that is left waiting. */
const NEVER_SETTLED = 13;

let onUncaught: (thrown: unknown, isRejection: boolean) => void;
/** Waits for the last run's leftover tasks, and says whether it has left no trace. */
let cleanUp = async () => true;

serve<ScriptRun | null>(async (run, reply) => {
  if (run) await start(run, reply);
  else reply((await cleanUp()) ? { isReady: true } : { failure: "a run has changed it" });
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onUncaught(event.reason, true);
});
addEventListener("error", (event) => {
  event.preventDefault();
  onUncaught(event.error, false);
});
removeBrowserGlobals();

async function start(run: ScriptRun, send: (reply: Reply) => void): Promise<void> {
  const { project, request } = run;
  let isOver = false;
  let functions: RunResult["functions"];
  const reply = (message: Reply) => isOver || send(message);
  /** The program may catch its own end and go on, but nothing more is said. */
  const finish = (last: Reply) => {
    reply(last);
    isOver = true;
  };
  const leave = (last: Reply): never => {
    finish(last);
    throw new Error("the program has ended");
  };
  const output = new Output(request.awaited, reply);
  const result = (ending: RunResult["ending"], crash?: Crash): { result: RunResult } => ({
    result: {
      ...output.printed,
      ending,
      crash,
      isSpent: /memory/i.test(crash?.message ?? ""),
      recording: recorder?.finish(),
      functions,
    },
  });
  const crashed = (thrown: unknown) =>
    thrown instanceof OutOfTime ? result("timedOut") : result("crashed", crashOf(thrown));

  const main = `${ROOT}/${project.main}`;
  const host: Host = {
    files: new ProgramFiles(project.files, request, output.noteInputRead, reply),
    stdin: new Reader(() => Buffer.from(host.files.takeInput())),
    output,
    loop: new EventLoop((thrown) => onUncaught(thrown, false)),
    way: request.way,
    main,
    folder: dirname(main),
    end: (status) =>
      leave(status ? crashed(new Error(`exit status ${status}`)) : result("finished")),
    requireFrom: (filename) => modules.requireFrom(filename),
  };
  onGap((gap) => leave(crashed(gap)));
  const { process, announceExit, builtIns } = installNode(host);
  const shared = new SharedState(PORTS);
  cleanUp = () => host.loop.fallIdle().then(() => shared.restore());
  const recorder =
    request.observe && recorderFor(run.sites, request.observe, () => leave(result("timedOut")));
  if (recorder) {
    const write = output.write.bind(output);
    output.write = (stream, text) => {
      recorder.notePrint(text);
      write(stream, text);
    };
  }
  const modules = new Modules(run, host, builtIns, recorder, (path) =>
    leave({ needsScript: path }),
  );

  onUncaught = (thrown, isRejection) => {
    if (isOver) return;
    try {
      if (isRejection && process.emit("unhandledRejection", thrown)) return;
      if (process.emit("uncaughtException", thrown)) return;
      process.exitCode = 1;
      announceExit();
      finish(crashed(thrown));
    } catch (second) {
      finish(crashed(second));
    }
  };
  const fail = (thrown: unknown) => onUncaught(thrown, false);
  const perform = async (task: () => void) => {
    if (isOver) return;
    host.loop.perform(task);
    await host.loop.drain(() => isOver);
  };

  const module = modules.create(main);
  process.mainModule = module;
  await perform(() => modules.evaluate(module)?.catch(fail));
  if (module.pending) process.exitCode ??= NEVER_SETTLED;
  else if (!isOver) functions = functionsOf(module);
  const { calls } = request.way;
  if (calls) await perform(() => callFunction(module, calls, host).catch(fail));
  // A listener that finds more to do is called again.
  for (let hasMore = process.listenerCount("beforeExit") > 0; hasMore && !isOver; ) {
    const before = host.loop.time;
    await perform(() => process.emit("beforeExit", process.exitCode ?? 0));
    hasMore = host.loop.time > before;
  }
  if (isOver) return;
  host.loop.perform(() => {
    const status = announceExit();
    if (status) host.end(status);
    finish(result("finished"));
  });
}
