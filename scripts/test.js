// Every check, the quickest first.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { findBrowser } from "./browsers.js";
import { runPythonTool } from "./python-tools.js";
import { installPackages, installRustComponents, root, run, stop } from "./tools.js";

installPackages();
installRustComponents();
run(["cargo", "fmt", "--all", "--check"]);
run(["cargo", "fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"]);
run(["cargo", "fmt", "--check", "--manifest-path", "bench/solvers/Cargo.toml"]);
run(["biome", "ci", "--error-on-warnings"]);
for (const command of [["ruff", "format", "--check"], ["ruff", "check"], ["mypy"]])
  runPythonTool(command);

// The page's build mostly uses one core, and many tests mostly wait, so Rust's checks run beside them.
// They start Node hundreds of times, offline, and reading certificates would double each start.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: "" };
const rust = spawn(process.execPath, [join(root, "scripts/test-rust.js")], {
  env,
  stdio: "inherit",
});
const rustEnded = once(rust, "exit");
process.on("exit", () => rust.kill());
run(["node", "scripts/fetch-numpy.js"]);
run(["node", "scripts/build.js"]);
for (const project of [".", "www/tsconfig.worker.json", "www/runner", "scripts", "tests"])
  run(["tsc", "-p", project]);
run([
  "node",
  "--test",
  ...["wasm", "modules", "structure", "tools", "docs", "licenses"].map(
    (it) => `tests/${it}.test.js`,
  ),
]);
run(["vitest", "run"]);
try {
  findBrowser("chromium");
  findBrowser("firefox");
  if (process.platform === "linux") findBrowser("webkit");
} catch (error) {
  stop(`the browser tests cannot run: ${error instanceof Error ? error.message : error}`);
}
run(["playwright", "test"]);
if ((await rustEnded)[0] !== 0) stop("clippy or a Rust test failed; its output is above");
