use gridyard_crucible::Crucible;
use gridyard_kit::{Kit, Rng, Value};
use std::collections::{HashMap, VecDeque};

type Puzzle = Kit<Crucible>;

/// Goes a block at a time, and looks at a state again whenever its loss falls.
fn reference(rows: &[Vec<u8>], least: u8, most: u8) -> Option<Value> {
    let mut open = VecDeque::from([((0i32, 0i32, (0, 0), 0), 0u64)]);
    let mut losses = HashMap::new();
    while let Some((state @ (x, y, way, run), loss)) = open.pop_front() {
        if losses.get(&state).is_some_and(|&known| known <= loss) {
            continue;
        }
        losses.insert(state, loss);
        for next @ (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let may_go = if next == way {
                run < most
            } else {
                run == 0 || run >= least && (-dx, -dy) != way
            };
            if let Some(digit) = rows
                .get((y + dy) as usize)
                .and_then(|row| row.get((x + dx) as usize))
                .filter(|_| may_go)
            {
                open.push_back((
                    (x + dx, y + dy, next, if next == way { run + 1 } else { 1 }),
                    loss + u64::from(digit - b'0'),
                ));
            }
        }
    }
    let end = (rows[0].len() as i32 - 1, rows.len() as i32 - 1);
    let arrivals = losses
        .into_iter()
        .filter(|((x, y, _, run), _)| (*x, *y) == end && (*run >= least || *run == 0));
    arrivals.map(|it| it.1).min().map(Value::from)
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(200);
}

/// Sparse cheap blocks make the best ways wind back and forth between districts.
#[test]
fn the_fast_path_keeps_the_rule_in_large_cities() {
    let mut rng = Rng::with_seed(64);
    let sizes = [(65, 33), (66, 5), (5, 70), (74, 42), (129, 65), (600, 40), (40, 600), (300, 200)];
    for (width, height) in sizes {
        for digits in [&b"123456789"[..], b"00999"] {
            let row = |_| (0..width).map(|_| digits[rng.usize(..digits.len())]).collect();
            let rows: Vec<Vec<u8>> = (0..height).map(row).collect();
            Puzzle::hold_fast_path_to_rule_on(&String::from_utf8(rows.join(&b'\n')).unwrap());
        }
    }
}

#[test]
fn both_answers_agree_with_the_reference() {
    let mut rng = Rng::with_seed(17);
    for _ in 0..300 {
        let (width, height) = (rng.usize(1..=14), rng.usize(1..=14));
        let digits = rng.choice([&b"123456789"[..], b"1199", b"019"]).unwrap();
        let row = |_| (0..width).map(|_| digits[rng.usize(..digits.len())]).collect();
        let rows: Vec<Vec<u8>> = (0..height).map(row).collect();
        let text = String::from_utf8(rows.join(&b'\n')).unwrap();
        assert_eq!(
            Puzzle::solve(&text).unwrap(),
            [reference(&rows, 1, 3), reference(&rows, 4, 10)],
            "{text}"
        );
    }
}

#[test]
fn a_run_says_which_limit_ends_it() {
    let last = |part| Puzzle::captions("11111\n99991\n99991\n99991\n99991\n", part).pop().unwrap();
    assert_eq!(
        last(2),
        "From 4,0 it goes 4 blocks down, the least allowed, and loses 4: 8 so far."
    );
    assert!(last(1).ends_with("16 so far."), "{}", last(1));
}
