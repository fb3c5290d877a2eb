use gridyard_kit::{Kit, Rng};
use gridyard_rope::Rope;
use std::collections::HashSet;

type Puzzle = Kit<Rope>;

/// Takes one knot at a time along the whole path of the one before, to the nearest of its nine cells.
fn reference(moves: &[(char, usize)], knots: usize) -> u64 {
    let mut path = vec![(0i32, 0i32)];
    for way in moves.iter().flat_map(|&(way, count)| vec![way; count]) {
        let (x, y) = path[path.len() - 1];
        let along = |more, less| i32::from(way == more) - i32::from(way == less);
        path.push((x + along('R', 'L'), y + along('U', 'D')));
    }
    for _ in 1..knots {
        let mut knot = (0, 0);
        for cell in &mut path {
            let distance = |(x, y): &(i32, i32)| (x - cell.0).pow(2) + (y - cell.1).pow(2);
            if distance(&knot) > 2 {
                let near = (0..9).map(|it| (knot.0 + it % 3 - 1, knot.1 + it / 3 - 1));
                knot = near.min_by_key(distance).unwrap();
            }
            *cell = knot;
        }
    }
    HashSet::<_>::from_iter(path).len() as u64
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(300);
}

#[test]
fn both_answers_agree_with_the_reference() {
    let mut rng = Rng::with_seed(9);
    for lines in [[1, 3, 10, 40].repeat(200), vec![2_000]].concat() {
        let random = |_| (rng.choice(['U', 'D', 'L', 'R']).unwrap(), rng.usize(0..=22));
        let moves: Vec<_> = (0..lines).map(random).collect();
        let text: String = moves.iter().map(|(way, count)| format!("{way} {count}\n")).collect();
        let expected = [2, 10].map(|knots| Some(reference(&moves, knots).into()));
        assert_eq!(Puzzle::solve(&text).unwrap(), expected, "{text}");
    }
}

#[test]
fn the_replay_says_why_each_knot_moves_or_stays() {
    let frame = |part, steps| Puzzle::frame("R 2\nU 2\n", part, steps).unwrap();
    let stays = "Line 2: up, 1 of 2. The tail still touches, so it stays.";
    assert_eq!(frame(1, 3), ("...\n..H\n#T.\n".into(), stays.into()));
    assert!(frame(1, 4).1.ends_with("The tail is pulled to 2,-1, which is new."));
    assert_eq!(frame(2, 4).0, "..H\n.21\n3..\n");
}

#[test]
fn a_bad_line_is_refused_at_its_place() {
    for (text, words, place) in [
        ("R 4\nX 2\nU 1\n", "`X` does not fit", (2, 1)),
        ("R 4\nU2\n", "`2` does not fit", (2, 2)),
        ("R 4\nU -2\n", "`-` does not fit", (2, 3)),
        ("R 4\nU", "ends before a space", (2, 2)),
        ("R 4\nU 500001\n", "the count is over the limit of 500,000", (2, 3)),
        ("R 300000\nU 300000\n", "limit of 500,000 steps", (1, 1)),
    ] {
        let error = Puzzle::solve(text).unwrap_err();
        assert!(error.message.contains(words), "{text}: {error}");
        assert_eq!(error.line.zip(error.column), Some(place), "{text}");
    }
}

#[test]
fn a_real_input_that_is_cut_or_doubled_gets_a_note() {
    let notes = |lines: usize| Puzzle::read(&"R 1\nL 1\n".repeat(lines / 2)).unwrap().1;
    assert!(notes(1_998)[0].contains("1,998 moves") && notes(4_000)[0].contains("4,000 moves"));
    assert!(notes(2_000).is_empty() && notes(8).is_empty());
}

#[test]
fn the_editor_leads_the_head_on_and_keeps_one_move() {
    assert_eq!(Puzzle::edit("R 2\n", "lead", [0, 0, -1, -4]).unwrap(), "R 2\nL 3\nU 4\n");
    assert_eq!(Puzzle::edit("R 2\nU 1\n", "erase", [0; 4]).unwrap(), "R 2\n");
    assert_eq!(Puzzle::edit("R 2\n", "erase", [0; 4]).unwrap(), "R 2\n");
    assert!(Puzzle::edit("R 2\n", "lead", [0, 0, 900_000, 0]).is_err());
}
