// Every check, the quickest first.

import { findBrowser } from "./browsers.js";
import { runPythonTool } from "./python-tools.js";
import { installPackages, installRustComponents, run, stop } from "./tools.js";

installPackages();
installRustComponents();
run(["cargo", "fmt", "--all", "--check"]);
run(["cargo", "fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"]);
run(["cargo", "fmt", "--check", "--manifest-path", "bench/solvers/Cargo.toml"]);
run(["biome", "ci", "--error-on-warnings"]);
for (const command of [["ruff", "format", "--check"], ["ruff", "check"], ["mypy"]])
  runPythonTool(command);
run(["cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
const fuzz = ["--manifest-path", "fuzz/Cargo.toml", "--no-default-features"];
run(["cargo", "clippy", "--locked", ...fuzz, "--", "-D", "warnings"]);
run(["cargo", "test", "--locked", "--workspace", "--exclude=gridyard-wasm", "--exclude=xtask"]);
run(["node", "scripts/fetch-numpy.js"]);
run(["node", "scripts/build.js"]);
for (const project of ["", ".worker", ".runner", ".node", ".tests"])
  run(["tsc", "-p", `tsconfig${project}.json`]);
run(["node", "--test", "tests/wasm.test.js", "tests/structure.test.js", "tests/tools.test.js"]);
run(["vitest", "run"]);
try {
  findBrowser("chromium");
  findBrowser("firefox");
  if (process.platform === "linux") findBrowser("webkit");
} catch (error) {
  stop(`the browser tests cannot run: ${error instanceof Error ? error.message : error}`);
}
run(["playwright", "test"]);
