import { EventEmitter } from "events";
import { resolve } from "pathe";
import type { Host } from "./host.ts";
import { standIn } from "./lacking.ts";
import { Readable, writable } from "./streams.ts";

export function processOf(host: Host) {
  const nanoseconds = () => Math.round(performance.now() * 1e6);
  const hrtime = ([seconds = 0, rest = 0]: number[] = []) => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  const process = Object.assign(new EventEmitter(), {
    argv: ["node", host.main, ...host.way.args],
    env: { HOME: "/home", PWD: host.folder },
    platform: "linux",
    version: "v22.0.0",
    versions: { node: "22.0.0" },
    exitCode: undefined,
    stdin: new Readable(host, () => host.files.takeInput()),
    stdout: writable("process.stdout", (text) => host.output.write("output", text)),
    stderr: writable("process.stderr", (text) => host.output.write("errors", text)),
    exit: host.exit,
    cwd: () => host.folder,
    chdir(folder: string) {
      host.folder = resolve(host.folder, folder);
    },
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => performance.now() / 1000,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    nextTick: (run: (...args: unknown[]) => void, ...args: unknown[]) =>
      void Promise.resolve().then(() => run(...args)),
  });
  return standIn("process", process);
}
