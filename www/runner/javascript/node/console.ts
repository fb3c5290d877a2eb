// `console`, which prints as Node's does when its output is not a terminal.

import { format, inspect } from "node-inspect-extracted";
import type { Host } from "./host.ts";
import { table } from "./table.ts";

type Writer = { write(text: string): unknown };

const nothing = () => {};

export function consoleOn(stdout: Writer, stderr: Writer, { loop }: Host) {
  const [counts, starts] = [new Map<string, number>(), new Map<string, number>()];
  let indent = "";
  const printer =
    (stream: Writer) =>
    (...values: unknown[]) => {
      const text = format(...values);
      stream.write(`${indent}${indent ? text.replaceAll("\n", `\n${indent}`) : text}\n`);
    };
  const [log, error] = [printer(stdout), printer(stderr)];
  const group = (...label: unknown[]) => {
    if (label.length > 0) log(...label);
    indent += "  ";
  };
  const timeLog = (label = "default", ...values: unknown[]) => {
    const start = starts.get(`${label}`);
    if (start === undefined) return;
    const passed = loop.clock() - start;
    const time =
      passed < 1000 ? `${Number(passed.toFixed(3))}ms` : `${(passed / 1000).toFixed(3)}s`;
    log("%s: %s", label, time, ...values);
  };
  return {
    ...{ log, info: log, debug: log, dirxml: log, error, warn: error },
    ...{ group, groupCollapsed: group, timeLog },
    ...{ clear: nothing, profile: nothing, profileEnd: nothing, timeStamp: nothing },
    groupEnd() {
      indent = indent.slice(2);
    },
    dir: (value: unknown, options?: object) =>
      log(inspect(value, { customInspect: false, ...options })),
    table: (rows: unknown, columns?: string[]) =>
      log(typeof rows === "object" && rows !== null ? table(rows, columns) : rows),
    trace: (...values: unknown[]) => error(`Trace: ${format(...values)}`),
    assert(holds: unknown, ...[first, ...rest]: unknown[]) {
      if (!holds) error(`Assertion failed${first === undefined ? "" : `: ${first}`}`, ...rest);
    },
    count(label = "default") {
      const count = (counts.get(`${label}`) ?? 0) + 1;
      counts.set(`${label}`, count);
      log(`${label}: ${count}`);
    },
    countReset: (label = "default") => void counts.delete(`${label}`),
    time(label = "default") {
      if (!starts.has(`${label}`)) starts.set(`${label}`, loop.clock());
    },
    timeEnd(label = "default") {
      timeLog(label);
      starts.delete(`${label}`);
    },
  };
}
