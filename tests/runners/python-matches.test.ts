// Each program in python/ prints in the page's Python what it prints in this machine's.

import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { pythonWithTools } from "../../scripts/python-tools.js";
import { INPUT, Python } from "./python.ts";

const FOLDER = join(import.meta.dirname, "python");
/** The page's processes are forks, which some systems do not have and others do not choose. */
const WITH_FORKS = `import multiprocessing, runpy
multiprocessing.set_start_method("fork")
runpy.run_path("main.py", run_name="__main__")`;

let python: Python;
beforeAll(async () => {
  python = await Python.start();
}, 120_000);

async function printedByRealPython(source: string): Promise<string> {
  const cwd = mkdtempSync(join(tmpdir(), "gridyard-"));
  try {
    writeFileSync(join(cwd, "main.py"), source);
    writeFileSync(join(cwd, "input.txt"), INPUT);
    return (await promisify(execFile)(pythonWithTools(), ["-uc", WITH_FORKS], { cwd })).stdout;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

test.skipIf(process.platform === "win32").each(readdirSync(FOLDER))("%s", async (name) => {
  const source = readFileSync(join(FOLDER, name), "utf8");
  const real = printedByRealPython(source);
  const { crash, ending, output } = python.load(source).run();
  expect({ crash, ending, output }).toEqual({ ending: "finished", output: await real });
  expect(output).not.toBe("");
  expect(python.run().output).toBe(output);
});
