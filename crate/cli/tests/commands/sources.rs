//! Every command that reads an input also takes a link or a saved document.

use crate::support;
use crate::support::gridyard;
use gridyard_engine::{Branch, Document, Kind, link};
use serde_json::json;

const LEVEL: &str = "######\n#@O..#\n#....#\n######\n\n>\ntargets: 4,1\n";

fn played() -> Document {
    let mut document = Document::new(LEVEL, 1);
    document.puzzle = Some(Kind::Warehouse);
    (document.branch, document.position) = (Some(Branch { from: 1, actions: "v>".into() }), 2);
    document
}

fn saved_file() -> String {
    let mut file = json!(played());
    (file["format"], file["version"]) = (json!("gridyard"), json!(2));
    file.to_string()
}

#[test]
fn each_command_gives_the_same_result_from_a_link_or_a_saved_file() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("trace.txt");
    std::fs::write(&trace, gridyard(&["trace", "-"], LEVEL).stdout).unwrap();
    let address = format!("https://example.org/{}", link::encode(&played()));
    for (command, options, field) in [
        ("solve", &[][..], "part1"),
        ("par", &[], "moves"),
        ("link", &["--map-only"], "link"),
        ("trace", &["--to", "1"], "steps"),
        ("explain", &["--part", "1", "--answer", "103"], "verdict"),
        ("compare", &[trace.to_str().unwrap()], "part"),
    ] {
        let result = |file: &str, input: &str| {
            let run = gridyard(&[&[command, file, "--json"], options].concat(), input);
            assert_eq!(run.code, 0, "{command} {file}: {}", run.stdout);
            run.json()[field].clone()
        };
        let expected = result("-", LEVEL);
        assert!(!expected.is_null(), "{command}");
        assert_eq!(result(&address, ""), expected, "{command}");
        assert_eq!(result("-", &format!("Try this: <{address}>.\n")), expected, "{command}");
        assert_eq!(result("-", &saved_file()), expected, "{command}");
    }
}

#[test]
fn link_and_trace_keep_what_was_played() {
    assert_eq!(link::decode(&gridyard(&["link", "-"], &saved_file()).stdout).unwrap(), played());
    let steps = gridyard(&["trace", "-", "--json"], &saved_file()).json()["steps"].clone();
    let actions: Vec<_> = steps.as_array().unwrap().iter().map(|it| it["action"].clone()).collect();
    assert_eq!(json!(actions), json!([null, ">", "v", ">"]));
    assert!(gridyard(&["solve", "-"], &saved_file()).stderr.contains("without the steps"));
}

fn frozen(name: &str) -> serde_json::Value {
    let text = std::fs::read_to_string(format!("{}/../fixtures/{name}", support::CASES)).unwrap();
    serde_json::from_str(&text).unwrap()
}

#[test]
fn files_of_every_release_open_whole() {
    let first = ["warehouse", "sand", "elevator", "level"].map(|it| format!("{it}-v1"));
    let second =
        ["warehouse", "sand", "elevator", "guard", "classic"].map(|it| format!("release-2/{it}"));
    for name in first.iter().chain(&second).map(|it| format!("{it}.gridyard.json")) {
        let link = gridyard(&["link", &format!("../fixtures/{name}")], "").stdout;
        let (linked, saved) = (json!(link::decode(&link).unwrap()), frozen(&name));
        for field in ["text", "part", "branch", "position"] {
            assert_eq!(linked[field], saved[field], "{name}");
        }
    }
}

#[test]
fn links_of_release_2_open() {
    let links = frozen("release-2/links.json");
    for (name, command, field, expected) in [
        ("classic challenge", "par", "/par", 2),
        ("elevator", "solve", "/part1", 3),
        ("guard", "solve", "/part1", 9),
        ("command line, guard", "solve", "/part2", 1),
        ("program", "solve", "/part1", 101),
        ("pack", "par", "/levels/1/par", 3),
        ("command line, pack", "par", "/levels/0/par", 1),
        ("sokoban", "par", "/levels/0/par", 4),
    ] {
        let record = gridyard(&[command, links[name].as_str().unwrap(), "--json"], "").json();
        assert_eq!(record.pointer(field), Some(&json!(expected)), "{name}: {record}");
    }
}

#[test]
fn a_link_in_a_comment_does_not_replace_the_input() {
    let text = format!("// like https://example.org/{}\n498,2 -> 502,2\n", link::encode(&played()));
    assert_eq!(gridyard(&["solve", "-", "--json"], &text).json()["puzzle"], "sand");
}

