//! `solve`, `link`, `trace` and `par`: what they print, and how they exit.

use crate::support::gridyard;
use gridyard_engine::link;
use serde_json::json;

const PUSH: &str = "#####\n#@O.#\n#####\n\n>>\n";

#[test]
fn solve_prints_for_people_and_keeps_notes_off_standard_output() {
    let run = gridyard(&["solve", "-"], &PUSH.replace('\n', "\r\n"));
    assert_eq!(run.stdout, "Puzzle: warehouse\nPart 1: 103\nPart 2: 105\n");
    assert_eq!(
        (run.code, run.stderr.as_str()),
        (0, "note: Read CRLF or other line endings as plain ones.\n")
    );
}

#[test]
fn a_search_that_gives_up_exits_with_3() {
    let run = gridyard(&["solve", "clean/elevator-full-1.txt", "--budget", "10", "--json"], "");
    assert_eq!((run.code, &run.json()["status1"]), (3, &json!("gave-up")));
}

#[test]
fn bad_usage_and_missing_files_exit_with_2_in_the_form_asked_for() {
    for (arguments, words) in [
        (&["solve", "missing.txt", "--json"][..], "cannot read missing.txt"),
        (&["trace", "-", "--part", "3", "--json"], "invalid value '3'"),
        (&["trace", "clean/warehouse-diamond.txt", "--part", "1", "--json"], "no part 1"),
        (&["par", "-", "--json"], "not a level"),
    ] {
        let run = gridyard(arguments, PUSH);
        assert!(run.json()["error"]["message"].as_str().unwrap().contains(words), "{}", run.stdout);
        assert_eq!(run.code, 2);
    }
    let run = gridyard(&["solve", "bad/warehouse-lone-left.txt"], "");
    assert!(run.stdout.is_empty() && run.stderr.contains("--> line 2, column 3"));
}

#[test]
fn link_holds_the_input_part_and_step() {
    let run = gridyard(
        &[
            "link",
            "-",
            "--part",
            "2",
            "--step",
            "1",
            "--base",
            "https://example.org/yard/#old",
            "--json",
        ],
        PUSH,
    );
    let address = run.json()["link"].as_str().unwrap().to_string();
    assert!(address.starts_with("https://example.org/yard/#2."));
    let document = link::decode(&address).unwrap();
    assert_eq!((document.text.as_str(), document.part, document.position), (PUSH, 2, 1));
    let map = link::decode(&gridyard(&["link", "-", "--map-only"], PUSH).stdout).unwrap();
    assert_eq!(map.text, "#####\n#@O.#\n#####\n");
}

#[test]
fn trace_prints_each_board() {
    let run = gridyard(&["trace", "-", "--part", "1", "--to", "1"], PUSH);
    assert_eq!(run.stdout, "Step 0:\n#####\n#@O.#\n#####\n\nStep 1: >\n#####\n#.@O#\n#####\n\n");
}

#[test]
fn trace_ends_on_the_answer_for_every_puzzle() {
    for (name, answer) in
        [("warehouse-full-1", 1_470_311), ("sand-two-paths", 129), ("elevator-full-1", 73)]
    {
        let run = gridyard(
            &["trace", &format!("clean/{name}.txt"), "--part", "2", "--every", "5000", "--json"],
            "",
        );
        assert_eq!(run.json()["steps"].as_array().unwrap().last().unwrap()["score"], answer);
    }
}

#[test]
fn par_gives_the_moves_or_a_status() {
    let won = gridyard(&["par", "-", "--json"], "######\n#@O..#\n######\n\ntargets: 4,1\n").json();
    assert_eq!((&won["par"], &won["moves"]), (&json!(2), &json!(">>")));
    let lost = gridyard(&["par", "-", "--json"], "######\n#@O..#\n######\n\ntargets: 1,1\n").json();
    assert_eq!((&lost["par"], &lost["status"]), (&json!(null), &json!("impossible")));
}

#[test]
fn trace_numbers_the_end_of_a_pour_that_is_too_long_to_replay() {
    let run = gridyard(&["trace", "-", "--part", "2"], "500,1500 -> 501,1500\n");
    let grains =
        gridyard(&["solve", "-", "--json"], "500,1500 -> 501,1500\n").json()["part2"].clone();
    assert_eq!(run.stdout.lines().next().unwrap(), format!("Step {grains}:"));
    assert!(run.stderr.contains("too long to replay"));
    assert_eq!(
        gridyard(&["trace", "-", "--part", "2", "--to", "5"], "500,1500 -> 501,1500\n").code,
        2
    );
}

#[test]
fn par_takes_a_pack() {
    let map = "#######\n#@OO..#\n#######\n\ntargets: 4,1\n";
    let pack = format!("pack: P\n\ntitle: A\n{map}\ntitle: B\nrules: classic\n{map}");
    let levels = &gridyard(&["par", "-", "--json"], &pack).json()["levels"];
    assert_eq!(levels[0], json!({ "title": "A", "par": 1, "moves": ">" }));
    assert_eq!((&levels[1]["par"], &levels[1]["status"]), (&json!(null), &json!("impossible")));

    let one = |number| gridyard(&["par", "-", "--json", "--level", number], &pack).json();
    assert_eq!(one("1"), json!({ "par": 1, "moves": ">", "notes": [] }));
    assert_eq!(one("3")["error"]["message"], "there is no level 3: the file has 2");
}

#[test]
fn a_sokoban_collection_has_pars_and_a_link_but_no_answers() {
    let collection = "; One\n#####\n#@$.#\n#####\n\n; Two\n#####\n#@ .#\n#####\n";
    let link = gridyard(&["link", "-"], collection).stdout;
    for run in [
        gridyard(&["par", "-", "--json"], collection),
        gridyard(&["par", link.trim(), "--json"], ""),
    ] {
        let levels = &run.json()["levels"];
        assert_eq!(levels[0], json!({ "title": "One", "par": 1, "moves": ">" }));
        assert_eq!(
            (&levels[1]["status"], &levels[1]["error"]["line"]),
            (&json!("invalid"), &json!(7))
        );
        assert_eq!(run.code, 2);
    }
    assert!(gridyard(&["solve", "-"], collection).stderr.contains("this is Sokoban"));
}

#[test]
fn par_gives_up_after_its_seconds() {
    let floor = format!("{}\n{}..\n", "..".repeat(10), ".O".repeat(9)).repeat(5);
    let level = format!("@{}\n{floor}\ntargets: 19,0 18,0 0,10 19,10 10,1\n", ".".repeat(19));
    let run = gridyard(&["par", "-", "--json", "--seconds", "0"], &level);
    assert_eq!((run.code, &run.json()["status"]), (3, &json!("gave-up")));
    assert_eq!(gridyard(&["par", "-", "--seconds", "soon"], &level).code, 2);
}
