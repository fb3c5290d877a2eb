use gridyard_kit::{Kit, Rng, Value};
use gridyard_rocks::Rocks;

type Puzzle = Kit<Rocks>;

const SHAPES: [&[(i32, usize)]; 5] = [
    &[(0, 0), (1, 0), (2, 0), (3, 0)],
    &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    &[(0, 0), (0, 1), (0, 2), (0, 3)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
];

/// The height after each count of rocks, from 0.
fn heights(jets: &str, rocks: usize) -> Vec<u64> {
    let (mut rows, mut jets, mut heights) =
        (vec![[false; 7]; 4 * rocks + 8], jets.bytes().cycle(), vec![0]);
    for shape in SHAPES.iter().cycle().take(rocks) {
        let top = *heights.last().unwrap();
        let fits = |x: i32, y: usize| {
            shape.iter().all(|(dx, dy)| rows[y + dy].get((x + dx) as usize) == Some(&false))
        };
        let (mut x, mut y) = (2, top as usize + 3);
        loop {
            let pushed = x + i32::from(jets.next().unwrap()) - i32::from(b'=');
            x = if fits(pushed, y) { pushed } else { x };
            if y == 0 || !fits(x, y - 1) {
                break;
            }
            y -= 1;
        }
        shape.iter().for_each(|(dx, dy)| rows[y + dy][(x + dx) as usize] = true);
        heights.push(shape.iter().map(|it| (y + it.1 + 1) as u64).fold(top, u64::max));
    }
    heights
}

/// From the period with which the second half of a long run gains height.
fn after_a_trillion(heights: &[u64]) -> Option<Value> {
    let (half, wanted) = (heights.len() / 2, 1_000_000_000_000);
    let gains: Vec<u64> = heights[half..].windows(2).map(|it| it[1] - it[0]).collect();
    let period = (1..gains.len() / 3).find(|&it| gains[it..] == gains[..gains.len() - it])?;
    let (cycles, rest) = ((wanted - half) / period, (wanted - half) % period);
    Some((heights[half + rest] + cycles as u64 * (heights[half + period] - heights[half])).into())
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(300);
}

#[test]
fn both_answers_agree_with_the_reference() {
    let (mut rng, mut proved) = (Rng::with_seed(17), 0);
    for length in (1..=150).map(|it| 1 + it % 75) {
        let lean = rng.u8(2..=8);
        let jets: String =
            (0..length).map(|_| if rng.u8(..10) < lean { '<' } else { '>' }).collect();
        let (heights, [first, second]) = (heights(&jets, 5_000), Puzzle::solve(&jets).unwrap());
        assert_eq!(first, Some(heights[2_022].into()), "{jets}");
        proved += usize::from(second.is_some());
        assert!(second.is_none() || second == after_a_trillion(&heights), "{jets}");
    }
    assert_eq!(proved, 150);
}

#[test]
fn every_short_pattern_has_a_cycle_that_is_proved() {
    for pattern in 2..1u32 << 14 {
        let jets = format!("{pattern:b}")[1..].replace('0', "<").replace('1', ">");
        assert!(Puzzle::solve(&jets).unwrap()[1].is_some(), "{jets}");
    }
}

#[test]
fn a_shaft_that_no_rock_enters_does_not_hide_the_cycle() {
    assert_eq!(Puzzle::solve("<").unwrap(), [Some(4_448.into()), Some(2_200_000_000_000.into())]);
}

#[test]
fn rocks_that_fall_ever_deeper_do_not_hide_the_cycle() {
    for jets in
        [">><><><>>><<", "<>><>>><<>>><", "<>><>><<>>><<", "<>><>><<><><<<>>", "><><><<>>><>><"]
    {
        let expected = after_a_trillion(&heights(jets, 5_000));
        assert!(expected.is_some(), "{jets}");
        assert_eq!(Puzzle::solve(jets).unwrap()[1], expected, "{jets}");
    }
}

#[test]
fn each_step_is_one_jet() {
    let captions = Puzzle::captions(">\n", 1);
    assert_eq!(
        captions[1..4],
        [
            "Rock 1, a bar, appears three rows above the tower.",
            "Jet 1 blows rock 1 right and it falls.",
            "Jet 1 blows rock 1 right, against the wall, and it falls."
        ]
    );
}

#[test]
fn a_long_line_that_is_not_of_the_real_length_gets_a_note() {
    let notes =
        |count: usize| Puzzle::read(&format!("{}\n", "<".repeat(count))).unwrap().1.join("");
    assert!(notes(4_095).starts_with("This has 4,095 jets, but a real input has 10,091"));
    assert_eq!([notes(40), notes(10_091)], ["", ""]);
}
