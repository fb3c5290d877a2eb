//! `gridyard check`, on the programs in tests/solvers.

use crate::support::{CASES, gridyard};
use gridyard_engine::{Effort, Input, link};
use serde_json::Value;
use std::process::Command;

/// `options` are split at spaces, and `program` is what follows `node`. It runs in a folder of its
/// own, since any input nearby would be taken for the user's.
fn check(options: &str, program: &[&str]) -> (i32, Value) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{CASES}/../solvers/{}", program[0]);
    std::fs::copy(script, folder.path().join(program[0])).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridyard"));
    command.args(["check", "--json"]).args(options.split(' ').map(|it| it.replace("CASES", CASES)));
    let output = command.args(["--", "node"]).args(program).current_dir(&folder).output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

/// The shrunk input on which the solver with `fault` is wrong.
fn shrunk(puzzle: &str, part: u8, fault: &str, more: &str) -> String {
    let options = format!("--puzzle {puzzle} --part {part}{more}");
    let (code, record) = check(&options, &[&format!("{puzzle}.mjs"), fault, "{}"]);
    let failing = &record["failing"];
    assert_eq!((code, &failing["kind"]), (1, &"wrong-answer".into()), "{record}");
    let input = failing["input"].as_str().unwrap();
    let solution = Input::from(input).solve(&mut Effort::default()).unwrap();
    assert_eq!(
        failing["expected"].as_u64().map(Into::into),
        if part == 1 { solution.part1 } else { solution.part2 }
    );
    assert!(failing["got"].is_i64() && failing["got"] != failing["expected"], "{record}");
    assert_eq!(link::decode(failing["link"].as_str().unwrap()).unwrap().text, input);
    input.into()
}

#[test]
fn faulty_warehouse_programs_shrink_to_under_150_characters() {
    // No known mistake describes the last.
    for fault in ["moves-twice", "part-of-tree-moves", "three-at-most"] {
        let input = shrunk("warehouse", 2, fault, "");
        assert!(input.len() < 150, "{fault}:\n{input}");
    }
}

#[test]
fn a_full_input_shrinks_until_it_is_safe_to_post() {
    let input =
        shrunk("warehouse", 1, "three-at-most", " --input CASES/clean/warehouse-full-1.txt");
    assert!(input.len() < 150 && input.matches('O').count() == 4, "{input}");
}

#[test]
fn a_fault_is_found_in_each_other_puzzle() {
    assert_eq!(shrunk("sand", 1, "backward-segments", ""), "502,3 -> 498,3\n");
    assert_eq!(shrunk("elevator", 1, "rides-empty", "").matches("generator").count(), 2);
}

#[test]
fn correct_programs_pass() {
    for (puzzle, part, read) in
        [("warehouse", 2, "in `Part 2: "), ("sand", 1, "the 9 in `9"), ("elevator", 1, "the ")]
    {
        let options = format!("--puzzle {puzzle} --part {part} --cases 15");
        let (code, record) = check(&options, &[&format!("{puzzle}.mjs"), "none"]);
        assert_eq!((code, &record["failing"]), (0, &Value::Null), "{record}");
        assert!(record["passed"].as_u64() > Some(15), "{record}");
        assert!(record["read"].as_str().unwrap().contains(read), "{record}");
    }
}

#[test]
fn a_crash_is_reported_as_such() {
    let (code, record) = check("--puzzle elevator --part 1", &["unruly.mjs", "crash"]);
    let failing = &record["failing"];
    assert_eq!((code, &failing["kind"], &failing["got"]), (1, &"crash".into(), &Value::Null));
    assert!(failing["detail"].as_str().unwrap().contains("off the map"), "{record}");
    let run =
        gridyard(&["check", "--puzzle", "sand", "--part", "1", "--", "./no-such-program"], "");
    assert_eq!(run.code, 2);
    assert!(run.stderr.starts_with("error: cannot run ./no-such-program"), "{}", run.stderr);
}

#[test]
fn a_hang_is_stopped_with_its_children() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let program = ["unruly.mjs", "hang", file.path().to_str().unwrap()];
    let (code, record) = check("--puzzle sand --part 1 --timeout 3", &program);
    assert_eq!((code, &record["failing"]["kind"]), (1, &"hang".into()));
    let child: u32 = std::fs::read_to_string(file.path()).unwrap().parse().unwrap();
    // Where nothing reaps orphans, a killed child stays listed as a zombie.
    if let Ok(status) = std::fs::read_to_string(format!("/proc/{child}/status")) {
        assert!(status.contains("zombie") || status.contains("dead"), "{status}");
    }
}

#[test]
fn a_fixed_file_name_leaves_the_users_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("data/day14.txt");
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::write(&own, "my real input").unwrap();
    std::fs::copy(format!("{CASES}/../solvers/sand.mjs"), folder.path().join("my.mjs")).unwrap();
    let run = |name: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridyard"));
        command.args("check --puzzle sand --part 2 --cases 0 --file-name".split(' '));
        command.args([name, "--", "node", "my.mjs", "none", name]).current_dir(&folder);
        command.output().unwrap().status.code()
    };
    assert_eq!(run("data/day14.txt"), Some(0));
    assert_eq!(run(own.to_str().unwrap()), Some(2));
    assert_eq!(run("../day14.txt"), Some(2));
    assert_eq!(std::fs::read_to_string(own).unwrap(), "my real input");
}

#[test]
fn a_program_that_prints_no_answer_cannot_be_tested_and_its_inputs_path_is_none() {
    for program in [&["unruly.mjs", "silent"][..], &["unruly.mjs", "echo", "{}"]] {
        let (code, record) = check("--puzzle elevator --part 2", program);
        let message = record["error"]["message"].as_str().unwrap();
        assert!(message.contains("no total") || message.contains("printed no answer"), "{record}");
        assert_eq!((code, &record["verdict"]), (2, &"cannot-test".into()));
    }
}

#[test]
fn a_pattern_says_which_number_is_the_answer() {
    let with = |more: &str| {
        check(&format!("--puzzle sand --part 2 --cases 0{more}"), &["habits.mjs", "two-totals"])
    };
    let (code, unclear) = with("");
    assert!(code == 2 && unclear["error"]["hint"].as_str().unwrap().contains("--answer-pattern"));
    let (code, right) = with(r" --answer-pattern ^grains.(\d+)$");
    assert_eq!((code, &right["verdict"]), (0, &"right".into()));
    assert!(
        right["settled"].as_str().unwrap().contains("input from standard input; Unix"),
        "{right}"
    );
    assert_eq!(with(r" --answer-pattern cells.(\d+)").1["verdict"], "wrong");
    let (code, absent) = with(r" --answer-pattern sum.(\d+)");
    assert!(
        code == 2 && absent["error"]["message"].as_str().unwrap().contains("finds no whole number")
    );
}
