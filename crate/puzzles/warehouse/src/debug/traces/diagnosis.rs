//! What went wrong in one move, told from the board before it, the right result and theirs.

use super::lineup::{Shown, Sighting};
use super::run::{Facet, Run};
use super::verdict::Slip;
use crate::board::{BOX, FLOOR, LEFT_HALF, Outcome, RIGHT_HALF, ROBOT, WALL, is_load};
use gridyard_core::geometry::Point;
use gridyard_core::words::grouped;
use gridyard_debug::compare::{Mismatch, cell_at, count, differing, draw};

/// How much a sighting looks like a faulty try at one move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Likeness {
    Far,
    Near,
    /// Near, and the robot went the way of the move.
    Heading,
}

pub(super) fn likeness(run: &Run, step: usize, sighting: &Sighting) -> Likeness {
    let mut board = run.board_at(step - 1);
    let (before, score) = (run.cells(&board), board.score());
    board.step(run.moves[step - 1]);
    let involved = board.involved().count();
    let is_small = match &sighting.shown {
        Shown::Cells(cells) => differing(&before, cells, run.width).len() <= 6 + 2 * involved,
        Shown::Score(got) => got.abs_diff(score) <= 200 * involved as u64,
        Shown::Position { .. } => true,
    };
    match robot_shift(run, step - 1, sighting) {
        _ if !is_small => Likeness::Far,
        Some((x, y)) if x.abs() + y.abs() > 2 => Likeness::Far,
        Some(shift) if shift == run.moves[step - 1].offset() => Likeness::Heading,
        _ => Likeness::Near,
    }
}

/// The last right step and the wrong one, where the blocked moves after `agreed` were left out.
/// One of those is to blame if the robot went its way, or if what it pushed against has moved.
pub(super) fn blame(run: &Run, agreed: usize, step: usize, sighting: &Sighting) -> (usize, usize) {
    let Some(shift) = robot_shift(run, agreed, sighting) else { return (agreed, step) };
    let (mut board, expected) = (run.board_at(agreed), run.cells(&run.board_at(step)));
    let mut tried = Vec::new();
    let is_guilty = |&skipped: &usize| {
        let way = run.moves[skipped - 1];
        if tried.contains(&way) {
            return false;
        }
        tried.push(way);
        board.step(way);
        let is_disturbed = |index: usize| {
            let place = run.place(board.tiles.point(index));
            matches!(&sighting.shown, Shown::Cells(got)
                if got[place] != board.tiles[index] && got[place] != expected[place])
        };
        way.offset() == shift || board.involved().any(is_disturbed)
    };
    let step = (agreed + 1..step).find(is_guilty).unwrap_or(step);
    (step - 1, step)
}

/// How far the printed robot is from where it stood after `step`, if the sighting has one.
fn robot_shift(run: &Run, step: usize, sighting: &Sighting) -> Option<(isize, isize)> {
    let from = cell_at(run.shows(Facet::Position, step) as usize, run.width);
    let to = robot_of(sighting, run)?;
    Some(((to.x - from.x) as isize, (to.y - from.y) as isize))
}

fn robot_of(sighting: &Sighting, run: &Run) -> Option<Point> {
    match &sighting.shown {
        Shown::Cells(cells) => Some(cell_at(memchr::memchr(ROBOT, cells)?, run.width)),
        Shown::Position { x, y } => {
            Some(Point { x: *x.min(&(1 << 20)) as i32, y: *y.min(&(1 << 20)) as i32 })
        }
        Shown::Score(_) => None,
    }
}

