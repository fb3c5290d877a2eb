// Clippy and the Rust tests. `--no-run` does all but run the tests.

import { run } from "./tools.js";

const TEST = ["cargo", "test", "--locked"];
// The only default feature builds libFuzzer. test.js lints xtask.
const CRATES = ["--workspace", "--exclude=xtask", "--no-default-features"];
// `--all-targets` would check each library again, as a benchmark.
const TARGETS = ["--lib", "--bins", "--tests", "--examples"];
const LINT = ["cargo", "clippy", "--locked", ...CRATES, ...TARGETS, "--", "-D", "warnings"];

// Before the rest of `npm test` has started, clippy may not be installed.
const commands = process.argv.includes("--no-run") ? [[...TEST, "--no-run"], LINT] : [LINT, TEST];
for (const command of commands) run(command);
