mod support;

use gridyard_engine::{Document, Point, Simulation, edit};
use proptest::prelude::*;
use support::{any_input, seeded};

const ROOM: &str = "######\n#@...#\n#....#\n######\n";

fn apply(text: &str, strokes: &[(&str, [i32; 4])]) -> String {
    strokes.iter().fold(text.into(), |text, &(tool, [x, y, to_x, to_y])| {
        edit(&text, tool, Point { x, y }, Point { x: to_x, y: to_y }).unwrap()
    })
}

#[test]
fn painting_a_warehouse_keeps_containers_whole_and_the_robot_alive() {
    let painted = apply(
        ROOM,
        &[("container", [4, 1, 4, 1]), ("box", [1, 1, 1, 2]), ("target", [2, 2, 3, 2])],
    );
    assert_eq!(painted, "######\n#@.[]#\n#O...#\n######\n\ntargets: 2,2 3,2\n");
    let changed = apply(
        &painted,
        &[("robot", [0, 0, 4, 1]), ("wall", [2, 2, 2, 2]), ("erase", [1, 2, 1, 2])],
    );
    assert_eq!(changed, "######\n#...@#\n#.#..#\n######\n\ntargets: 3,2\n");
}

#[test]
fn resizing_keeps_the_border_and_the_moves() {
    let grown = apply(&format!("{ROOM}\n>>\n"), &[("resize", [0, 0, 7, 5])]);
    assert_eq!(grown, "#######\n#@....#\n#.....#\n#.....#\n#######\n\n>>\n");
    assert_eq!(
        apply("######\n#@[].#\n######\n", &[("resize", [0, 0, 4, 3])]),
        "####\n#@.#\n####\n"
    );
    let cramped =
        edit("#####\n#..@#\n#####\n", "resize", Point { x: 0, y: 0 }, Point { x: 4, y: 3 });
    assert_eq!(cramped.unwrap_err().message, "the bulldozer is in the way");
}

#[test]
fn rock_is_drawn_straight_and_erased_in_pieces() {
    let drawn = apply(
        "495,5 -> 505,5 -> 505,2\n",
        &[("rock", [490, 9, 499, 10]), ("erase", [499, 0, 501, 6])],
    );
    assert_eq!(drawn, "495,5 -> 498,5\n502,5 -> 505,5 -> 505,2\n490,9 -> 499,9\n");
}

#[test]
fn pairs_are_added_moved_and_removed() {
    let edited = apply(
        "F1 E tinG tinM\n",
        &[("add", [0, 4, 0, 4]), ("move", [2, 5, 2, 0]), ("erase", [1, 6, 1, 6])],
    );
    let expected = "The first floor contains nothing relevant.\n\
        The second floor contains an argon generator.\n\
        The third floor contains nothing relevant.\n\
        The fourth floor contains an argon-compatible microchip.\n";
    assert_eq!(edited, expected);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_strokes_leave_a_valid_input(
        mut text in any_input(),
        strokes in prop::collection::vec(("wall|box|container|target|robot|erase|resize|rock|add|move", [-2..14, -2..14, -2..14, -2..14]), 1..12),
    ) {
        for (tool, [x, y, to_x, to_y]) in strokes {
            let shift = if text.starts_with(['4', '5']) { 494 } else { 0 };
            text = edit(&text, &tool, Point { x: x + shift, y }, Point { x: to_x + shift, y: to_y }).unwrap_or(text);
            prop_assert!(Simulation::open(&Document::new(&text, 1)).is_ok(), "{}", text);
        }
    }
}
