//! Which puzzle a text is taken for, where two share its lines, and what old links make of that.

mod support;

use gridyard_engine::{Document, Kind, Simulation, link};
use gridyard_engine::{puzzle_of_version_1, recognise};
use serde_json::Value;
use support::case;
use support::solve;

const PATROL: &str = "....#...\n........\n....^...\n........\n";
/// `PATROL`, as release 1 put it in a link.
const LINK_OF_VERSION_1: &str = "#1.GAh42mNk0AMCZSDm0oMCMCMOReQfAHgdBw142gMAAAAAAQA";

#[test]
fn the_whole_text_decides_between_maps_that_share_a_row() {
    for (text, puzzle, error) in [
        (PATROL, Kind::Guard, None),
        ("....#...\n........\n....@...\n........\n", Kind::Warehouse, None),
        ("....#...\n..@.....\n\n^\n", Kind::Warehouse, None),
        ("########\n#...^..#\n#.......\n########\n", Kind::Guard, None),
        ("....#...\n........\n", Kind::Guard, Some("the map has no guard")),
        ("########\n#......#\n########\n", Kind::Warehouse, Some("the map has no robot")),
        ("....#...\n..O.....\n........\n........\n", Kind::Warehouse, Some("the map has no robot")),
        ("....#...\n........\n\n<<^^>>\n", Kind::Warehouse, Some("the map has no robot")),
        ("....#...\n.^....@.\n", Kind::Warehouse, Some("`^` is not a map tile")),
        ("....#...\n....^...\n..O.....\n", Kind::Guard, Some("`O` is not a map tile")),
        ("....#...\n.^...?..\n........\n", Kind::Guard, Some("`?` is not a map tile")),
    ] {
        assert_eq!(recognise(text), Some(puzzle), "{text}");
        assert_eq!(solve(text).err().map(|error| error.message).as_deref(), error, "{text}");
    }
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
    assert_eq!(puzzle_of_version_1(PATROL), Some(Kind::Warehouse));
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
