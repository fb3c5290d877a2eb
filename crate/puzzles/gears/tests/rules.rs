use gridyard_gears::Gears;
use gridyard_kit::{Kit, Rng};
use std::collections::BTreeMap;

type Puzzle = Kit<Gears>;

/// Starts from each symbol, and reads outwards from every digit beside it.
fn reference(rows: &[Vec<u8>]) -> [u64; 2] {
    let at = |x: i32, y: i32| {
        rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(b'.')
    };
    let (mut parts, mut ratios) = (BTreeMap::new(), 0);
    for (x, y) in
        (0..rows.len() as i32).flat_map(|y| (0..rows[0].len() as i32).map(move |x| (x, y)))
    {
        let mut own = BTreeMap::new();
        for (x, y) in (0..9)
            .map(|it| (x + it % 3 - 1, y + it / 3 - 1))
            .filter(|&(x, y)| at(x, y).is_ascii_digit())
        {
            let start = (-1..x).rfind(|&it| !at(it, y).is_ascii_digit()).unwrap() + 1;
            let digits: String =
                (start..).map(|it| at(it, y) as char).take_while(char::is_ascii_digit).collect();
            own.insert((start, y), digits.parse::<u64>().unwrap());
        }
        ratios += if at(x, y) == b'*' && own.len() == 2 { own.values().product() } else { 0 };
        parts.extend(own.into_iter().filter(|_| at(x, y) != b'.' && !at(x, y).is_ascii_digit()));
    }
    [parts.values().sum(), ratios]
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(300);
}

#[test]
fn the_fast_path_keeps_the_rule_on_a_large_schematic() {
    let (mut rng, signs) = (Rng::with_seed(440), b"..............1120379**#-/");
    let row = |_| (0..440).map(|_| signs[rng.usize(..signs.len())]).collect::<Vec<u8>>();
    let mut rows: Vec<Vec<u8>> = (0..440).map(row).collect();
    // Short numbers keep the sum of the ratios under its limit.
    rows.iter_mut().for_each(|row| row.iter_mut().step_by(5).for_each(|sign| *sign = b'.'));
    Puzzle::hold_fast_path_to_rule_on(&String::from_utf8(rows.join(&b'\n')).unwrap());
}

#[test]
fn both_answers_agree_with_the_reference() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2_000 {
        let (width, height, signs) =
            (rng.usize(1..=7), rng.usize(1..=7), b".........11120379**#-/");
        let row = |_| (0..width).map(|_| signs[rng.usize(..signs.len())]).collect();
        let mut rows: Vec<Vec<u8>> = (0..height).map(row).collect();
        rows[0][0] = b"1.*"[rng.usize(..3)];
        rows[height - 1][width - 1] = b'0' + rng.u8(..10);
        let text = String::from_utf8(rows.join(&b'\n')).unwrap();
        assert_eq!(
            Puzzle::solve(&text).unwrap(),
            reference(&rows).map(|it| Some(it.into())),
            "{text}"
        );
    }
}

#[test]
fn each_step_gives_its_reason() {
    let text = "12...7\n..*...\n.12.*5\n";
    assert_eq!(
        Puzzle::captions(text, 1)[1..3],
        [
            "The 12 at 0,0 touches the * at 2,1, at a corner, so it is a part number.",
            "No symbol touches the 7 at 5,0, so it is left out."
        ]
    );
    assert_eq!(
        Puzzle::captions(text, 2)[1..],
        [
            "The * at 2,1 is a gear: 12 times 12 is 144.",
            "The * at 4,2 touches only 5, so it is no gear."
        ]
    );
}

#[test]
fn a_sum_that_the_page_cannot_hold_is_no_answer() {
    assert_eq!(
        Puzzle::solve("999999999999*999999999999\n").unwrap(),
        [Some(1_999_999_999_998.into()), None]
    );
    assert_eq!(Puzzle::solve("..1234567890123456*\n").unwrap_err().column, Some(3));
}
