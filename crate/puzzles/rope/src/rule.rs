//! The head moves one cell at a time, and each knot is pulled after the one before it.

use gridyard_kit::{Answer, Facing, List, Point, Record, Story};
use std::collections::HashSet;

/// In the order of [`Facing::ALL`].
pub(crate) const WAYS: &str = "URDL";
pub(crate) const START: Point = Point { x: 0, y: 0 };

pub struct Rope;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    /// A pulled knot takes the cell that the one before it has left.
    TakesOldPlace,
    /// A pulled knot lines up behind the one before it: in its row where there is a choice, or not.
    LinesUp {
        prefers_row: bool,
    },
    /// A knot is pulled as soon as the two no longer share a side.
    CornersDoNotTouch,
    /// The head makes a whole move before any knot follows.
    HeadRunsAhead,
    /// The tail's cell is noted only at the end of a move.
    NotedPerMove,
    FirstDigitOnly,
    LastDigitOnly,
    StartNotCounted,
    Knots(usize),
}

pub(crate) fn way_and_count([way, count, ..]: Record) -> (Facing, i32) {
    (Facing::ALL[way as usize], count)
}

/// Each step of the head: the cell that it leaves, and the way.
pub(crate) fn head_steps(moves: &[Record]) -> impl Iterator<Item = (Point, Facing)> {
    let ways = moves.iter().map(|&it| way_and_count(it));
    let ways = ways.flat_map(|(way, count)| std::iter::repeat_n(way, count as usize));
    ways.scan(START, |head, way| Some((std::mem::replace(head, way.advance(*head, 1)), way)))
}

pub(crate) fn run(moves: &List, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
    let length = match (switch, part) {
        (_, 1) => 2,
        (Some(Switch::Knots(length)), _) => length,
        _ => 10,
    };
    let (mut knots, mut visited) = (vec![START; length], HashSet::new());
    let mut visit = |cell: Point, story: &mut Story| {
        let is_new = visited.insert(cell);
        if is_new {
            story.count(&[cell], 1);
            story.put(cell, b'#');
        }
        is_new
    };
    head_steps(&moves.0).for_each(|(cell, way)| story.mark_side(cell, way));
    if switch != Some(Switch::StartNotCounted) {
        visit(START, story);
    }
    show(&knots, story);
    story.end_frame(b' ', move || format!("All {length} knots start at 0,0."));

    for (&record, line) in moves.0.iter().zip(1..) {
        let (way, count) = way_and_count(record);
        let count = match switch {
            Some(Switch::FirstDigitOnly) => count / 10i32.pow(count.checked_ilog10().unwrap_or(0)),
            Some(Switch::LastDigitOnly) => count % 10,
            _ => count,
        };
        if switch == Some(Switch::HeadRunsAhead) {
            knots[0] = way.advance(knots[0], count);
            for knot in 1..length {
                while let Some(cell) = pulled(knots[knot], knots[knot - 1], START, None) {
                    knots[knot] = cell;
                    (knot == length - 1).then(|| visit(cell, story));
                }
            }
            continue;
        }
        for step in 1..=count {
            let (tail, moved) = (knots[length - 1], pull(&mut knots, way, switch));
            let is_noted = match switch {
                Some(Switch::NotedPerMove) => step == count,
                _ => knots[length - 1] != tail,
            };
            let (tail, is_new) = (knots[length - 1], is_noted && visit(knots[length - 1], story));
            show(&knots, story);
            story.end_frame(way.direction().byte(), move || {
                let way = way.direction().name();
                let result = outcome(length, moved, tail, is_new);
                format!("Line {line}: {way}, {step} of {count}. {result}")
            });
        }
    }
    Ok(story.total().into())
}

/// Moves the head one cell, and returns how many knots moved.
fn pull(knots: &mut [Point], way: Facing, switch: Option<Switch>) -> usize {
    let mut left = knots[0];
    knots[0] = way.advance(left, 1);
    for knot in 1..knots.len() {
        let Some(cell) = pulled(knots[knot], knots[knot - 1], left, switch) else { return knot };
        left = std::mem::replace(&mut knots[knot], cell);
    }
    knots.len()
}

/// Where a knot goes, unless it still touches its `leader`, which has just `left` a cell.
fn pulled(knot: Point, leader: Point, left: Point, switch: Option<Switch>) -> Option<Point> {
    let (across, down) = (leader.x - knot.x, leader.y - knot.y);
    let distance = match switch {
        Some(Switch::CornersDoNotTouch) => across.abs() + down.abs(),
        _ => across.abs().max(down.abs()),
    };
    (distance > 1).then(|| match switch {
        Some(Switch::TakesOldPlace) => left,
        Some(Switch::LinesUp { prefers_row })
            if across.abs() + i32::from(prefers_row) > down.abs() =>
        {
            Point { x: leader.x - across.signum(), ..leader }
        }
        Some(Switch::LinesUp { .. }) => Point { y: leader.y - down.signum(), ..leader },
        _ => Point { x: knot.x + across.signum(), y: knot.y + down.signum() },
    })
}

fn show(knots: &[Point], story: &mut Story) {
    for (knot, &cell) in knots.iter().enumerate() {
        let sign = match knot {
            0 => b'H',
            _ if knot == knots.len() - 1 => b'T',
            _ => b'0' + knot as u8,
        };
        story.figure(cell, sign);
    }
}

fn outcome(length: usize, moved: usize, Point { x, y }: Point, is_new: bool) -> String {
    match length - moved {
        0 if is_new => format!("The tail is pulled to {x},{y}, which is new."),
        0 => format!("The tail is pulled to {x},{y} again."),
        1 => "The tail still touches, so it stays.".into(),
        _ => format!("Knot {moved} still touches, so the rest stay."),
    }
}
