// The script runner by itself, in its real sandbox.

import { JavaScriptRunner } from "../../www/runner/javascript/runner.ts";
import { spawnSandboxed } from "../../www/runner/sandbox.ts";

const runner = new JavaScriptRunner(spawnSandboxed);

/** Gives the result of each request, in turn. */
globalThis.runScript = async (project, requests) => {
  await runner.load(project);
  const { signal } = new AbortController();
  const results = [];
  for (const request of requests) results.push(await runner.run(request, { signal }));
  return results;
};
