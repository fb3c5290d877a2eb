// The page's Python, in this process: the real Pyodide and harness, without the sandbox.

import { loadPyodide } from "pyodide";
import type { Invocation, ProgramFile, RunRequest } from "../../www/runner/protocol.ts";
import { ENVIRONMENT } from "../../www/runner/python/boot.ts";
import { Interpreter } from "../../www/runner/python/interpreter.ts";
import { HARNESS } from "../../www/runner/python/sources.ts";

export const INPUT = "..#...\n.....#\n......\n..^...\n#...#.\n......\n";

export class Python {
  private constructor(readonly interpreter: Interpreter) {}

  static async start(): Promise<Python> {
    return new Python(new Interpreter(await loadPyodide({ env: ENVIRONMENT }), HARNESS));
  }

  load(text: string, others: ProgramFile[] = []): this {
    this.interpreter.load({ files: [{ path: "main.py", text }, ...others], main: "main.py" });
    return this;
  }

  run(request: Partial<RunRequest> = {}, way: Partial<Invocation> = {}) {
    const plain = { args: [], replacesExamples: false, skipsAssertions: false, ...way };
    return this.interpreter.run(
      { input: INPUT, way: plain, timeLimit: 60_000, ...request },
      () => {},
    );
  }
}
