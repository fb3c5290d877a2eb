//! Days with no code of their own for traces: one with no map, and one with no board that moves.

use super::{agreement, compare, difference, refusal};
use std::collections::BTreeSet;

const MOVES: &str =
    "R 12\nU 9\nL 15\nD 4\nR 18\nD 13\nL 7\nU 3\nL 19\nU 17\nR 6\nU 11\nR 7\nU 2\nR 12\nU 8\n";
const GARDEN: &str = include_str!("../../../puzzles/garden/examples/allotments.txt");

type Cell = (i32, i32);

/// The knots after each step, with `y` upwards. A faulty rope lines up after a diagonal pull.
fn rope(knots: usize, is_faulty: bool) -> Vec<Vec<Cell>> {
    let (mut rope, mut steps) = (vec![(0, 0); knots], Vec::new());
    for (way, count) in MOVES.lines().map(|line| line.split_once(' ').unwrap()) {
        let (x, y) = [(1, 0), (-1, 0), (0, 1), (0, -1)]["RLUD".find(way).unwrap()];
        for _ in 0..count.parse().unwrap() {
            rope[0] = (rope[0].0 + x, rope[0].1 + y);
            for knot in 1..knots {
                let (ahead, own): (Cell, Cell) = (rope[knot - 1], rope[knot]);
                let (across, up) = (ahead.0 - own.0, ahead.1 - own.1);
                if is_faulty && across.abs() > 1 {
                    rope[knot] = (ahead.0 - across.signum(), ahead.1);
                } else if across.abs().max(up.abs()) > 1 {
                    rope[knot] = (own.0 + across.signum(), own.1 + up.signum());
                }
            }
            steps.push(rope.clone());
        }
    }
    steps
}

fn visited(steps: &[Vec<Cell>]) -> BTreeSet<Cell> {
    steps.iter().map(|rope| rope[rope.len() - 1]).collect()
}

fn each(steps: &[Vec<Cell>], write: fn(Cell, Cell) -> String) -> String {
    steps.iter().map(|rope| write(rope[0], rope[rope.len() - 1]) + "\n").collect()
}

fn picture(cells: &BTreeSet<Cell>, up: i32, margin: i32) -> String {
    let span = |axis: &dyn Fn(&Cell) -> i32| {
        cells.iter().map(axis).min().unwrap() - margin
            ..=cells.iter().map(axis).max().unwrap() + margin
    };
    let sign = |cell| {
        if cell == (0, 0) {
            's'
        } else if cells.contains(&cell) {
            '#'
        } else {
            '.'
        }
    };
    let row = |y: i32| span(&|it| it.0).map(move |x| sign((x, up * y))).chain(['\n']);
    span(&|it| up * it.1).flat_map(row).collect()
}

type Style = fn(&[Vec<Cell>]) -> String;

const ROPES: [Style; 8] = [
    |steps| each(steps, |_, (x, y)| format!("{x},{y}")),
    |steps| each(steps, |_, (x, y)| format!("row {} col {x}", -y)),
    |steps| each(steps, |_, (x, y)| if x == 0 { format!("{y}j") } else { format!("({x}{y:+}j)") }),
    |steps| each(steps, |head, tail| format!("head {head:?} tail {tail:?}")),
    |steps| steps.iter().map(|rope| format!("{rope:?}\n")).collect(),
    |steps| format!("{:?}\n{}\n", visited(steps), visited(steps).len()),
    |steps| picture(&visited(steps), -1, 0),
    |steps| picture(&visited(steps), 1, 3),
];

#[test]
fn a_right_rope_agrees_whichever_way_its_axes_point() {
    for (part, knots) in [(1, 2), (2, 10)] {
        for (index, style) in ROPES.into_iter().enumerate() {
            let found = agreement(MOVES, &style(&rope(knots, false)));
            let is_whole = found.headline.contains(&format!("No difference in part {part}"));
            assert!(is_whole && found.faults.is_empty(), "style {index}: {}", found.headline);
        }
    }
}

