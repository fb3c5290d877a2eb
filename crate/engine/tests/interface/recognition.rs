//! Which puzzle a text is taken for, where two share its lines, and what old links make of that.

use crate::support::case;
use crate::support::named;
use crate::support::solve;
use gridyard_engine::pack::read_pack;
use gridyard_engine::{Document, Input, Kind, Simulation, link};
use gridyard_engine::{Effort, puzzles};
use gridyard_engine::{puzzle_of_version_1, recognise};
use serde_json::Value;

const PATROL: &str = "....#...\n........\n....^...\n........\n";
const POINTS: &str = "499,3\n500,3\n501,3\n";
/// `PATROL`, as release 1 put it in a link.
const LINK_OF_VERSION_1: &str = "#1.GAh42mNk0AMCZSDm0oMCMCMOReQfAHgdBw142gMAAAAAAQA";

#[test]
fn the_whole_text_decides_between_maps_that_share_a_row() {
    for (text, puzzle, error) in [
        (PATROL, Kind::Guard, None),
        ("....#...\n........\n....@...\n........\n", Kind::Warehouse, None),
        ("....#...\n..@.....\n\n^\n", Kind::Warehouse, None),
        ("########\n#...^..#\n#.......\n########\n", Kind::Guard, None),
        (&format!("#{}\n", ".".repeat(129)).repeat(9), Kind::Guard, Some("the map has no guard")),
        ("########\n#..O...#\n########\n", Kind::Warehouse, Some("the map has no robot")),
        ("....#...\n........\n\n<<^^>>\n", Kind::Warehouse, Some("the map has no robot")),
        ("....#...\n.^....@.\n", Kind::Guard, Some("`@` is not a map tile")),
        ("....#...\n....^...\n..O.....\n", Kind::Guard, Some("`O` is not a map tile")),
        ("....#...\n.^...?..\n........\n", Kind::Guard, Some("`?` is not a map tile")),
    ] {
        assert_eq!(recognise(text), Some(puzzle), "{text}");
        assert_eq!(solve(text).err().map(|error| error.message).as_deref(), error, "{text}");
    }
}

#[test]
fn another_day_s_input_is_told_that_it_is_none_of_ours() {
    let lettered = "#a..#.b..#\n#.#....#.#\n".repeat(6);
    for text in [
        "30 31 32\n12 13 14\n13 14 15\n70 71 72\n",
        "..###\n#...#\n.#...\n#..#.\n",
        "O..#..O\n.OO.#..\n...O..#\n",
        "#######\n#..E..#\n#S.#..#\n#######\n",
        "..@@.@\n@@@.@.\n@.@@..\n.@.@@@\n",
        "#.####\n#>>.<#\n#.v^.#\n####.#\n",
        "#########\n#b.A.@.a#\n#########\n",
        "S..#.\n.#@..\n...#E\n",
        ">>><<><>><<<>>\n",
        "3,9 -> 7,9\n8,1 -> 2,7\n6,4 -> 2,0\n",
        &format!("##########\n{lettered}#...@....#\n{lettered}##########\n"),
    ] {
        let error = solve(text).unwrap_err();
        assert!(
            error.message.contains("none of the puzzles") || !error.candidates.is_empty(),
            "{error}\n{text}"
        );
        assert_eq!((recognise(text), read_pack(text)), (None, None), "{text}");
    }
}

#[test]
fn a_schematic_with_one_at_sign_is_no_warehouse() {
    let long = format!("{}.7*...4..@.\n", "..12..$..#.\n#..33.$....\n".repeat(3));
    for text in ["12..$..#\n...@....\n.7*...4.\n", &long] {
        assert_eq!(solve(text).unwrap().puzzle, Kind::Gears, "{text}");
    }
}

#[test]
fn bare_points_are_sand_only_if_that_is_named() {
    for text in
        [POINTS.into(), format!("```\r\n{POINTS}```"), format!("{POINTS}\nfold along x=3\n")]
    {
        assert_eq!(*solve(&text).unwrap_err().candidates, ["sand"], "{text}");
        let solution = named(Kind::Sand, &text).solve(&mut Effort::default()).unwrap();
        assert_eq!((solution.year, solution.day, solution.part1), (2022, 14, Some(1.into())));
    }
}

#[test]
fn a_named_text_gets_its_parser_s_complaint_and_no_leniency() {
    let complaint = |kind, text| named(kind, text).accept().unwrap_err().message;
    assert_eq!(complaint(Kind::Guard, "....#...\n........\n"), "the map has no guard");
    assert_eq!(complaint(Kind::Warehouse, "....#...\n........\n"), "the map has no robot");
    assert!(complaint(Kind::Sand, "500,3\n501,3\n(2 more lines)\n").contains("cut off"));
}

#[test]
fn bare_points_that_a_release_stored_with_no_name_are_still_sand() {
    let quoted = format!("{:?}", "> 499,3\n> 500,3\n> 501,3\n");
    for text in [POINTS, &quoted] {
        assert_eq!(puzzle_of_version_1(text), Some(Kind::Sand), "{text}");
    }
    let document = link::decode("#1.GAh42mNkMLG01DHmMjUwAJOGQPIfACLRBAx42gMAAAAAAQA").unwrap();
    assert_eq!((document.text.as_str(), document.puzzle), (POINTS, Some(Kind::Sand)));
}

#[test]
fn a_puzzle_is_named_by_its_id_or_its_day() {
    for puzzle in puzzles() {
        let (year, day) = (puzzle.year, puzzle.day);
        for name in [puzzle.id.name(), &format!("{year}-{day}"), &format!("{year}-{day:02}")] {
            assert_eq!(Kind::from_name(name), Some(puzzle.id), "{name}");
        }
    }
    assert_eq!(Kind::from_name("2015-1"), None);
}

