use crate::support;
use crate::support::{any_input, seeded};
use crate::support::{edit, solve};
use gridyard_engine::{Input, Selection, Unused};
use gridyard_engine::{Kind, Point, Rect, Simulation};
use proptest::prelude::*;

const ROOM: &str = "######\n#@...#\n#....#\n######\n";
const MIXED: &str = "#######\n#[][]O#\n#.[]@.#\n#O#[].#\n#######\n\ntargets: 1,1 5,2 4,3\n";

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
fn resizing_loses_no_target() {
    let resize = |text, x, y| edit(text, "resize", Point { x: 0, y: 0 }, Point { x, y });
    let level = "######\n#@O..#\n#....#\n######\n\ntargets: 4,2\n";
    for (width, height) in [(5, 4), (6, 3)] {
        let refusal = resize(level, width, height).unwrap_err();
        assert_eq!(refusal.message, "the target at 4,2 is in the way");
    }
    let on_the_edge = "@...\n....\n...O\n\ntargets: 3,2\n";
    assert_eq!(resize(on_the_edge, 3, 4).unwrap(), "@..\n...\n...\n..O\n\ntargets: 2,3\n");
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
        _ => tool == "resize" && message.starts_with("the target at"),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_strokes_leave_a_valid_input(
        mut text in any_input(),
        strokes in prop::collection::vec(("wall|box|container|target|robot|erase|resize|rock|add|move", [-2..14, -2..14, -2..14, -2..14]), 1..12),
    ) {
        let puzzle = solve(&text).unwrap().puzzle;
        let (tools, shift): (&[&str], i32) = match puzzle {
            Kind::Warehouse => (&["wall", "box", "container", "target", "robot", "erase", "resize"], 0),
            Kind::Sand => (&["rock", "erase"], 494),
            _ => (&["add", "move", "erase"], 0),
        };
        for (tool, stroke @ [x, y, to_x, to_y]) in strokes {
            let result = support::named(puzzle, &text).edit(&tool, Point { x: x + shift, y }, Point { x: to_x + shift, y: to_y });
            match result {
                _ if !tools.contains(&tool.as_str()) => {
                    prop_assert_eq!(result.unwrap_err().message, format!("this puzzle has no tool `{tool}`"));
                }
                Ok(edited) => text = edited,
                Err(error) => prop_assert!(may_refuse(&tool, stroke, &error.message), "{}: {}", tool, error),
            }
            prop_assert!(support::named(puzzle, &text).accept().is_ok(), "{}", text);
        }
    }
}

fn selection([x, y, width, height]: [i32; 4], [across, down]: [i32; 2]) -> Selection {
    let (area, offset) = (Rect { x, y, width, height }, Point { x: across, y: down });
    Selection { area, offset, is_mirrored: false, is_flipped: false }
}

fn rearranged(text: &str, selection: Selection) -> String {
    Input::from(text).rearrange(selection).unwrap().text
}

#[test]
fn a_selection_takes_whole_containers_and_its_targets() {
    let text = "@[].#.\n..[]..\n\ntargets: 2,0 4,1\n";
    let moved = Input::from(text).rearrange(selection([1, 0, 1, 2], [9, 0])).unwrap();
    assert_eq!(moved.selection, selection([1, 0, 3, 2], [2, 0]));
    assert_eq!(moved.text, "@..[].\n....[]\n\ntargets: 4,0\n");
    let mirrored = Selection { is_mirrored: true, ..selection([0, 0, 6, 2], [0, 0]) };
    assert_eq!(rearranged(text, mirrored), ".#.[]@\n..[]..\n\ntargets: 3,0 1,1\n");
}

#[test]
fn what_is_landed_on_makes_way() {
    let landing_at = |x| rearranged("#####\nO[]@.\n#####\n", selection([0, 1, 1, 1], [x, 0]));
    assert_eq!(landing_at(1), "#####\n.O.@.\n#####\n");
    assert_eq!(landing_at(2), "#####\n..O@.\n#####\n");
    assert_eq!(landing_at(3), "#####\n.[]O@\n#####\n");
}

#[test]
fn rock_is_cut_at_the_edge_of_a_selection_and_a_guard_turns_with_it() {
    let flipped = Selection { is_flipped: true, ..selection([503, 2, 9, 4], [10, 1]) };
    assert_eq!(
        rearranged("495,5 -> 505,5 -> 505,3\n", flipped),
        "495,5 -> 502,5\n513,3 -> 515,3 -> 515,5\n"
    );
    let whole = selection([0, 0, 4, 3], [0, 0]);
    let map = "#...\n#^..\n....\n";
    assert_eq!(rearranged(map, Selection { is_flipped: true, ..whole }), "....\n#v..\n#...\n");
    assert_eq!(rearranged(map, Selection { is_mirrored: true, ..whole }), "...#\n..^#\n....\n");
}

#[test]
fn a_solution_leaves_idle_loads_and_floor_inside_the_walls_unused() {
    let level = "#########\n#@O.O#..#\n#[][]####\n#...O####\n#########\n\ntargets: 3,1 4,2\n";
    let run = |x, y, width| Rect { x, y, width, height: 1 };
    let loads = vec![run(4, 1, 1), run(1, 2, 2), run(4, 3, 1)];
    assert_eq!(Input::from(level).unused(">"), Ok(Unused { loads, floor: vec![run(1, 3, 3)] }));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_selection_leaves_a_valid_input_and_mirrors_back(
        text in prop_oneof![any_input(), Just(MIXED.to_string())],
        [x, y, width, height, across, down] in [-2..8, -2..8, 0..9, 0..9, -6..6, -6..6],
        (is_mirrored, is_flipped) in any::<(bool, bool)>(),
    ) {
        let puzzle = solve(&text).unwrap().puzzle;
        let x = x + if puzzle == Kind::Sand { 494 } else { 0 };
        let plain = selection([x, y, width, height], [0, 0]);
        let turned = Selection { is_mirrored, is_flipped, ..plain };
        let rearrange = |text: &str, selection| Input { text, puzzle: Some(puzzle) }.rearrange(selection);
        let picture = |text: &str| Simulation::open_fresh(support::named(puzzle, text), 1).map(|it| it.to_text());
        match rearrange(&text, Selection { offset: Point { x: across, y: down }, ..turned }) {
            Ok(moved) => {
                prop_assert!(picture(&moved.text).is_ok(), "{}", moved.text);
                let once = rearrange(&text, turned).unwrap();
                let twice = rearrange(&once.text, once.selection).unwrap();
                prop_assert_eq!(picture(&twice.text), picture(&text));
            }
            Err(_) if puzzle == Kind::Elevator => {}
            Err(error) => prop_assert_eq!(error.message, "there is nothing to select there"),
        }
    }
}
