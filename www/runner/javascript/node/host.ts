// What the stand-ins for Node's, Deno's and Bun's interfaces have to work with.

import type { Invocation } from "../../protocol.ts";
import type { ProgramFiles } from "../../worker/files.ts";
import type { Output } from "../../worker/output.ts";
import type { EventLoop } from "./event-loop.ts";
import type { Reader } from "./reader.ts";

export interface Host {
  files: ProgramFiles;
  stdin: Reader;
  output: Output;
  loop: EventLoop;
  way: Invocation;
  /** The absolute path of the main script. */
  main: string;
  /** The working folder. */
  folder: string;
  /** Ends the run at once. */
  end(status: number): never;
  requireFrom(filename: string): (name: string) => unknown;
}