#[test]
fn a_wrong_rope_is_found_in_every_style() {
    let (right, faulty) = (rope(10, false), rope(10, true));
    let first = 1 + (0..right.len()).find(|&step| right[step][9] != faulty[step][9]).unwrap();
    for (index, style) in ROPES.into_iter().enumerate() {
        let found =
            compare(MOVES, &style(&faulty)).unwrap_or_else(|it| panic!("style {index}: {it}"));
        assert!(
            found.part == 2 && found.first_difference.is_some(),
            "style {index}: {}",
            found.headline
        );
    }
    let found = difference(MOVES, &ROPES[0](&faulty));
    assert!(found.r#move == first && found.message.contains("the tail is at"), "{found:?}");
}

#[test]
fn other_knots_are_not_taken_for_the_tail() {
    let steps = rope(10, false);
    let knots = steps.iter().flat_map(|rope| rope.iter().enumerate());
    let all: String = knots.map(|(knot, cell)| format!("knot {knot} at {cell:?}\n")).collect();
    let alone = |knot: usize| steps.iter().map(|rope| format!("{:?}\n", rope[knot])).collect();
    for trace in (0..9).map(alone).chain([all]) {
        assert!(!compare(MOVES, &trace).is_ok_and(|it| it.first_difference.is_some()), "{trace}");
    }
}

/// Each region's area and perimeter, last first.
fn regions() -> Vec<(usize, usize)> {
    let rows: Vec<&[u8]> = GARDEN.lines().map(str::as_bytes).collect();
    let plant = |(x, y): Cell| rows.get(y as usize).and_then(|row| row.get(x as usize));
    let (mut seen, mut regions) = (BTreeSet::new(), Vec::new());
    for seed in (0..rows.len() as i32).flat_map(|y| (0..rows[0].len() as i32).map(move |x| (x, y)))
    {
        let (mut open, mut area, mut perimeter) = (vec![seed], 0, 0);
        while let Some((x, y)) = open.pop() {
            if seen.insert((x, y)) {
                let around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
                let (same, other): (Vec<Cell>, _) =
                    around.iter().partition(|&&it| plant(it) == plant(seed));
                (area, perimeter) = (area + 1, perimeter + other.len());
                open.extend(same);
            }
        }
        regions.extend((area > 0).then_some((area, perimeter)));
    }
    regions.into_iter().rev().collect()
}

const PRICES: [fn(usize, usize) -> String; 3] = [
    |area, fence| format!("A region with price {area} * {fence} = {}.\n", area * fence),
    |area, fence| format!("X {area} {fence} {}\n", area * fence),
    |area, fence| format!("{}\n", area * fence),
];

#[test]
fn prices_are_read_in_any_order() {
    for style in PRICES {
        let print = |regions: &[(usize, usize)]| {
            let total: usize = regions.iter().map(|it| it.0 * it.1).sum();
            regions.iter().map(|it| style(it.0, it.1)).collect::<String>() + &format!("{total}\n")
        };
        let mut regions = regions();
        assert!(
            agreement(GARDEN, &print(&regions)).headline.starts_with("No difference in part 1")
        );
        let (area, fence) = regions.pop().unwrap();
        regions.push((area, fence + 101));
        let (right, wrong) = (area * fence, area * (fence + 101));
        assert_eq!(
            difference(GARDEN, &print(&regions)).message,
            format!(
                "1 missing region: {right} at 11,0. 1 extra region: {wrong}. Cells are x,y from 0."
            )
        );
    }
}

#[test]
fn lines_that_end_in_something_else_are_refused() {
    let trace: String =
        regions().iter().map(|(area, fence)| format!("area {area} fence {fence}\n")).collect();
    assert!(refusal(GARDEN, &trace).contains("nothing in it fits"));
}
