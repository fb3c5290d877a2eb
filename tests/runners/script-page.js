// The script runner by itself, in its real sandbox.

import { JavaScriptRunner } from "../../www/runner/javascript/runner.ts";
import { spawnSandboxed } from "../../www/runner/sandbox.ts";

let workers = 0;
const runner = new JavaScriptRunner((code) => {
  workers++;
  return spawnSandboxed(code);
});

/** Gives the result of each request in turn, with how many workers had been started by then. */
globalThis.runScript = async (project, requests) => {
  await runner.load(project);
  const { signal } = new AbortController();
  const results = [];
  workers = 0;
  for (const request of requests)
    results.push({ ...(await runner.run(request, { signal })), workers });
  return results;
};
