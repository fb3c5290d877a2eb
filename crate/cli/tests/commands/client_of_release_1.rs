//! A script written against the command line of release 1, which uses every command and flag.
//! It is frozen: if it fails, mend the command line.

use serde_json::{Value, json};
use std::process::Command;

const FILES: [(&str, &str); 7] = [
    ("warehouse", "#####\n#@O.#\n#...#\n#####\n\n>>\n"),
    ("row", "#@OO.#\n\n><\n"),
    ("level", "#@O..#\n\ntargets: 4,0\n"),
    ("building", "F4\nF3\nF2\nF1 E tinG tinM\n"),
    ("bad", "#####\n#@?.#\n#####\n"),
    ("wrong", "Move >:\n#####\n#.@O#\n#...#\n#####\nMove >:\n#####\n#..@#\n#...#\n#####\n"),
    ("right", "Move >:\n#####\n#.@O#\n#...#\n#####\n"),
];
/// In what is expected, any value but `null`.
const ANY: &str = "…";

/// Records may gain fields, and lists are compared as far as the expected one goes.
fn has(actual: &Value, expected: &Value) -> bool {
    match expected {
        Value::Object(fields) => {
            fields.iter().all(|(name, value)| actual.get(name).is_some_and(|it| has(it, value)))
        }
        Value::Array(items) => actual.as_array().is_some_and(|found| {
            found.len() >= items.len() && found.iter().zip(items).all(|(it, item)| has(it, item))
        }),
        _ if expected == ANY => !actual.is_null(),
        _ => actual == expected,
    }
}

/// `SELF` in a command is `gridyard`, which stands in for a solver.
fn expect(command: &str, code: i32, expected: Value) {
    let (folder, gridyard) = (tempfile::tempdir().unwrap(), env!("CARGO_BIN_EXE_gridyard"));
    FILES.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let words = command.split(' ').map(|word| if word == "SELF" { gridyard } else { word });
    let run =
        Command::new(gridyard).arg("--json").args(words).current_dir(&folder).output().unwrap();
    let actual: Value = serde_json::from_slice(&run.stdout).expect(command);
    assert!(has(&actual, &expected), "{command} gave {actual}");
    assert_eq!(run.status.code(), Some(code), "{command}");
}

#[test]
fn solving() {
    expect(
        "solve warehouse",
        0,
        json!({"puzzle": "warehouse", "part1": 103, "part2": 105, "notes": []}),
    );
    expect("solve level", 0, json!({"part2": null, "status2": "not-applicable"}));
    expect("solve building --budget 1", 3, json!({"puzzle": "elevator", "status2": "gave-up"}));
    expect("solve bad", 2, json!({"error": {"message": ANY, "hint": ANY, "line": 2, "column": 3}}));
    expect("solve", 2, json!({"error": {"message": ANY}}));
    expect("par level --budget 99", 0, json!({"par": 2, "moves": ">>", "notes": []}));
    expect(
        "link warehouse --base https://example.org/ --part 2 --step 1 --map-only",
        0,
        json!({"link": ANY, "notes": []}),
    );
    let step =
        json!({"step": 1, "action": ">", "score": 103, "board": "#####\n#.@O#\n#...#\n#####\n"});
    expect(
        "trace warehouse --part 1 --from 1 --to 2 --every 1 --budget 9",
        0,
        json!({"puzzle": "warehouse", "part": 1, "steps": [step]}),
    );
}

#[test]
fn debugging() {
    let difference = json!({
        "move": 2, "lastAgreed": 1, "message": ANY, "before": ANY, "expected": ANY, "got": ANY,
        "cells": [{"x": 2, "y": 1}], "link": ANY,
    });
    expect(
        "compare warehouse wrong --part 1 --base https://example.org/",
        1,
        json!({"puzzle": "warehouse", "part": 1, "reading": ANY, "firstDifference": difference}),
    );
    expect("compare warehouse right", 0, json!({"firstDifference": null}));
    let mistake = json!({"id": "one-box-only", "title": ANY, "detail": ANY, "example": ANY, "part": 1, "link": ANY});
    expect(
        "explain row --part 1 --answer 5 --base https://example.org/ --budget 99",
        1,
        json!({"verdict": "too-low", "mistakes": [mistake], "notes": []}),
    );
    expect("explain row --part 1 --answer 7", 0, json!({"verdict": "right"}));
}

#[test]
fn checking() {
    for puzzle in ["warehouse", "sand", "elevator"] {
        let command = format!(
            "check --puzzle {puzzle} --part 2 --cases 1 --seed 4 --timeout 600 -- SELF solve {{}}"
        );
        expect(&command, 0, json!({"failing": null, "passed": ANY, "read": ANY}));
    }
    expect(
        "check --puzzle sand --part 1 --cases 0 --timeout 600 --official-size --file-name in.txt -- SELF solve in.txt",
        0,
        json!({"failing": null}),
    );
    let failing = json!({"input": ANY, "expected": ANY, "got": null, "kind": "crash", "detail": ANY, "link": ANY});
    expect(
        "check --puzzle warehouse --part 1 --input warehouse --timeout 600 --shrink-time 600 --base https://example.org/ -- SELF par -",
        1,
        json!({"failing": failing, "passed": 0, "notes": []}),
    );
}
