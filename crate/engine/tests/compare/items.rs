//! Days with no code of their own for traces: one with no map, and one with no board that moves.

use super::{agreement, compare, compare_part, difference, refusal};
use gridyard_engine::{Input, Kind};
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

#[test]
fn a_right_rope_printed_after_each_line_is_not_blamed() {
    let (steps, mut step) = (rope(10, false), 0);
    let after = |line: &str| {
        step += line[2..].parse::<usize>().unwrap();
        format!("{:?}\n", steps[step - 1])
    };
    let trace: String = MOVES.lines().map(after).collect();
    let trace = format!("{trace}Part 2: {}\n", visited(&steps).len());
    for part in [None, Some(1), Some(2)] {
        assert!(!compare_part(MOVES, &trace, part).is_ok_and(|it| it.first_difference.is_some()));
    }
}

#[test]
fn a_right_first_knot_does_not_pass_a_wrong_tail() {
    let right = rope(10, false);
    let mut faulty = right.clone();
    // Each later knot takes the cell that the one before it has left.
    for step in 1..faulty.len() {
        for knot in 2..10 {
            let (ahead, own) = (faulty[step][knot - 1], faulty[step - 1][knot]);
            let is_pulled = (ahead.0 - own.0).abs().max((ahead.1 - own.1).abs()) > 1;
            faulty[step][knot] = if is_pulled { faulty[step - 1][knot - 1] } else { own };
        }
    }
    let first = 1 + (0..right.len()).find(|&step| right[step][9] != faulty[step][9]).unwrap();
    for (style, part) in [(0, None), (4, None), (4, Some(2))] {
        let found = compare_part(MOVES, &ROPES[style](&faulty), part).unwrap();
        assert_eq!((found.part, found.first_difference.unwrap().r#move), (2, first));
    }
    let found = compare_part(MOVES, &ROPES[4](&faulty), Some(1)).unwrap();
    assert!(found.headline.starts_with("No difference in part 1"), "{}", found.headline);
}

#[test]
fn a_tail_that_is_wrong_from_its_first_move_is_placed() {
    let moves = "R 1\nU 6\nR 9\nD 8\nL 7\n";
    let (mut head, mut tail, mut trace): (Cell, Cell, _) = ((0, 0), (0, 0), String::new());
    for ((x, y), count) in [((1, 0), 1), ((0, 1), 6), ((1, 0), 9), ((0, -1), 8), ((-1, 0), 7)] {
        for step in 0..count {
            head = (head.0 + x, head.1 + y);
            // It cuts each corner a step late.
            if step > 1 {
                tail = (head.0 - x, head.1 - y);
            }
            trace += &format!("{tail:?}\n");
        }
    }
    assert_eq!(difference(moves, &trace).r#move, 3);
}

#[test]
fn a_scrap_of_a_trace_does_not_pass_a_part_whose_tail_never_moves() {
    let moves = "R 4\nU 3\n";
    for trace in
        ["{(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)}\n", "....H\n...T.\n.....\ns....\n"]
    {
        for part in [None, Some(1), Some(2)] {
            match compare_part(moves, trace, part) {
                Ok(found) => assert!(found.first_difference.is_some(), "{}", found.headline),
                Err(error) => assert!(!error.message.contains("it shows part 2"), "{error}"),
            }
        }
    }
}

#[test]
fn a_wrong_list_that_fits_neither_part_needs_its_part_named() {
    // The prices are 12, 4, 24, 50, 4 in part 1, and 8, 4, 12, 30, 4 in part 2.
    let (garden, prices) = ("AAB\nCCC\nDDD\nDDE\n", "A 8\nB 4\nC 21\nD 35\nE 3\n");
    let judge = |ending: &str, part| {
        let input = Input { text: garden, puzzle: Some(Kind::Garden) };
        let mut comparer = input.comparer(part).unwrap();
        comparer.feed(format!("{prices}{ending}\n").as_bytes()).unwrap();
        comparer.finish().map(|it| (it.part, it.first_difference.is_some()))
    };
    assert!(judge("71", None).unwrap_err().message.contains("neither part"));
    assert_eq!(judge("Part 1: 71", None).unwrap(), (1, true));
    for part in [1, 2] {
        assert_eq!(judge("71", Some(part)).unwrap(), (part, true));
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

#[test]
fn scores_that_are_all_wrong_are_named_if_they_add_up_to_the_answer() {
    let (warehouse, scores) = ("#####\n#@O.#\n#.O.#\n#####\n\n>\n", "box 301\nbox 202\n");
    let swapped = difference(warehouse, &format!("{scores}Part 1: 503\n")).mismatch.message;
    assert!(swapped.starts_with("1 missing box: 103 at 3,1. 1 extra box: 301."), "{swapped}");
    let all_wrong = difference(warehouse, "box 205\nbox 303\nPart 1: 508\n").mismatch.message;
    assert!(all_wrong.starts_with("2 missing boxes: 103 at 3,1; 202 at 2,2."), "{all_wrong}");
    assert!(refusal(warehouse, "box 205\nbox 303\n").contains("nothing in it fits"));
}
