//! The inputs that `check` makes.

use crate::support::{answers, shrink, solve, suite};
use gridyard_engine::Kind;
use gridyard_engine::debug::check::{Case, Suite};

/// The cases, and every input tried while shrinking some of them as far as they will go.
fn all_inputs(suite: Suite, count: usize) -> Vec<Case> {
    let mut cases: Vec<Case> = suite.generate(5, count).collect();
    for case in cases.clone().into_iter().step_by(4) {
        shrink(suite, case, &mut |tried| {
            cases.push(tried.clone());
            Some(!cases.len().is_multiple_of(3))
        });
    }
    for case in &cases {
        let solution = solve(&case.input).unwrap();
        assert_eq!((solution.part2, solution.notes), (Some(case.expected.clone()), vec![]));
    }
    cases
}

#[test]
fn warehouses_are_square_walled_and_have_moves() {
    for is_official_size in [false, true] {
        for Case { input, .. } in all_inputs(suite(Kind::Warehouse, 2, is_official_size), 6) {
            let (map, moves) = input.split_once("\n\n").unwrap();
            let rows: Vec<&str> = map.lines().collect();
            let wall = "#".repeat(rows.len());
            assert!(rows[0] == wall && rows[rows.len() - 1] == wall, "{map}");
            assert!(rows.iter().all(|row| row.starts_with('#') && row.ends_with('#')), "{map}");
            assert!(map.contains('O') && moves.len() > 1 && moves.ends_with('\n'), "{input}");
            if is_official_size {
                assert_eq!((rows.len(), rows[24].find('@')), (50, Some(24)));
                assert_eq!(moves.lines().map(str::len).collect::<Vec<_>>(), [1_000; 20]);
            }
        }
    }
}

#[test]
fn caves_are_lines_of_rock_on_which_sand_rests_and_spills() {
    for is_official_size in [false, true] {
        for Case { input, .. } in all_inputs(suite(Kind::Sand, 2, is_official_size), 12) {
            let corners = || input.lines().map(|line| line.split(" -> ").collect::<Vec<_>>());
            assert!(corners().all(|it| it.len() > 1 && it.windows(2).all(|it| it[0] != it[1])));
            let y = |corner: &str| corner.split_once(',').unwrap().1.parse::<u32>().unwrap();
            assert!(corners().flatten().all(|corner| (2..=181).contains(&y(corner))), "{input}");
            assert!(!is_official_size || corners().flatten().any(|corner| y(corner) >= 150));
            let (first, second) = answers(&input);
            assert!((1..second.unwrap()).contains(&first.unwrap()), "{input}");
        }
    }
}

#[test]
fn buildings_are_in_the_puzzles_words_and_solvable() {
    for is_official_size in [false, true] {
        for Case { input, .. } in all_inputs(suite(Kind::Elevator, 2, is_official_size), 20) {
            assert!(input.starts_with("The first floor contains a "), "{input}");
            assert!(input.ends_with("\nThe fourth floor contains nothing relevant.\n"), "{input}");
            assert!(!is_official_size || input.matches("generator").count() == 5);
        }
    }
}

#[test]
fn the_seed_alone_chooses_the_cases() {
    let cases = |seed| suite(Kind::Sand, 1, false).generate(seed, 5).collect::<Vec<_>>();
    assert_eq!(cases(1), cases(1));
    assert_ne!(cases(1), cases(2));
}

#[test]
fn only_an_input_of_the_official_shape_is_adopted() {
    let adopt = |text| suite(Kind::Warehouse, 1, false).adopt(text);
    assert_eq!(adopt("#####\n#@O.#\n#####\n\n>\n").unwrap().expected, 103);
    assert!(adopt("@O.\n\n>\n").unwrap_err().message.ends_with("its map has no wall all round"));
    assert!(adopt("498,4 -> 502,4").is_err());
}
