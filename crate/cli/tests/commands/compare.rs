//! `gridyard compare`, on the stored traces and on the output of `gridyard trace`.

use crate::support::{CASES, gridyard};
use gridyard_engine::link;
use serde_json::{Map, Value, json};

#[test]
fn stored_traces_give_their_expected_results() {
    let expected = std::fs::read_to_string(format!("{CASES}/traces/expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_str(&expected).unwrap();
    assert_eq!(expected.len(), 4);
    for (name, expected) in expected {
        let run =
            gridyard(&["compare", "traces/input.txt", &format!("traces/{name}"), "--json"], "");
        let (record, wrong) = (run.json(), &expected["firstDifference"]);
        assert_eq!(record["part"], expected["part"], "{name}");
        assert_eq!(record["firstDifference"]["move"], wrong["move"], "{name}");
        assert_eq!(run.code, i32::from(!wrong.is_null()), "{name}");
    }
}

#[test]
fn a_difference_is_shown_and_linked() {
    let arguments = ["compare", "traces/input.txt", "traces/labelled.txt", "--json"];
    let difference = &gridyard(&arguments, "").json()["firstDifference"];
    let document = link::decode(difference["link"].as_str().unwrap()).unwrap();
    assert_eq!((document.part, document.position), (2, 51));
    assert_eq!(difference.get("document"), None);

    let prose = gridyard(&arguments[..3], "").stdout;
    assert!(prose.contains("Move 51 (down) is blocked by the wall at 10,4, but something moved."));
    let row = "####[]..[]##..##   ####[]..[]##..##   ####[]....##..##   ........XX......\n";
    assert!(prose.contains(&format!("\n4 {row}")), "{prose}");
    assert!(prose.contains("\n  0123456789012345   0123456789012345"), "{prose}");
    assert!(prose.starts_with("The first difference is at move 51 of part 2.\n"), "{prose}");
}

#[test]
fn a_close_up_of_a_cave_is_numbered_in_the_caves_coordinates() {
    let cave = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&cave, "498,3 -> 502,3").unwrap();
    let run =
        gridyard(&["compare", cave.path().to_str().unwrap(), "-"], "..+..\n.....\n..oo.\n#####\n");
    let starts: Vec<&str> = run.stdout.lines().filter_map(|line| line.get(..7)).collect();
    let wanted = ["  44555", "  99000", "  89012", "0 ..+.."];
    assert!(starts.windows(4).any(|lines| lines == wanted), "{}", run.stdout);
}

#[test]
fn the_reference_trace_of_every_clean_case_has_no_difference() {
    for file in std::fs::read_dir(format!("{CASES}/clean")).unwrap() {
        let path = file.unwrap().path();
        let path = path.to_str().unwrap();
        for part in ["1", "2"] {
            let last = if path.contains("sand") { "12" } else { "200" };
            let trace = gridyard(&["trace", path, "--part", part, "--to", last], "");
            if trace.code == 0 {
                let run = gridyard(&["compare", path, "-", "--json"], &trace.stdout);
                assert_eq!(run.code, 0, "{path}, part {part}: {}", run.stdout);
                let is_ambiguous = run.json()["puzzle"] == "sand" && path.contains("source");
                assert!(
                    is_ambiguous || run.json()["part"] == part.parse::<u8>().unwrap(),
                    "{path}"
                );
            }
        }
    }
}

/// The exit code, which must be the same for prose, and the faults.
fn faults(input: &str, trace: &str) -> (i32, Value) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let arguments = ["compare", file.path().to_str().unwrap(), "-", "--json"];
    let run = gridyard(&arguments, trace);
    assert_eq!(gridyard(&arguments[..3], trace).code, run.code);
    assert_eq!(run.json()["firstDifference"], Value::Null);
    (run.code, run.json()["faults"].clone())
}

const BUILDING: &str = "F4 .\nF3 .\nF2 .\nF1 E AG AM\n";

#[test]
fn a_wrong_final_answer_exits_with_1_in_every_puzzle() {
    for (input, trace, right) in [
        ("#####\n#@O.#\n#####\n\n>\n", "#####\n#.@O#\n#####\n", 103),
        ("498,3 -> 502,3\n", "..+..\n..o..\n.ooo.\n#####\n", 4),
        (BUILDING, "up AG AM\nup AG AM\nup AG AM\n", 3),
        (".#..\n....\n.^..\n....\n", ".#..\n.XXX\n.X..\n....\n", 4),
    ] {
        assert_eq!(faults(input, &format!("{trace}Part 1: {right}\n")), (0, json!([])), "{input}");
        assert_eq!(
            faults(input, &format!("{trace}Part 1: {}\n", right + 1)),
            (1, json!([{ "kind": "wrong-answer", "part": 1, "got": right + 1 }])),
        );
    }
}

#[test]
fn too_long_a_plan_exits_with_1_and_an_unfinished_one_does_not() {
    let detour = "up AG AM\ndown AG AM\nup AG AM\nup AG AM\n";
    assert_eq!(faults(BUILDING, detour), (0, json!([])));
    assert_eq!(
        faults(BUILDING, &format!("{detour}up AG AM\n")),
        (1, json!([{ "kind": "long-plan", "part": 1, "got": 5 }]))
    );
}

#[test]
fn a_trace_that_cannot_be_lined_up_is_bad_input() {
    let run = gridyard(&["compare", "traces/input.txt", "-"], "nothing to see\n");
    assert_eq!(run.code, 2);
    assert!(run.stderr.starts_with("error: the trace cannot be lined up"), "{}", run.stderr);
    assert_eq!(gridyard(&["compare", "-", "-"], "").code, 2);
}
