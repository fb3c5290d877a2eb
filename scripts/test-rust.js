// Clippy and the Rust tests.

import { run } from "./tools.js";

run(["cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
const fuzz = ["--manifest-path", "fuzz/Cargo.toml", "--no-default-features"];
run(["cargo", "clippy", "--locked", ...fuzz, "--", "-D", "warnings"]);
run(["cargo", "test", "--locked", "--workspace", "--exclude=gridyard-wasm", "--exclude=xtask"]);
