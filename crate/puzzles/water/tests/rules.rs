use gridyard_kit::{Day, Kit, Rng};
use gridyard_water::Water;
use std::collections::HashSet;

type Puzzle = Kit<Water>;

/// Applies the rules to every wet tile, over and over, until nothing changes.
fn reference(text: &str) -> [u64; 2] {
    let mut clay = HashSet::new();
    for line in text.lines() {
        let numbers: Vec<i32> =
            line.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect();
        clay.extend(
            (numbers[1]..=numbers[2])
                .map(|it| if line.starts_with('x') { (numbers[0], it) } else { (it, numbers[0]) }),
        );
    }
    let rows =
        clay.iter().map(|it| it.1).min().unwrap()..=clay.iter().map(|it| it.1).max().unwrap();
    let (mut wet, mut settled, mut size) = (HashSet::from([(500, 0)]), HashSet::new(), 0);
    while std::mem::replace(&mut size, wet.len() + settled.len()) < size {
        for (x, y) in wet.clone().into_iter().filter(|it| it.1 < *rows.end()) {
            let is_held = |x: &i32| clay.contains(&(*x, y + 1)) || settled.contains(&(*x, y + 1));
            let next = if is_held(&x) { vec![(x - 1, y), (x + 1, y)] } else { vec![(x, y + 1)] };
            wet.extend(next.into_iter().filter(|it| !clay.contains(it)));
            let end = |step: i32| {
                (0..)
                    .map(|it| x + it * step)
                    .find(|it| clay.contains(&(*it, y)) || !is_held(it))
                    .unwrap()
            };
            if [end(-1), end(1)].iter().all(|&it| clay.contains(&(it, y))) {
                settled.insert((x, y));
            }
        }
    }
    [wet, settled].map(|tiles| tiles.iter().filter(|it| rows.contains(&it.1)).count() as u64)
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(100);
}

#[test]
fn both_answers_agree_with_the_reference() {
    let mut rng = Rng::with_seed(17);
    for case in 0..600 {
        let vein = |_| {
            let (x, y, length) = (rng.i32(493..=505), rng.i32(0..=12), rng.i32(0..=8));
            if rng.bool() {
                format!("x={x}, y={y}..{}\n", y + length / 2)
            } else {
                format!("y={y}, x={}..{}\n", x - 2, x - 2 + length)
            }
        };
        let is_sound = |vein: &String| Puzzle::read(vein).is_ok();
        let loose: String = (0..).map(vein).filter(is_sound).take(1 + case % 24).collect();
        let text = if case % 4 == 0 {
            Water::test_text(&Water::generate(&mut rng, 4)) + &loose
        } else {
            loose
        };
        assert_eq!(
            Puzzle::solve(&text).unwrap(),
            reference(&text).map(|it| Some(it.into())),
            "{text}"
        );
    }
}

#[test]
fn the_spring_counts_where_its_row_has_clay() {
    let answers = |text| Puzzle::solve(text).unwrap().map(|it| it.unwrap().number().unwrap());
    assert_eq!(answers("x=490, y=0..2\n"), [3, 0]);
    assert_eq!(answers("x=498, y=0..1\nx=502, y=0..1\ny=1, x=498..502\n"), [3, 3]);
}

#[test]
fn each_step_says_why_the_water_stays_or_goes() {
    let captions = Puzzle::captions("x=499, y=2..3\nx=502, y=1..3\ny=3, x=499..502\n", 1);
    assert_eq!(
        captions[1..4],
        [
            "From 500,0 water falls 2 tiles, and lands on clay.",
            "At y = 2 it has clay on both sides and no hole below, so x = 500 to 501 settles.",
            "At y = 1 clay stops it on the right, and it spills at x = 498."
        ]
    );
}

#[test]
fn a_bad_scan_is_refused_at_its_place() {
    for (line, words, column) in [
        ("x=499, x=2..3", "does not fit", 8),
        ("x=499, y=7..3", "backwards", 1),
        ("x=499, y=2", "ends before `..`", 11),
        ("y=0, x=1..900", "covers the spring", 1),
    ] {
        let error = Puzzle::solve(&format!("x=495, y=2..7\n{line}\n")).unwrap_err();
        assert!(error.message.contains(words), "{line}: {error}");
        assert_eq!(error.line.zip(error.column), Some((2, column)), "{line}");
    }
    assert!(Puzzle::solve("x=99999, y=1..99999\n").unwrap_err().message.contains("limit"));
}