#[test]
fn two_inputs_in_one_paste_are_refused() {
    for other in ["498,4 -> 498,6\n", "#####\n#@O.#\n#####\n", "F1 E tinG tinM\n", PATROL] {
        assert!(solve(&format!("{PATROL}\n{other}")).is_err(), "{other}");
        assert!(solve(&format!("{other}\n{PATROL}")).is_err(), "{other}");
    }
}

#[test]
fn a_link_of_version_1_never_opens_as_a_later_puzzle() {
    let document = link::decode(LINK_OF_VERSION_1).unwrap();
    assert_eq!((document.text.as_str(), document.puzzle), (PATROL, Some(Kind::Warehouse)));
    assert_eq!(Simulation::open(&document).err().unwrap().message, "`^` is not a map tile");
}

#[test]
fn a_new_link_that_names_no_puzzle_lets_the_text_decide() {
    let link = link::encode(&Document::new(PATROL, 1));
    assert!(link.starts_with("#2."));
    assert_eq!(Simulation::open(&link::decode(&link).unwrap()).unwrap().info().puzzle, Kind::Guard);
}

#[test]
fn frozen_links_of_version_2_still_open_whole() {
    let frozen: Vec<Value> = serde_json::from_str(&case("../fixtures/links-v2.json")).unwrap();
    assert_eq!(frozen.len(), 5);
    for fixture in frozen {
        let document = link::decode(fixture["link"].as_str().unwrap()).unwrap();
        assert_eq!(serde_json::to_value(&document).unwrap(), fixture["document"]);
        assert_eq!(Simulation::open(&document).unwrap().score(), fixture["score"]);
    }
}

/// Release 1 took each of these texts, and made these links.
#[test]
fn a_link_of_release_1_opens_whole_with_a_warning_where_a_paste_is_now_refused() {
    for (link, part1) in [
        (
            "#1.QAh42gE1AMr_AQAjIGV4YW1wbGUKNDk3LDUgLT4gNTAyLDUKCiMgcmVhbAo0OTQsMTUgLT4gNTA3LDE1Cv4_agv8eNoDAAAAAAEA",
            26,
        ),
        ("#1.Lwh42gEkANv_AQA0OTcsNSAtPiA1MDIsNQouLi4gKDEgbGluZSBsZWZ0KQr-edAIe3jaAwAAAAABAA", 6),
        ("#1.JQh42mNkUAYBLmUHfz0gCWZz2XEVZaZnlOgo5KSmlXD9AwBnwgfweNoDAAAAAAEA", 103),
    ] {
        let document = link::decode(link).unwrap();
        assert!(solve(&document.text).is_err(), "{}", document.text);
        let mut simulation = Simulation::open(&document).unwrap();
        assert!(simulation.info().notes[0].starts_with("Opened as it was saved, but check line"));
        simulation.seek(usize::MAX);
        assert_eq!(simulation.score(), part1);
    }
}

#[test]
fn a_wrapped_narrow_map_reads_as_it_did_in_release_2() {
    for (text, map) in [
        ("# - ..\n# - .^\n", "..\n.^\n"),
        ("% ##\\n.^\\n..\\n.#\\n\n", "##\n.^\n..\n.#\n"),
        ("<pre><code>   1:local input = [[^#\n   2:..]]\n</code></pre>", "^#\n..\n"),
    ] {
        for puzzle in [Some(Kind::Guard), None] {
            let mut document = Document::new(text, 1);
            document.puzzle = puzzle;
            assert_eq!(Simulation::open(&document).unwrap().to_text(), map, "{text}");
        }
    }
}

#[test]
fn a_quoted_wall_is_not_a_guard_s_map() {
    assert_eq!(Input::from("Mine:\n>#####\n>#@O.#\n>#####\n").accept(), Ok(Kind::Warehouse));
}

#[test]
fn a_link_of_version_2_with_no_name_opens_as_it_did_before_later_puzzles() {
    for (text, puzzle) in [(POINTS, Kind::Sand), (&format!("R 4\n\n{PATROL}"), Kind::Guard)] {
        let document = link::decode(&link::encode(&Document::new(text, 1))).unwrap();
        assert_eq!(Simulation::open(&document).unwrap().info().puzzle, puzzle, "{text}");
    }
}

#[test]
fn a_damaged_input_beside_a_sound_one_is_never_passed_over_in_silence() {
    let inputs = [
        (Kind::Warehouse, "#####\n#@O.#\n#####\n\n>><<\n", ("O", "?")),
        (Kind::Sand, "498,4 -> 498,6 -> 496,6\n503,4 -> 502,4\n", ("496,6", "496,")),
        (Kind::Elevator, "The first floor contains a tin generator.\n", ("generator", "gnrtr")),
        (Kind::Guard, PATROL, ("#", "?")),
    ];
    let mut opened = 0;
    for (kind, sound, _) in inputs {
        for (_, other, (sign, slip)) in inputs.into_iter().filter(|it| it.0 != kind) {
            let damaged = other.replace(sign, slip);
            for text in [format!("{sound}\n{damaged}"), format!("{damaged}\n{sound}")] {
                // The page names the puzzle once it has accepted a paste.
                for puzzle in [None, Some(kind)] {
                    let mut document = Document::new(&text, 1);
                    document.puzzle = puzzle;
                    let Ok(simulation) = Simulation::open(&document) else { continue };
                    let notes = &simulation.info().notes;
                    assert!(notes[0].contains("another puzzle's input"), "{text}\n{notes:?}");
                    opened += 1;
                }
            }
        }
    }
    assert!(opened > 0);
}
