use gridyard_garden::Garden;
use gridyard_kit::{Kit, Rng};
use std::collections::HashMap;

type Puzzle = Kit<Garden>;

/// Spreads the least label over each region until nothing changes, and counts corners for sides.
fn reference(rows: &[Vec<u8>]) -> [u64; 2] {
    let plots = || (0..).zip(rows).flat_map(|(y, row)| (0..row.len() as i32).map(move |x| (x, y)));
    let plant = |(x, y): (i32, i32)| rows.get(y as usize).and_then(|row| row.get(x as usize));
    let mut labels: HashMap<_, _> = plots().zip(0..).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (x, y) in plots() {
            for near in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
                if plant(near) == plant((x, y)) && labels[&near] < labels[&(x, y)] {
                    labels.insert((x, y), labels[&near]);
                    has_changed = true;
                }
            }
        }
    }
    let mut sums = HashMap::<usize, [u64; 3]>::new();
    for (x, y) in plots() {
        let is_same = |dx, dy| plant((x + dx, y + dy)) == plant((x, y));
        let [area, fence, corners] = sums.entry(labels[&(x, y)]).or_default();
        *area += 1;
        for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let (ahead, right) = (is_same(dx, dy), is_same(-dy, dx));
            *fence += u64::from(!ahead);
            *corners += u64::from(ahead == right && !(ahead && is_same(dx - dy, dy + dx)));
        }
    }
    [1, 2].map(|factor| sums.values().map(|sum| sum[0] * sum[factor]).sum())
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(300);
}

#[test]
fn both_answers_agree_with_the_reference() {
    let mut rng = Rng::with_seed(12);
    for _ in 0..1_500 {
        let (width, height) = (rng.usize(1..=12), rng.usize(1..=12));
        let plants = rng.choice([&b"AB"[..], b"AAAAAB", b"AABC", b"Z"]).unwrap();
        let row = |_| (0..width).map(|_| plants[rng.usize(..plants.len())]).collect();
        let rows: Vec<Vec<u8>> = (0..height).map(row).collect();
        let text = String::from_utf8(rows.join(&b'\n')).unwrap();
        assert_eq!(
            Puzzle::solve(&text).unwrap(),
            reference(&rows).map(|it| Some(it.into())),
            "{text}"
        );
    }
}

#[test]
fn the_largest_garden_is_one_region_with_a_price_past_32_bits() {
    let text = ("A".repeat(2_000) + "\n").repeat(2_000);
    let prices = [4_000_000 * 8_000, 4_000_000 * 4u64];
    assert_eq!(Puzzle::solve(&text).unwrap(), prices.map(|it| Some(it.into())));
}

#[test]
fn each_step_prices_one_region() {
    let caption = |part, step| Puzzle::frame("AAA\nABA\nAAA\n", part, step).unwrap().1;
    assert_eq!(caption(1, 1), "The A region at 0,0 has 8 plots and a fence of 16 pieces: 128.");
    assert_eq!(caption(2, 1), "The A region at 0,0 has 8 plots and a fence of 8 sides: 64.");
    assert_eq!(caption(2, 2), "The B region at 1,1 has 1 plot and a fence of 4 sides: 4.");
}

#[test]
fn a_bad_garden_is_refused_at_its_place() {
    for (text, words, place) in [
        ("AAAA\nAB.A\nAAAA\n", "`.` is not a map tile", (2, 3)),
        ("AAA\nABA\nAAA\n\nCCC\nCDC\nCCC\n", "one input or several", (4, 1)),
        ("AAAA\nABBA\nAAA\n", "this row has 3 cells", (3, 4)),
    ] {
        let error = Puzzle::solve(text).unwrap_err();
        assert!(error.message.contains(words), "{text}: {error}");
        assert_eq!(error.line.zip(error.column), Some(place), "{text}");
    }
}

#[test]
fn a_garden_is_found_among_words_in_capitals() {
    let clean = include_str!("../examples/moats.txt");
    for text in [
        format!("INPUT = \"\"\"\\\n{clean}\"\"\"\n\nprint(solve(INPUT))\n"),
        format!("const INPUT: &str = {clean:?};"),
        format!("Here is my input, PLEASE have a look:\n\n```\n{clean}```\n"),
    ] {
        assert_eq!(Puzzle::solve(&text), Puzzle::solve(clean), "{text}");
    }
}

#[test]
fn a_drag_spreads_a_plant_and_a_click_changes_it() {
    let garden = "AAZ\nABA\nAAA\n";
    assert_eq!(Puzzle::edit(garden, "plant", [1, 1, 0, 9]).unwrap(), "AAZ\nBBA\nBBA\n");
    assert_eq!(Puzzle::edit(garden, "plant", [2, 0, 2, 0]).unwrap(), "AAA\nABA\nAAA\n");
}
