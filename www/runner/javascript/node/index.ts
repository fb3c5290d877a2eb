// Makes the worker look like Node, as far as solvers can tell.

import { Buffer } from "buffer";
import { builtInModules } from "./built-ins.ts";
import { consoleOn } from "./console.ts";
import { Disk } from "./disk.ts";
import { holdBrowserJobsOn, setGlobal } from "./globals.ts";
import type { Host } from "./host.ts";
import { lacking, standIn } from "./lacking.ts";
import { bun, bunConsole, deno, promptOn } from "./other-runtimes.ts";
import { processOf } from "./process.ts";
import { installRandom } from "./random.ts";
import { installClocks, timersOn } from "./time.ts";

const LACKING = `BroadcastChannel CompressionStream DecompressionStream MessageChannel MessageEvent
  MessagePort PerformanceObserver PerformanceObserverEntryList PerformanceResourceTiming WebSocket
  Worker`.split(/\s+/);

/** Sets the globals, and gives `process` and the built-in modules by name. */
export function installNode(host: Host) {
  installClocks(host.loop);
  installRandom();
  holdBrowserJobsOn(host.loop);
  const [disk, { timers, promises }] = [new Disk(host), timersOn(host.loop)];
  const { process, announceExit } = processOf(host);
  const console = {
    ...consoleOn(process.stdout, process.stderr, host),
    ...bunConsole(host),
    Console: lacking("console.Console"),
  };
  const globals = {
    ...Object.fromEntries(LACKING.map((name) => [name, lacking(name)])),
    ...{ ...timers, process, console, Buffer, global: globalThis },
    Deno: deno(host, disk, process),
    Bun: bun(host, disk, process),
    prompt: promptOn(host),
    alert() {},
    // Whatever a solver fetches is its input.
    fetch: async () => new Response(host.files.takeInput("a URL")),
  };
  for (const [name, value] of Object.entries(globals)) setGlobal(name, value);
  const builtIns: Record<string, object> = {
    ...builtInModules(host, disk),
    ...{ process, console, bun: globals.Bun },
    timers: standIn("timers", timers),
    "timers/promises": standIn("timers/promises", promises),
  };
  return { process, announceExit, builtIns };
}
