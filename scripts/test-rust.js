// Clippy and the Rust tests. `--no-run` only compiles the tests.

import { run } from "./tools.js";

const test = [
  "cargo",
  "test",
  "--locked",
  "--workspace",
  "--exclude=gridyard-wasm",
  "--exclude=xtask",
];

/** @param {string[]} options */
const clippy = (...options) =>
  run(["cargo", "clippy", "--locked", ...options, "--", "-D", "warnings"]);

if (process.argv.includes("--no-run")) run([...test, "--no-run"]);
else {
  clippy("--workspace", "--all-targets");
  clippy("--manifest-path=fuzz/Cargo.toml", "--no-default-features", "--target-dir=target");
  clippy("--manifest-path=bench/solvers/Cargo.toml", "--target-dir=target");
  run(test);
}
