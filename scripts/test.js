// Every check. Most steps use one core, so two lines of them run side by side.

import { findBrowser } from "./browsers.js";
import { runPythonTool } from "./python-tools.js";
import { installPackages, installRustComponents, run, start, stop } from "./tools.js";

/** These tests start Node hundreds of times, offline, and reading certificates would double each start. */
const NO_CERTIFICATES = { NODE_EXTRA_CA_CERTS: "" };

installRustComponents();
run(["cargo", "fmt", "--all", "--check"]);

// Rust compiles while the packages are downloaded.
const rust = start(["node", "scripts/test-rust.js"], NO_CERTIFICATES);
installPackages();
run(["biome", "ci", "--error-on-warnings"]);
for (const command of [["ruff", "format", "--check"], ["ruff", "check"], ["mypy"]])
  runPythonTool(command);
await start(["node", "scripts/fetch-numpy.js"]);
await start(["node", "scripts/build.js"]);

// The browsers take the place of whichever line ends first.
const lines = [rust.then(testCommandLine), testInNode()];
await Promise.all([...lines, Promise.race(lines).then(testInBrowsers)]);

function testCommandLine() {
  const files = ["tests/verdicts.test.js", "tests/same-inputs.test.js"];
  return start(["node", "--test", ...files], NO_CERTIFICATES);
}

async function testInNode() {
  for (const project of [".", "www/tsconfig.worker.json", "www/runner", "scripts", "tests"])
    await start(["tsc", "-p", project]);
  const names = ["wasm", "modules", "structure", "tools", "docs", "licenses"];
  await start(["node", "--test", ...names.map((name) => `tests/${name}.test.js`)]);
  await start(["vitest", "run"]);
  // The build has compiled its dependencies, which `cargo clippy` would go through again.
  await start(["cargo", "rustc", "--locked", "-p", "xtask", "--", "-D", "warnings"], {
    RUSTC_WORKSPACE_WRAPPER: "clippy-driver",
  });
}

async function testInBrowsers() {
  try {
    findBrowser("chromium");
    findBrowser("firefox");
    if (process.platform === "linux") findBrowser("webkit");
  } catch (error) {
    await Promise.all(lines);
    stop(`the browser tests cannot run: ${error instanceof Error ? error.message : error}`);
  }
  await start(["playwright", "test"]);
}
