mod support;

use gridyard_engine::{Document, Kind, Point, Simulation, edit, solve};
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

/// Why a stroke that the puzzle has a tool for may still be refused.
fn may_refuse(tool: &str, [_, _, to_x, to_y]: [i32; 4], message: &str) -> bool {
    match message {
        "a map is resized to between 3 and 2,000 cells each way" => to_x.min(to_y) < 3,
        "the bulldozer is in the way" => tool == "resize",
        "a cave needs some rock" => tool == "erase",
        _ => false,
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_strokes_leave_a_valid_input(
        mut text in any_input(),
        strokes in prop::collection::vec(("wall|box|container|target|robot|erase|resize|rock|add|move", [-2..14, -2..14, -2..14, -2..14]), 1..12),
    ) {
        let (tools, shift): (&[&str], i32) = match solve(&text).unwrap().puzzle {
            Kind::Warehouse => (&["wall", "box", "container", "target", "robot", "erase", "resize"], 0),
            Kind::Sand => (&["rock", "erase"], 494),
            _ => (&["add", "move", "erase"], 0),
        };
        for (tool, stroke @ [x, y, to_x, to_y]) in strokes {
            let result = edit(&text, &tool, Point { x: x + shift, y }, Point { x: to_x + shift, y: to_y });
            match result {
                _ if !tools.contains(&tool.as_str()) => {
                    prop_assert_eq!(result.unwrap_err().message, format!("this puzzle has no tool `{tool}`"));
                }
                Ok(edited) => text = edited,
                Err(error) => prop_assert!(may_refuse(&tool, stroke, &error.message), "{}: {}", tool, error),
            }
            prop_assert!(Simulation::open(&Document::new(&text, 1)).is_ok(), "{}", text);
        }
    }
}
