use gridyard_burrow::Burrow;
use gridyard_core::puzzle::{Puzzle, State};
use gridyard_core::search::{Effort, Search};
use gridyard_kit::{Day, Kit, Rng, StateOf};
use std::collections::{BTreeMap, HashSet};

type Game = <Burrow as Day>::State;

fn game(text: &str, part: u8) -> Game {
    <Game as StateOf<Burrow>>::start(Kit::<Burrow>::read(text).unwrap().0.0, part).0
}

fn burrow(hall: &str, rows: &[&[u8]]) -> String {
    let row = |row: &&[u8]| row.iter().map(|&it| format!("{}#", it as char)).collect::<String>();
    let lower: String = rows[1..].iter().map(|it| format!("  #{}\n", row(it))).collect();
    format!("#############\n#{hall}#\n###{}##\n{lower}  #########\n", row(&rows[0]))
}

/// The cheapest first, with no estimate and no move left out. An amphipod reaches what a fill does.
fn reference(text: &str) -> Option<u64> {
    let start: Vec<u8> = text.lines().flat_map(|row| format!("{row:13}").into_bytes()).collect();
    let (mut queue, mut done) = (BTreeMap::from([((0, start), ())]), HashSet::new());
    while let Some(((energy, board), ())) = queue.pop_first() {
        let door = |kind: u8| 3 + 2 * usize::from(kind - b'A');
        let amphipods = || (0..board.len()).filter(|&it| board[it].is_ascii_uppercase());
        if amphipods().all(|it| it > 26 && it % 13 == door(board[it])) {
            return Some(energy);
        } else if !done.insert(board.clone()) {
            continue;
        }
        for (from, kind) in amphipods().map(|it| (it, board[it])) {
            let is_friendly = (door(kind)..board.len())
                .step_by(13)
                .skip(2)
                .all(|it| [b'.', b'#', kind].contains(&board[it]));
            let mut open = vec![(from, 0, 0)];
            while let Some((cell, before, steps)) = open.pop() {
                open.extend(
                    [cell - 13, cell - 1, cell + 1, cell + 13]
                        .into_iter()
                        .filter(|&it| it != before && board[it] == b'.')
                        .map(|it| (it, cell, steps + 1)),
                );
                let is_stop = from > 26 && cell < 26 && board[cell + 13] == b'#';
                let is_bed =
                    cell > 26 && cell % 13 == door(kind) && is_friendly && board[cell + 13] != b'.';
                if steps > 0 && (is_stop && !(from % 13 == door(kind) && is_friendly) || is_bed) {
                    let mut next = board.clone();
                    next.swap(from, cell);
                    queue.insert((energy + steps * 10u64.pow((kind - b'A').into()), next), ());
                }
            }
        }
    }
    None
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Kit::<Burrow>::hold_fast_path_to_rule(40);
}

#[test]
fn the_search_agrees_with_the_reference_and_its_plan_is_legal() {
    let (mut rng, mut won) = (Rng::with_seed(23), 0);
    for case in 0..40 {
        let mut signs = b"ABCD".repeat(if case % 8 == 7 { 4 } else { 2 });
        rng.shuffle(&mut signs);
        // Some start with two in the hall, from where many cannot win.
        let mut hall = [b'.'; 11];
        let mut stops = [0, 1, 3, 5, 7, 9, 10];
        rng.shuffle(&mut stops);
        (0..if case < 3 { 0 } else { 1 + case % 2 })
            .for_each(|it| std::mem::swap(&mut signs[it], &mut hall[stops[it]]));
        let text = burrow(str::from_utf8(&hall).unwrap(), &signs.chunks(4).collect::<Vec<_>>());
        let (part, expected) = (signs.len() as u8 / 8, reference(&text));
        assert_eq!(
            Kit::<Burrow>::solve(&text).unwrap()[usize::from(part - 1)],
            expected.map(Into::into),
            "{text}"
        );
        let mut game = game(&text, part);
        if let Search::Solved(plan) = game.search(&mut Effort::default()) {
            game.allows(&plan).unwrap();
            game.apply(&plan);
            assert_eq!((game.won(), Some(game.score())), (Some(true), expected), "{text}");
            won += 1;
        }
    }
    assert!((15..40).contains(&won), "{won}");
}

#[test]
fn part_2_unfolds_two_rows() {
    let folded = include_str!("../examples/full-house.txt");
    let unfolded = burrow("...........", &[b"CCAB", b"DCBA", b"DBAC", b"DADB"]);
    assert_eq!(game(folded, 2).to_text(), unfolded);
    assert_eq!(Kit::<Burrow>::solve(folded).unwrap()[1], reference(&unfolded).map(Into::into));
    assert!(Kit::<Burrow>::read(&unfolded).unwrap().0.lacks(1).is_some());
}

#[test]
fn deeper_rooms_are_refused_as_over_the_limit() {
    for depth in [5, 6, 1_000] {
        let error = Kit::<Burrow>::solve(&burrow("...........", &vec![&b"DCBA"[..]; depth]));
        assert_eq!(error.unwrap_err().message, "the rooms are over the limit of 4 places deep");
    }
}

#[test]
fn a_forbidden_move_is_refused_with_its_rule() {
    let game = game(&burrow("...B.......", &[b"C.BD", b"AACD"]), 1);
    for (text, reason) in [
        ("3,2>6,1", "the C cannot pass the B at 4,1"),
        ("3,2>3,1", "the C may not stop in front of a room"),
        ("4,1>2,1", "the B is in the hall, and may move only into its room"),
        ("4,1>5,2", "the B may not enter its room while another kind is in it"),
        ("9,2>5,2", "the D may enter only its own room"),
        ("3,3>2,1", "the A cannot pass the C at 3,2"),
        ("5,2>6,1", "there is no amphipod at 5,2"),
    ] {
        assert_eq!(game.allows(&game.read_actions(text).unwrap()).unwrap_err().message, reason);
    }
}