#[test]
fn a_bad_link_or_file_is_named() {
    let (address, file) = (link::encode(&played()), saved_file());
    for (argument, input, words) in [
        (&address[..40], "", "link is cut off"),
        ("-", &address[..40], "link is cut off"),
        ("day#1.txt", "", "cannot read day#1.txt"),
        ("-", &file[..file.len() - 9], "file is damaged"),
        ("-", &file.replace("\"version\":2", "\"version\":3"), "newer Gridyard"),
        ("-", &file.replace("warehouse", "sand"), "expected a number"),
        ("../fixtures/library-v1.gridyard.json", "", "whole library"),
    ] {
        let run = gridyard(&["solve", argument], input);
        assert!(run.code == 2 && run.stderr.contains(words), "{words}: {}", run.stderr);
    }
}

#[test]
fn each_command_asks_for_the_day_where_the_text_cannot_tell_and_takes_it_by_id_or_date() {
    const POINTS: &str = "499,3\n500,3\n501,3\n";
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("trace.txt");
    std::fs::write(&trace, gridyard(&["trace", "-", "--puzzle", "sand"], POINTS).stdout).unwrap();
    for arguments in [
        &["solve", "-"][..],
        &["link", "-"],
        &["trace", "-"],
        &["compare", "-", trace.to_str().unwrap()],
        &["explain", "-", "--part", "1", "--answer", "1"],
    ] {
        let asked = gridyard(&[arguments, &["--json"]].concat(), POINTS);
        assert_eq!((asked.code, &asked.json()["error"]["candidates"]), (2, &json!(["sand"])));
        for name in ["sand", "2022-14"] {
            let run = gridyard(&[arguments, &["--puzzle", name]].concat(), POINTS);
            assert_eq!(run.code, 0, "{arguments:?}: {}", run.stderr);
        }
    }
    let solved = gridyard(&["solve", "-", "--json", "--puzzle", "sand"], POINTS).json();
    assert_eq!([&solved["year"], &solved["day"], &solved["part1"]], [2022, 14, 1]);
}

#[test]
fn naming_a_puzzle_excuses_no_cut_off_text_and_overrules_no_document() {
    let cut = gridyard(&["solve", "-", "--puzzle", "sand"], "499,3 -> 501,3\n(2 more lines)\n");
    assert!(cut.code == 2 && cut.stderr.contains("cut off"), "{}", cut.stderr);
    let other = gridyard(&["par", "-", "--puzzle", "sand"], &saved_file());
    assert!(other.code == 2 && other.stderr.contains("is for `warehouse`"), "{}", other.stderr);
    assert_eq!(gridyard(&["par", "-", "--puzzle", "2024-15"], LEVEL).code, 0);
    assert_eq!(gridyard(&["solve", "-", "--puzzle", "2015-1"], LEVEL).code, 2);
}

#[test]
fn the_puzzles_are_listed_by_date() {
    let listed = gridyard(&["puzzles", "--json"], "").json();
    let listed = listed["puzzles"].as_array().unwrap();
    assert_eq!(listed.len(), gridyard_engine::puzzles().len());
    assert!(listed.is_sorted_by_key(|it| (it["year"].as_u64(), it["day"].as_u64())));
    assert!(gridyard(&["puzzles"], "").stdout.contains("2022-14  sand"));
    let rope = gridyard(&["puzzles", "2022-9", "--json"], "").json();
    assert_eq!(
        (&rope["id"], &rope["mistakes"][0]["id"]),
        (&"rope".into(), &"takes-old-place".into())
    );
    assert!(gridyard(&["puzzles", "garden"], "").stdout.contains("`check`: Square"));
}

#[test]
fn an_older_encoding_is_named_beside_a_result_and_beside_an_error() {
    let run = |command, bytes: &[u8]| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        gridyard(&[command, file.path().to_str().unwrap()], "")
    };
    let pack = run("par", b"Author: Franti\x9aek\n\n#####\n#@$.#\n#####\n");
    assert!(pack.code == 0 && pack.stderr.contains("Windows-1252"), "{}", pack.stderr);
    let map = run("solve", b"#####\n#@O\xa0#\n#####\n\n>\n");
    assert!(map.code == 2 && map.stderr.contains("Windows-1252"), "{}", map.stderr);
}
