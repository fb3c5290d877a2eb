//! What went wrong in one move, told from the board before it, the right result and theirs.

use super::lineup::{Shown, Sighting};
use super::run::{Facet, Run};
use super::verdict::Slip;
use crate::board::{BOX, Board, FLOOR, LEFT_HALF, Move, Outcome, RIGHT_HALF, ROBOT, WALL, is_load};
use gridyard_core::geometry::Point;
use gridyard_core::words::grouped;
use gridyard_debug::compare::{Mismatch, cell_at, count, differing, draw, spanning};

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
/// If the robot went the way of none of the moves, it may have been any of them.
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
    match (agreed + 1..step).find(is_guilty) {
        Some(guilty) => (guilty - 1, guilty),
        None if shift == (0, 0) || shift == run.moves[step - 1].offset() => (step - 1, step),
        None => (agreed, step),
    }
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
        Shown::Position { x, y } => Some(Point { x: *x as i32, y: *y as i32 }),
        Shown::Score(_) => None,
    }
}

pub(super) fn mismatch(run: &Run, slip: &Slip) -> Mismatch {
    let Slip { last_agreed, step, ref sighting } = *slip;
    let earlier = run.board_at(last_agreed);
    let before = run.cells(&earlier);
    let mut board = run.board_at(step.saturating_sub(1));
    let outcome = step.checked_sub(1).map(|index| board.step(run.moves[index]));
    let expected = run.cells(&board);
    let is_one_move = last_agreed + 1 == step;
    let blocker = match outcome {
        Some(Outcome::Blocked { wall }) if is_one_move => Some(board.tiles.point(wall)),
        _ => None,
    };
    let misplaced = |Point { x, y }| {
        let right = board.robot();
        format!("the robot is at {x},{y} instead of {},{}", right.x, right.y)
    };

    let (mut got, mut cells, mut damaged) = (None, Vec::new(), None);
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
            let damage = damage(&expected, printed, run.width);
            damaged = damage.as_ref().and_then(|(_, cell)| *cell);
            damage.map(|(words, _)| words).unwrap_or_else(|| match robot {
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

    let (number, from) = (grouped(step), grouped(last_agreed + 1));
    let way = step.checked_sub(1).map_or("", |index| run.moves[index].name());
    // No first move reaches a cell that is clear of the robot and of all that it could push.
    let is_start = step == 0 || step == 1 && got.is_some() && is_out_of_reach(&cells, &earlier);
    let place = match is_one_move {
        _ if is_start => "in the starting board".into(),
        true => format!("at move {number}"),
        false => format!("in moves {from} to {number}"),
    };
    let message = match blocker {
        _ if step == 0 => format!("The starting board is wrong: {harm}."),
        _ if is_start => {
            let Point { x, y } = cells[0];
            format!(
                "The starting board is wrong: after move 1 it differs in more than a move can change, first at {x},{y}."
            )
        }
        Some(Point { x, y }) => {
            format!("Move {number} ({way}) is blocked by the wall at {x},{y}, but {harm}.")
        }
        None if is_one_move => format!("After move {number} ({way}), {harm}."),
        None => format!("Somewhere in moves {from} to {number}, {harm}."),
    };
    let robots = [Some(board.robot()), is_one_move.then(|| earlier.robot()), robot];
    let named = [blocker, damaged, cells.first().copied()];
    let wanted = robots.into_iter().chain(named).flatten();
    Mismatch {
        step: step.max(1),
        last_agreed,
        place,
        message,
        before: (step > 0).then(|| draw(&before, run.width)),
        expected: Some(draw(&expected, run.width)),
        got,
        focus: spanning(wanted.filter(|&cell| board.tiles.bounds().contains(cell))),
        origin: Point { x: 0, y: 0 },
        cells,
        position: step,
        branch: None,
    }
}

/// Whether some of the cells are too far from the robot, and from every load that it can push in
/// any direction, for even a faulty move to change them.
fn is_out_of_reach(cells: &[Point], board: &Board) -> bool {
    let mut touched = vec![board.robot()];
    for way in Move::ALL {
        let mut tried = board.clone();
        tried.step(way);
        touched.extend(tried.involved().map(|index| tried.tiles.point(index)));
    }
    let is_near = |a: &Point, b: &Point| (a.x - b.x).abs() <= 2 && (a.y - b.y).abs() <= 2;
    cells.iter().any(|cell| !touched.iter().any(|it| is_near(cell, it)))
}

/// What no legal move could do to a board, and the cell that those words name.
fn damage(expected: &[u8], got: &[u8], width: usize) -> Option<(String, Option<Point>)> {
    let first = |is_it: &dyn Fn(usize) -> bool, what: &str| {
        let cell = cell_at((0..got.len()).find(|&index| is_it(index))?, width);
        Some((format!("{what} at {},{}", cell.x, cell.y), Some(cell)))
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
            (theirs != right).then(|| (format!("{name} {fate}"), None))
        })
    };
    first(&|index| expected[index] == WALL && got[index] != WALL, "a wall was overwritten")
        .or_else(|| {
            first(&|index| expected[index] != WALL && got[index] == WALL, "a wall appeared")
        })
        .or_else(|| first(&is_split, "a container split"))
        .or_else(miscounted)
}
