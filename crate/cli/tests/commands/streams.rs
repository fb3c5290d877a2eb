//! Closed pipes, and what may reach a terminal.

use crate::support::{CASES, gridyard};
use std::process::{Command, Stdio};

/// A pipe whose reader has gone.
fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn closed_output_leaves_the_exit_code_alone() {
    for (arguments, code) in [
        ("solve pasted/sand-diff.txt", 0),
        ("trace clean/warehouse-full-1.txt", 0),
        ("explain pasted/sand-diff.txt --part 1 --answer 7", 1),
        ("solve bad/sand-two-strings.txt", 2),
        ("solve bad/sand-two-strings.txt --json", 2),
        ("solve --no-such-flag", 2),
        ("solve clean/elevator-full-1.txt --budget 10", 3),
        ("trace clean/elevator-full-1.txt --budget 10", 3),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridyard"));
        command.args(arguments.split(' ')).current_dir(CASES);
        let status = command.stdout(closed_pipe()).stderr(closed_pipe()).status().unwrap();
        assert_eq!(status.code(), Some(code), "{arguments}");
    }
}

#[test]
fn escape_codes_in_names_never_reach_the_terminal() {
    const NAME: &str = "in\x1b]0;title\x07\u{9b}2Jput";
    for arguments in [
        &["solve", NAME][..],
        &["solve", NAME, "--json"],
        &["compare", "clean/sand-two-paths.txt", NAME],
        &["solve", "-", NAME],
    ] {
        let run = gridyard(arguments, "");
        let shown = run.stdout + &run.stderr;
        assert!(shown.contains("put"), "{shown:?}");
        assert!(!shown.contains(|sign: char| sign.is_control() && sign != '\n'), "{shown:?}");
    }
}