pub(super) fn mismatch(run: &Run, slip: &Slip) -> Mismatch {
    let Slip { last_agreed, step, ref sighting } = *slip;
    let before = run.cells(&run.board_at(last_agreed));
    let mut board = run.board_at(step - 1);
    let outcome = board.step(run.moves[step - 1]);
    let expected = run.cells(&board);
    let is_one_move = last_agreed + 1 == step;
    let blocker = match outcome {
        Outcome::Blocked { wall } if is_one_move => Some(board.tiles.point(wall)),
        _ => None,
    };
    let misplaced = |Point { x, y }| {
        let right = board.robot();
        format!("the robot is at {x},{y} instead of {},{}", right.x, right.y)
    };

    let (mut got, mut cells) = (None, Vec::new());
    let robot = robot_of(sighting, run).filter(|&robot| robot != board.robot());
    let harm = match &sighting.shown {
        Shown::Cells(printed) => {
            let visible = |cells: &[u8]| -> Vec<u8> {
                let is_hidden = |cell| cell == ROBOT && sighting.facet != Facet::Board;
                cells.iter().map(|&cell| if is_hidden(cell) { FLOOR } else { cell }).collect()
            };
            let expected = visible(&expected);
            cells = differing(&expected, printed, run.width);
            got = Some(draw(printed, run.width));
            let loads_differ = expected
                .iter()
                .zip(&**printed)
                .any(|(&right, &theirs)| right != theirs && (is_load(right) || is_load(theirs)));
            damage(&expected, printed, run.width).unwrap_or_else(|| match robot {
                _ if blocker.is_some() => "something moved".into(),
                _ if is_one_move && visible(&before) == **printed => {
                    "nothing moved, although the way is clear".into()
                }
                Some(robot) if !loads_differ => misplaced(robot),
                _ if is_one_move => {
                    "the wrong boxes moved, or the right ones not by one cell".into()
                }
                _ => "boxes are in the wrong places".into(),
            })
        }
        Shown::Position { .. } => {
            cells.push(board.robot());
            cells.extend(robot.filter(|&robot| board.tiles.bounds().contains(robot)));
            robot.map(misplaced).unwrap_or_default()
        }
        Shown::Score(score) => format!("the score is {score} instead of {}", board.score()),
    };

    let (number, way) = (grouped(step), run.moves[step - 1].name());
    let message = match blocker {
        Some(Point { x, y }) => {
            format!("Move {number} ({way}) is blocked by the wall at {x},{y}, but {harm}.")
        }
        None if is_one_move => format!("After move {number} ({way}), {harm}."),
        None => format!("Somewhere in moves {} to {number}, {harm}.", grouped(last_agreed + 1)),
    };
    Mismatch {
        step,
        last_agreed,
        message,
        before: Some(draw(&before, run.width)),
        expected: Some(draw(&expected, run.width)),
        got,
        focus: Some(cells.first().copied().unwrap_or(board.robot())),
        cells,
        position: step,
        branch: None,
    }
}

/// What no legal move could do to a board.
fn damage(expected: &[u8], got: &[u8], width: usize) -> Option<String> {
    let first = |is_it: &dyn Fn(usize) -> bool, what: &str| {
        let Point { x, y } = cell_at((0..got.len()).find(|&index| is_it(index))?, width);
        Some(format!("{what} at {x},{y}"))
    };
    let is_split = |index: usize| match got[index] {
        LEFT_HALF => got.get(index + 1) != Some(&RIGHT_HALF),
        RIGHT_HALF => got.get(index.wrapping_sub(1)) != Some(&LEFT_HALF),
        _ => false,
    };
    let miscounted = || {
        let things = [(BOX, "a box"), (LEFT_HALF, "a container"), (ROBOT, "the robot")];
        things.into_iter().find_map(|(tile, name)| {
            let (theirs, right) = (count(got, tile), count(expected, tile));
            let fate = if theirs < right { "vanished" } else { "was duplicated" };
            (theirs != right).then(|| format!("{name} {fate}"))
        })
    };
    first(&|index| expected[index] == WALL && got[index] != WALL, "a wall was overwritten")
        .or_else(|| {
            first(&|index| expected[index] != WALL && got[index] == WALL, "a wall appeared")
        })
        .or_else(|| first(&is_split, "a container split"))
        .or_else(miscounted)
}
