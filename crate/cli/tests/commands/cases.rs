//! Every file in tests/cases gives the result that expected.json lists.

use crate::support::{CASES, gridyard};
use regex_lite::RegexBuilder;
use serde_json::{Map, Value, json};

fn cases(folder: &str) -> Vec<(String, Value)> {
    let expected = std::fs::read_to_string(format!("{CASES}/expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_str(&expected).unwrap();
    let cases: Vec<_> = expected.into_iter().filter(|(name, _)| name.starts_with(folder)).collect();
    assert_eq!(cases.len(), std::fs::read_dir(format!("{CASES}/{folder}")).unwrap().count());
    cases
}

/// The error or one of the notes must match the case's pattern, if it has one.
fn assert_mentions(name: &str, expected: &Value, said: &Value) {
    if let Some(pattern) = expected["mentions"].as_str() {
        let pattern = RegexBuilder::new(pattern).case_insensitive(true).build().unwrap();
        let texts = said.as_array().unwrap().iter().filter_map(Value::as_str);
        assert!({ texts }.any(|text| pattern.is_match(text)), "{name}: {said}");
    }
}

fn assert_solved(name: &str, expected: &Value) -> Value {
    let run = gridyard(&["solve", name, "--json"], "");
    let record = run.json();
    for field in ["puzzle", "part1", "part2"] {
        assert_eq!(record[field], expected[field], "{name}: {record}");
    }
    assert_eq!(record["part1"].is_null(), record["status1"].is_string(), "{name}");
    assert_eq!(record["part2"].is_null(), record["status2"].is_string(), "{name}");
    assert_eq!(run.code, 0, "{name}");
    assert_mentions(name, expected, &record["notes"]);
    record
}

#[test]
fn clean_inputs_have_notes_only_for_a_missing_answer() {
    for (name, expected) in cases("clean") {
        let record = assert_solved(&name, &expected);
        let missing = ["part1", "part2"].iter().filter(|&&part| record[part].is_null()).count();
        assert_eq!(record["notes"].as_array().unwrap().len(), missing, "{name}: {record}");
    }
}

#[test]
fn pasted_inputs_say_what_was_reinterpreted() {
    for (name, expected) in cases("pasted") {
        let record = assert_solved(&name, &expected);
        assert!(!record["notes"].as_array().unwrap().is_empty(), "{name}");
    }
}

#[test]
fn bad_inputs_name_their_place_and_cure() {
    for (name, expected) in cases("bad") {
        let run = gridyard(&["solve", &name, "--json"], "");
        let error = &run.json()["error"];
        for (field, value) in expected["error"].as_object().unwrap() {
            assert_eq!(&error[field], value, "{name}: {error}");
        }
        assert!(
            error["message"].is_string() && error["hint"].is_string(),
            "{name}: {}",
            run.stdout
        );
        assert_eq!(run.code, 2, "{name}");
        assert_mentions(&name, &expected, &json!([error["message"]]));
    }
}
