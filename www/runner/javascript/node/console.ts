// `console`, which prints as Node's does.

import inspect from "object-inspect";
import type { Output } from "../../worker/output.ts";

/** What these print is no answer. */
const SILENT = ["clear", "time", "timeEnd", "timeLog", "count", "countReset", "groupEnd", "trace"];

const show = (value: unknown) => (typeof value === "string" ? value : inspect(value));

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(show).join(" ");
  const filled = first.replace(/%([sdifoOjc%])/g, (whole, kind) => {
    if (kind === "%" || rest.length === 0) return kind === "%" ? kind : whole;
    const value = rest.shift();
    // `%c` takes a style.
    return kind === "c" ? "" : show(value);
  });
  return [filled, ...rest.map(show)].join(" ");
}

export function consoleOn(output: Output) {
  const printer =
    (stream: "output" | "errors") =>
    (...values: unknown[]) =>
      output.write(stream, `${format(...values)}\n`);
  const [log, error] = [printer("output"), printer("errors")];
  return {
    ...Object.fromEntries(SILENT.map((name) => [name, () => {}])),
    ...{ log, info: log, debug: log, group: log, error, warn: error },
    dir: (value: unknown) => log(value),
    table: (value: unknown) => log(value),
    assert: (holds: unknown) => holds || error("Assertion failed"),
  };
}
