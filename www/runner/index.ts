// The runners, each loaded on its first use.

import { keepLoadedFiles } from "./downloads.ts";
import type { Language, Runner } from "./runner.ts";
import { spawnSandboxed } from "./sandbox.ts";

const runners: { python?: Runner; script?: Runner } = {};

export async function runnerFor(language: Language): Promise<Runner> {
  if (language === "python")
    runners.python ??= new (await import("./python/runner.ts")).PythonRunner(spawnSandboxed);
  else
    runners.script ??= new (await import("./javascript/runner.ts")).JavaScriptRunner(
      spawnSandboxed,
    );
  void keepLoadedFiles();
  return runners[language === "python" ? "python" : "script"] as Runner;
}
