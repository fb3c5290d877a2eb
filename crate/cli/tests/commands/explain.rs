//! `gridyard explain`, on the answers of the separately written solvers in tests/solvers.

use crate::support::{CASES, gridyard};
use serde_json::Value;
use std::process::Command;
use tempfile::NamedTempFile;

/// What a solver with `fault` prints as its answer to `part` of the file.
fn faulty_answer(puzzle: &str, fault: &str, file: &str, part: &str) -> String {
    let solver = format!("../solvers/{puzzle}.mjs");
    let output =
        Command::new("node").args([&solver, fault, file, part]).current_dir(CASES).output();
    let output = String::from_utf8(output.unwrap().stdout).unwrap();
    let numbers: Vec<&str> =
        output.split_whitespace().filter(|it| it.parse::<i64>().is_ok()).collect();
    let number = if part == "1" { numbers.first() } else { numbers.last() };
    number.unwrap_or_else(|| panic!("{fault} gives no answer to {file}")).to_string()
}

/// The mistake, as `explain` names it for the faulty solver's answer.
fn recognised(puzzle: &str, fault: &str, file: &str, part: &str) -> Value {
    let answer = faulty_answer(puzzle, fault, file, part);
    let run = gridyard(&["explain", file, "--part", part, "--answer", &answer, "--json"], "");
    assert_eq!(run.code, 1, "{fault} on {file}: {}", run.stdout);
    let mistakes = run.json()["mistakes"].as_array().unwrap().clone();
    let found = mistakes.into_iter().find(|mistake| mistake["id"] == fault);
    found.unwrap_or_else(|| panic!("{fault} on {file}: {}", run.stdout))
}

fn file_holding(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

/// The fault is recognised on `file`, and again on the example that comes with it.
fn assert_shown(puzzle: &str, fault: &str, file: &str, part: &str) {
    let mistake = recognised(puzzle, fault, file, part);
    let example = file_holding(mistake["example"].as_str().unwrap());
    recognised(puzzle, fault, example.path().to_str().unwrap(), &mistake["part"].to_string());
}

fn assert_recognised(puzzle: &str, faults: &[(&str, &str, &str)]) {
    for (fault, case, part) in faults {
        assert_shown(puzzle, fault, &format!("clean/{puzzle}-{case}.txt"), part);
    }
}

#[test]
fn each_warehouse_mistake_is_recognised_and_shown_by_its_example() {
    let faults = [
        ("moves-twice", "full-1", "2"),
        ("part-of-tree-moves", "full-1", "2"),
        ("wall-missed", "full-1", "2"),
        ("one-half-followed", "full-1", "2"),
        ("one-box-only", "full-1", "1"),
        ("one-box-only", "full-2", "2"),
        ("nearest-side", "full-1", "2"),
        ("nearest-edges", "full-1", "2"),
        ("right-half-scored", "full-1", "2"),
        ("axes-swapped", "full-1", "1"),
        ("first-line-only", "full-1", "1"),
        ("newline-moves", "full-1", "2"),
        ("directions-swapped", "full-1", "1"),
        ("both-halves-scored", "full-1", "2"),
        ("scored-from-one", "full-1", "1"),
        ("part-1-carried-over", "full-1", "2"),
        ("wrong-order", "full-1", "2"),
    ];
    assert_recognised("warehouse", &faults);
    // The last move of a full input seldom pushes anything, so this one needs an input of its own.
    let input = file_holding("#####\n#.O@#\n#...#\n#...#\n#####\n\nv^<\n");
    assert_shown("warehouse", "last-move-dropped", input.path().to_str().unwrap(), "1");
}

#[test]
fn another_form_of_a_mistake_is_recognised_too() {
    let file = "clean/warehouse-full-1.txt";
    for (form, id) in [("eager-push", "part-of-tree-moves"), ("set-of-positions", "wrong-order")] {
        let answer = faulty_answer("warehouse", form, file, "2");
        assert_ne!(answer, faulty_answer("warehouse", id, file, "2"));
        let run = gridyard(&["explain", file, "--part", "2", "--answer", &answer, "--json"], "");
        assert_eq!(run.json()["mistakes"][0]["id"], id);
    }
}

#[test]
fn with_no_match_it_says_so_once_and_points_to_check() {
    let run = gridyard(&["explain", "-", "--part", "1", "--answer", "777"], "498,3 -> 502,3");
    let said = run.stdout + &run.stderr;
    assert_eq!(said.matches("No known mistake").count(), 1, "{said}");
    assert!(said.contains("`gridyard check`"), "{said}");
}

#[test]
fn each_sand_mistake_is_recognised_and_shown_by_its_example() {
    let faults = [
        ("backward-segments", "full-1", "1"),
        ("end-points", "full-1", "2"),
        ("right-before-left", "full-1", "1"),
        ("floor-too-high", "full-1", "2"),
        ("floor-too-low", "full-1", "2"),
        ("narrow-floor", "full-1", "2"),
        ("last-grain", "full-1", "1"),
        ("last-grain", "full-1", "2"),
        ("part-1-carried-over", "full-1", "2"),
    ];
    assert_recognised("sand", &faults);
}

#[test]
fn each_elevator_mistake_is_recognised_and_shown_by_its_example() {
    let faults = [
        ("frying-ignored", "needs-empty-floor", "1"),
        ("rides-empty", "full-1", "1"),
        ("one-off", "full-1", "1"),
        ("counts-only", "two-chips-on-top", "1"),
        ("two-up-one-down", "part-2-starts-unsafe", "1"),
    ];
    assert_recognised("elevator", &faults);
}

#[test]
fn exit_codes_tell_right_wrong_unanswerable_and_gave_up() {
    let code = |case: &str, answer: &str, budget: &str| {
        let file = format!("clean/elevator-{case}.txt");
        gridyard(&["explain", &file, "--part", "1", "--answer", answer, "--budget", budget], "")
            .code
    };
    assert_eq!(code("full-1", "49", "99999"), 0);
    assert_eq!(code("full-1", "-1", "99999"), 1);
    assert_eq!(code("unsolvable", "49", "99999"), 2);
    assert_eq!(code("full-1", "49", "5"), 3);
}

#[test]
fn an_answer_is_taken_as_programs_print_it() {
    let run =
        |answer| gridyard(&["explain", "-", "--part", "1", "--answer", answer], "498,3 -> 502,3");
    assert_eq!(run("4.0").code, 0);
    assert!(run("1,430").stdout.starts_with("1,430 is too high"));
    for answer in ["24,93", "4.5", "four", ""] {
        let run = run(answer);
        assert!(run.code == 2 && run.stderr.contains("give one whole number"), "{}", run.stderr);
    }
}
