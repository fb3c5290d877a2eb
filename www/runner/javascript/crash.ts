// What was thrown, and from which lines of the program.

import { inspect } from "node-inspect-extracted";
import type { Crash } from "../protocol.ts";
import { SandboxLacks } from "./node/lacking.ts";
import { SOURCE_PREFIX } from "./script.ts";

/** A line of a stack trace, as Chromium and as Firefox write it. */
const FRAME = new RegExp(
  String.raw`^\s*(?:at (?:async )?)?([\w$.<>]*).*?${SOURCE_PREFIX}([^\s:]+):(\d+)`,
  "gm",
);
const EXHAUSTED = /call stack|too much recursion|out of memory|allocation|maximum size exceeded/i;
/** A script that reads one of these was written for a browser's console. */
const PAGE_GLOBAL = /^ReferenceError: (?:Can't find variable: )?(document|window|localStorage)\b/;
const MOST_FRAMES = 12;

export function crashOf(thrown: unknown): Crash {
  if (!(thrown instanceof Error))
    return { cause: "error", message: `Uncaught ${inspect(thrown)}`, name: "", stack: [] };
  const frames = [...(thrown.stack ?? "").matchAll(FRAME)].slice(0, MOST_FRAMES);
  const stack = frames.map(([, name = "", file = "", line]) => ({
    file: decodeURI(file),
    line: Number(line),
    name: name.replace(/^Object\.|.*eval$|.*<.*/g, ""),
  }));
  const message = `${thrown.name}: ${thrown.message}`;
  if (thrown instanceof SandboxLacks)
    return { cause: thrown.kind, message, name: thrown.what, stack };
  const [, global] = PAGE_GLOBAL.exec(message) ?? [];
  if (global) return { cause: "feature", message, name: `a web page's ${global}`, stack };
  return { cause: EXHAUSTED.test(message) ? "exhausted" : "error", message, name: "", stack };
}
