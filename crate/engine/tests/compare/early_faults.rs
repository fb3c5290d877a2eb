//! Seeded maps, faulty rules and print styles: the move that is named is the first wrong one.

use super::{compare, pictures};
use gridyard_engine::Simulation;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

const INPUT: &str = include_str!("../../../../tests/cases/traces/input.txt");
const SIZE: usize = 10;

#[derive(Clone, Copy, Debug)]
enum Fault {
    None,
    /// What `^`, `v`, `<` and `>` are taken for.
    Swapped(&'static str),
    NeverPushes,
    /// One kind of move is not recognised.
    Ignores(char),
}

const FAULTS: [Fault; 8] = [
    Fault::None,
    Fault::Swapped("v^<>"),
    Fault::Swapped("^v><"),
    Fault::Swapped("<>^v"),
    Fault::Swapped("v^><"),
    Fault::NeverPushes,
    Fault::Ignores('v'),
    Fault::Ignores('<'),
];

/// Prints a board, given the number of its move and the move.
type Style = fn(usize, char, &str) -> String;

const STYLES: [Style; 9] = [
    |_, _, board| board.into(),
    |_, _, board| format!("{board}\n"),
    |_, sign, board| format!("Move {sign}:\n{board}\n"),
    |number, _, board| format!("Step {number}\n{board}"),
    |number, sign, board| format!("{} {sign}\n{board}", number.saturating_sub(1)),
    |_, _, board| {
        board.replace('#', "█").replace('.', " ").replace('@', "R").replace('O', "B") + "\n"
    },
    |_, _, board| format!("{:?}\n", robot(board)),
    |_, _, board| format!("row {} col {}\n", robot(board).1 + 1, robot(board).0 + 1),
    |number, sign, board| format!("{number} {sign} {:?}\n", robot(board)),
];
const FIRST_OF_POSITIONS: usize = 6;

fn robot(board: &str) -> (usize, usize) {
    let (index, width) = (board.find('@').unwrap(), board.find('\n').unwrap() + 1);
    (index % width, index / width)
}

/// The robot starts well off the diagonal, where a position cannot be read in two orders.
fn warehouses() -> impl Strategy<Value = (String, String)> {
    let tiles = prop::collection::vec(select(&b"......OOO#"[..]), SIZE * SIZE);
    let moves = prop::collection::vec(select(&['<', '>', '^', 'v'][..]), 150);
    (tiles, moves, 6..8usize, 2..4usize).prop_map(|(mut tiles, moves, x, y)| {
        // A robot that is boxed in shows nothing of how it moves.
        for (across, down) in [(1, 1), (1, 0), (0, 1)] {
            tiles[(y + down) * SIZE + x - across] = b'.';
        }
        tiles[y * SIZE + x] = b'@';
        let cell = |x, y| match x % (SIZE - 1) == 0 || y % (SIZE - 1) == 0 {
            true => '#',
            false => char::from(tiles[y * SIZE + x]),
        };
        let row = |y| (0..SIZE).map(move |x| cell(x, y)).chain(['\n']);
        ((0..SIZE).flat_map(row).collect(), moves.into_iter().collect())
    })
}

/// The boards of a program with this fault, from the start.
fn boards(map: &str, moves: &str, part: u8, fault: Fault) -> Vec<String> {
    let mut simulation = Simulation::new(map, part).unwrap();
    let mut boards = vec![simulation.to_text()];
    for sign in moves.chars() {
        let way = "^v<>".find(sign).unwrap();
        let board = boards.last().unwrap();
        let (robot, width) = (board.find('@').unwrap(), board.find('\n').unwrap() + 1);
        let ahead = board.as_bytes()[[robot - width, robot + width, robot - 1, robot + 1][way]];
        let taken = match fault {
            Fault::Swapped(signs) => Some(&signs[way..=way]),
            Fault::NeverPushes if ahead != b'.' => None,
            Fault::Ignores(ignored) if ignored == sign => None,
            _ => Some(&"^v<>"[way..=way]),
        };
        if let Some(taken) = taken {
            simulation.step(taken).unwrap();
        }
        boards.push(simulation.to_text());
    }
    boards
}

proptest! {
    #![proptest_config(Config {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    })]

    #[test]
    fn the_first_wrong_move_is_named_however_early_it_comes(
        (map, moves) in warehouses(),
        part in 1..=2u8,
        fault in select(&FAULTS[..]),
        style in 0..STYLES.len(),
        first in 0..=1usize,
        last in select(&[150usize, 100][..]),
    ) {
        let [right, theirs] = [Fault::None, fault].map(|it| boards(&map, &moves, part, it));
        let differs = |&step: &usize| match style < FIRST_OF_POSITIONS {
            true => right[step] != theirs[step],
            false => robot(&right[step]) != robot(&theirs[step]),
        };
        let signs: Vec<char> = [' '].into_iter().chain(moves.chars()).collect();
        let trace: String = (first..=last).map(|it| STYLES[style](it, signs[it], &theirs[it])).collect();
        let found = compare(&format!("{map}\n{moves}\n"), &trace);
        let found = found.map(|it| (it.part, it.first_difference.map(|it| (it.last_agreed, it.r#move))));
        // Positions that stop just where the right ones do may be right, in other coordinates.
        let stops = |run: &[String]| -> Vec<bool> {
            run[first..=last].windows(2).map(|it| robot(&it[0]) == robot(&it[1])).collect()
        };
        prop_assume!(style < FIRST_OF_POSITIONS || right == theirs || stops(&right) != stops(&theirs));
        prop_assert_eq!(found, Ok((part, (0..=last).find(differs).map(|step| (step - 1, step)))));
    }
}

#[test]
fn a_wrong_starting_board_is_named_as_such() {
    let (map, moves) = INPUT.split_once("\n\n").unwrap();
    let (moves, start) = (moves.replace('\n', ""), &pictures(INPUT, 2)[0]);
    for wrong in [start.replace("@.", ".@"), start.replacen("[]", "..", 1)] {
        let theirs = boards(&wrong, &moves, 2, Fault::None);
        let headed = format!("Initial state:\n{wrong}");
        for trace in [theirs.concat(), theirs[..60].join("\n"), headed, wrong] {
            let comparison = compare(&format!("{map}\n\n{moves}"), &trace).unwrap();
            let headline = "The first difference is in the starting board of part 2.";
            assert_eq!(comparison.headline, headline);
            let found = comparison.first_difference.unwrap();
            assert_eq!((found.expected.as_ref(), found.document.position), (Some(start), 0));
        }
    }
    let far_box = start.rfind("[]").unwrap();
    let wrong = format!("{}..{}", &start[..far_box], &start[far_box + 2..]);
    let theirs = boards(&wrong, &moves, 2, Fault::None);
    let headline = compare(INPUT, &theirs[1..].concat()).unwrap().headline;
    assert_eq!(headline, "The first difference is at or before move 1 of part 2.");
}

#[test]
fn positions_with_y_upwards_are_not_accused() {
    let map = "#######\n#.....#\n#..O..#\n#.O@..#\n#.#...#\n#.....#\n#######\n";
    let moves = INPUT.split_once("\n\n").unwrap().1.replace('\n', "");
    let flipped = |board: &String| format!("{},{}\n", robot(board).0, 6 - robot(board).1);
    let trace: String = boards(map, &moves, 1, Fault::None).iter().map(flipped).collect();
    let found = compare(&format!("{map}\n{moves}"), &trace).ok().and_then(|it| it.first_difference);
    assert_eq!(found.map(|it| it.mismatch.message), None);
}
