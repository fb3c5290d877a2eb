import { EventEmitter } from "events";
import { resolve } from "pathe";
import type { Host } from "./host.ts";
import { lacking } from "./lacking.ts";
import { standardStreams } from "./streams.ts";

/**
 * They are listed because programs test for members that Node does not have, such as `browser`.
 * `binding` is left undefined, since Lodash calls it if it is there, and does without otherwise.
 */
const LACKING = `abort allowedNodeEnvironmentFlags assert availableMemory config
  constrainedMemory dlopen features getActiveResourcesInfo getegid geteuid getgid getgroups getuid
  hasUncaughtExceptionCaptureCallback initgroups kill loadEnvFile moduleLoadList reallyExit report
  resourceUsage setegid seteuid setgid setgroups setuid setSourceMapsEnabled
  setUncaughtExceptionCaptureCallback umask`.split(/\s+/);

export function processOf(host: Host) {
  const nanoseconds = () => Math.round(host.loop.clock() * 1e6);
  const hrtime = ([seconds = 0, rest = 0]: number[] = []) => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  const memoryUsage = () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 });
  let isExiting = false;
  /** Tells the listeners, once, and gives the status that they leave. */
  const announceExit = (): number => {
    const isFirst = !isExiting;
    isExiting = true;
    if (isFirst) process.emit("exit", process.exitCode ?? 0);
    return Number(process.exitCode ?? 0);
  };
  const process = Object.assign(new EventEmitter(), standardStreams(host), {
    ...Object.fromEntries(LACKING.map((name) => [name, lacking(`process.${name}`)])),
    ...{ argv: ["node", host.main, ...host.way.args], argv0: "node", execArgv: [] },
    ...{ title: "node", execPath: "/bin/node", pid: 2, ppid: 1, debugPort: 9229 },
    ...{ platform: "linux", arch: "x64", sourceMapsEnabled: false },
    ...{ version: "v22.0.0", versions: { node: "22.0.0" }, release: { name: "node" } },
    env: { HOME: "/home", PWD: host.folder },
    mainModule: undefined as unknown,
    exitCode: undefined as unknown,
    exit(status?: unknown): never {
      process.exitCode = status ?? process.exitCode;
      return host.end(announceExit());
    },
    cwd: () => host.folder,
    chdir(folder: string) {
      host.folder = resolve(host.folder, folder);
    },
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => host.loop.clock() / 1000,
    memoryUsage: Object.assign(memoryUsage, { rss: () => 0 }),
    cpuUsage: () => ({ user: 0, system: 0 }),
    nextTick: host.loop.nextTick,
    emitWarning: (warning: unknown) => host.output.write("errors", `Warning: ${warning}\n`),
    openStdin: (): unknown => process.stdin.resume(),
    getBuiltinModule: (name: string) => host.requireFrom(host.main)(name),
  });
  return { process, announceExit };
}

export type Process = ReturnType<typeof processOf>["process"];
