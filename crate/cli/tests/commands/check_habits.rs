//! `gridyard check` on correct programs with the habits of real ones, each in a project of its own.

use crate::support::CASES;
use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

const INPUT: &str = "494,6 -> 494,9 -> 506,9\n497,14 -> 509,14\n491,20 -> 503,20\n";

/// `day14/` holds the program and `inputs/` is beside it.
struct Project(TempDir);

impl Project {
    fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        let program = fs::read_to_string(format!("{CASES}/../solvers/habits.mjs")).unwrap();
        for (name, text) in files.iter().chain(&[("day14/solve.mjs", program.as_str())]) {
            fs::create_dir_all(project.path(name).parent().unwrap()).unwrap();
            fs::write(project.path(name), text).unwrap();
        }
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, options: &str, program: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridyard"));
        command.args(["check", "--puzzle=sand", "--part=2", "--cases=0", "--timeout=600"]);
        command.args(options.split_whitespace()).args(["--", "node"]).args(program);
        command.current_dir(self.path("day14"));
        command
    }

    fn check(&self, program: &[&str]) -> (i32, Value) {
        let output = self.command("--json", program).output().unwrap();
        (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
    }

    fn assert_right(&self, program: &[&str], own_file: &str) {
        let (code, record) = self.check(program);
        assert_eq!(
            (code, &record["verdict"], &record["passed"]),
            (0, &"right".into(), &10.into()),
            "{record}"
        );
        assert_eq!(record["ownInput"]["file"].as_str().unwrap().replace('\\', "/"), own_file);
    }
}

#[test]
fn the_input_is_found_beside_the_program_or_above_the_working_folder() {
    let project = Project::with(&[("day14/input.txt", INPUT)]);
    project.assert_right(&["solve.mjs", "beside"], "input.txt");
    project
        .assert_right(&[project.path("day14/solve.mjs").to_str().unwrap(), "beside"], "input.txt");
    let project = Project::with(&[("inputs/day14.txt", INPUT)]);
    project.assert_right(&["solve.mjs", "by-folder-name"], "../inputs/day14.txt");
}

#[test]
fn the_own_input_is_the_file_that_is_read_and_never_one_outside_the_repository() {
    let project = Project::with(&[("day14/a.txt", INPUT), ("inputs/day14.txt", INPUT)]);
    project.assert_right(&["solve.mjs", "by-folder-name"], "../inputs/day14.txt");
    let project = Project::with(&[("day14/.git/HEAD", ""), ("inputs/day14.txt", INPUT)]);
    let (code, record) = project.check(&["solve.mjs", "by-folder-name"]);
    assert_eq!((code, &record["ownInput"]), (0, &Value::Null), "{record}");
}

#[test]
fn a_path_is_given_to_a_program_that_takes_one() {
    let project = Project::with(&[("day14/mine.txt", INPUT), ("day14/other.txt", INPUT)]);
    project.assert_right(&["solve.mjs", "argument"], "mine.txt");
    project.assert_right(&["solve.mjs", "argument", "other.txt"], "other.txt");
}

#[test]
fn an_example_file_keeps_its_text() {
    let project =
        Project::with(&[("day14/example.txt", "498,3 -> 502,3\n"), ("day14/input.txt", INPUT)]);
    project.assert_right(&["solve.mjs", "asserts-example"], "input.txt");
}

#[test]
fn a_cache_does_not_outlive_its_run() {
    Project::with(&[("day14/input.txt", INPUT)])
        .assert_right(&["solve.mjs", "caches"], "input.txt");
}

#[test]
fn what_a_program_writes_never_reaches_the_users_files() {
    let files =
        [("day14/input.txt", INPUT), ("day14/notes.txt", "mine"), ("inputs/day14.txt", INPUT)];
    let project = Project::with(&files);
    project.assert_right(&["solve.mjs", "scribbles"], "input.txt");
    for (name, text) in files {
        assert_eq!(fs::read_to_string(project.path(name)).unwrap(), text);
    }
    assert!(!project.path("day14/new.txt").exists());
}

#[test]
fn a_program_that_goes_on_after_its_answer_is_not_waited_for() {
    Project::with(&[("day14/input.txt", INPUT)])
        .assert_right(&["solve.mjs", "lingers"], "input.txt");
}

#[test]
fn a_program_that_cannot_be_given_an_input_is_not_blamed() {
    let project = Project::with(&[]);
    for (habit, cause) in
        [("typed-in", "printed 17 whatever the input was"), ("beside", "cannot find a file")]
    {
        let (code, record) = project.check(&["solve.mjs", habit]);
        assert_eq!(
            (code, &record["verdict"], &record["failing"]),
            (2, &"cannot-test".into(), &Value::Null)
        );
        assert!(record["error"]["message"].as_str().unwrap().contains(cause), "{record}");
        assert!(record["error"]["hint"].as_str().unwrap().contains("--file-name"), "{record}");
    }
    let named =
        project.command("--file-name input.txt", &["solve.mjs", "beside"]).output().unwrap();
    assert_eq!(named.status.code(), Some(0));
}

#[test]
fn a_report_opens_with_the_own_input_and_never_dumps_a_large_one() {
    let project = Project::with(&[]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridyard"));
    command.args([
        "check",
        "--puzzle=warehouse",
        "--part=1",
        "--official-size",
        "--shrink-time=0.001",
    ]);
    command.args(["--input", &format!("{CASES}/clean/warehouse-full-1.txt"), "--", "node"]);
    command.args([&format!("{CASES}/../solvers/warehouse.mjs"), "one-box-only", "{}"]);
    let output = command.current_dir(project.path("day14")).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        report.lines().next().unwrap().ends_with("answer to it is wrong.") && report.len() < 2_000,
        "{report}"
    );
    let saved =
        report.split_once("saved as ").unwrap().1.lines().next().unwrap().trim_end_matches('.');
    assert!(gridyard_engine::Input::from(&*fs::read_to_string(saved).unwrap()).accept().is_ok());
    fs::remove_file(saved).unwrap();
}

#[cfg(target_os = "linux")]
mod cleanup {
    use super::*;
    use rustix::process::{Pid, Signal, kill_process};
    use std::process::Stdio;

    fn is_running(id_file: &tempfile::TempPath) -> bool {
        PathBuf::from(format!("/proc/{}", fs::read_to_string(id_file).unwrap())).exists()
    }

    #[test]
    fn a_child_in_a_session_of_its_own_is_stopped() {
        let id_file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let (code, _) =
            Project::with(&[]).check(&["solve.mjs", "daemon", id_file.to_str().unwrap()]);
        assert!(code == 0 && !is_running(&id_file));
    }

    #[test]
    fn a_hang_up_stops_everything_and_says_how_far_it_got() {
        let (project, id_file) =
            (Project::with(&[]), tempfile::NamedTempFile::new().unwrap().into_temp_path());
        let mut command =
            project.command("", &["solve.mjs", "daemon-and-hang", id_file.to_str().unwrap()]);
        let mut check =
            command.stderr(Stdio::piped()).env("TMPDIR", project.path("")).spawn().unwrap();
        while fs::read_to_string(&id_file).unwrap().is_empty() {
            assert_eq!(check.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&check), Signal::HUP).unwrap();
        let errors = String::from_utf8(check.wait_with_output().unwrap().stderr).unwrap();
        assert!(
            errors.contains("interrupted, after your program was right on 0 inputs"),
            "{errors}"
        );
        assert!(!is_running(&id_file));
        assert_eq!(fs::read_dir(project.path("")).unwrap().count(), 1, "the copy is removed");
    }
}
