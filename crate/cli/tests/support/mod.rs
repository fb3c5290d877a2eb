//! Runs the built `gridyard` as a user would.
#![allow(dead_code, reason = "each test file uses its own share")]

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Stdio};

pub(crate) const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases");

pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("not JSON: {}{}", self.stdout, self.stderr))
    }
}

/// Runs in the folder of cases, with `input` on standard input.
pub(crate) fn gridyard(arguments: &[&str], input: &str) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gridyard"))
        .args(arguments)
        .current_dir(CASES)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that fails early never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}
