//! The moves behind a tap or a drag: a walk to a cell, or pushing one load to a place.

use crate::board::{BOX, Board, FLOOR, Move, Outcome, RIGHT_HALF, is_load};
use gridyard_core::geometry::Point;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

/// A drag is planned on the page's own thread, so its search stops at this many positions.
const MOST_POSITIONS: usize = 400_000;

pub(super) fn walk(board: &Board, goal: usize) -> Option<Vec<Move>> {
    // Flooding from the goal leaves each cell with its next move, so no reversal is needed.
    let mut onward: Vec<Option<Move>> = vec![None; board.tiles.len()];
    let mut queue = VecDeque::from_iter((board.tiles[goal] == FLOOR).then_some(goal));
    loop {
        let cell = queue.pop_front()?;
        if cell == board.robot {
            break;
        }
        for step in Move::ALL {
            let before = cell.wrapping_sub(board.tiles.delta(step));
            if board.tiles[before] == FLOOR && before != goal && onward[before].is_none() {
                onward[before] = Some(step);
                queue.push_back(before);
            }
        }
    }
    let mut cell = board.robot;
    let follow = || onward[cell].inspect(|&step| cell = cell.wrapping_add(board.tiles.delta(step)));
    Some(std::iter::from_fn(follow).collect())
}

/// Each push is made from its cell, after the shortest walk there.
pub(super) fn with_walks(start: &Board, pushes: impl Iterator<Item = (usize, Move)>) -> Vec<Move> {
    let (mut board, mut moves) = (start.clone(), Vec::new());
    for (from, step) in pushes {
        moves.extend(walk(&board, from).expect("a search walked there"));
        moves.push(step);
        board.robot = from;
        board.step(step);
    }
    moves
}

/// Moves that bring the load at `from` to where its `from` cell is `to`.
///
/// They are the fewest that leave every other load alone. Where there are none, they are one
/// straight push, which may take other loads along.
pub(super) fn deliver(board: &Board, from: Point, to: Point) -> Option<Vec<Move>> {
    let (grip, goal) = (board.tiles.index(from)?, board.tiles.index(to)?);
    let tile = Some(board.tiles[grip]).filter(|&tile| is_load(tile))?;
    let offset = usize::from(tile == RIGHT_HALF);
    let load = Load { left: grip - offset, width: if tile == BOX { 1 } else { 2 } };
    push_alone(board, load, goal - offset).or_else(|| push_straight(board, load, from, to))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Load {
    left: usize,
    width: usize,
}

impl Load {
    fn cells(self) -> std::ops::Range<usize> {
        self.left..self.left + self.width
    }
}

/// Breadth-first search over where the load and the robot are, with all else standing still.
fn push_alone(board: &Board, first: Load, goal: usize) -> Option<Vec<Move>> {
    let is_free = |cell: usize| board.tiles[cell] == FLOOR || first.cells().contains(&cell);
    let start = (first, board.robot);
    let mut came_from = HashMap::from([(start, None)]);
    let mut queue = VecDeque::from([start]);
    let mut end = loop {
        let (load, robot) = queue.pop_front().filter(|_| came_from.len() < MOST_POSITIONS)?;
        if load.left == goal {
            break (load, robot);
        }
        for step in Move::ALL {
            let delta = board.tiles.delta(step);
            let ahead = robot.wrapping_add(delta);
            let shift = if load.cells().contains(&ahead) { delta } else { 0 };
            let moved = Load { left: load.left.wrapping_add(shift), ..load };
            if is_free(ahead)
                && moved.cells().all(is_free)
                && let Entry::Vacant(entry) = came_from.entry((moved, ahead))
            {
                entry.insert(Some(((load, robot), step)));
                queue.push_back((moved, ahead));
            }
        }
    };
    let mut moves = Vec::new();
    while let Some((before, step)) = came_from[&end] {
        moves.push(step);
        end = before;
    }
    moves.reverse();
    Some(moves)
}

fn push_straight(board: &Board, load: Load, from: Point, to: Point) -> Option<Vec<Move>> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let heading = Point { x: across.signum(), y: down.signum() };
    let step = Move::ALL.into_iter().find(|step| step.heading() == heading)?;
    let pushes = (across + down).unsigned_abs() as usize;
    let push_from = |behind: usize| {
        let mut moves = walk(board, behind)?;
        let mut board = board.clone();
        board.robot = behind;
        moves.extend(std::iter::repeat_n(step, pushes));
        (0..pushes).all(|_| board.step(step) == Outcome::Pushed).then_some(moves)
    };
    let behind = load.cells().map(|cell| cell.wrapping_sub(board.tiles.delta(step)));
    behind.filter_map(push_from).min_by_key(Vec::len)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board_of(map: &str) -> Board {
        Board::from_rows(&map.split(' ').collect::<Vec<_>>())
    }

    fn signs(map: &str, from: (i32, i32), to: (i32, i32)) -> Option<String> {
        let [from, to] = [from, to].map(|(x, y)| Point { x, y });
        Some(deliver(&board_of(map), from, to)?.iter().map(|step| step.sign()).collect())
    }

    #[test]
    fn a_chain_is_pushed_only_in_a_straight_line() {
        assert_eq!(signs("@OO..", (1, 0), (3, 0)).as_deref(), Some(">>"));
        assert_eq!(signs("@OO..", (1, 0), (4, 0)), None);
        assert_eq!(signs("... .O# []. .@.", (0, 2), (0, 1)).as_deref(), Some("^"));
    }

    #[test]
    fn only_a_load_is_delivered_and_only_inside_the_map() {
        assert_eq!(signs("@.O.", (1, 0), (3, 0)), None);
        assert_eq!(signs("@.O.", (2, 0), (4, 0)), None);
        assert_eq!(signs("@.[].", (3, 0), (0, 0)), None);
    }

    /// The fewest moves to each place of the only container, by the real rules on whole boards.
    fn distances(start: &Board) -> HashMap<usize, usize> {
        let others = |board: &Board| board.tiles.iter().map(|&it| it == BOX).collect::<Vec<_>>();
        let mut seen = std::collections::HashSet::from([start.to_text()]);
        let mut queue = VecDeque::from([(start.clone(), 0)]);
        let mut fewest = HashMap::new();
        while let Some((board, moves)) = queue.pop_front() {
            let right = board.tiles.iter().position(|&tile| tile == RIGHT_HALF).unwrap();
            fewest.entry(right).or_insert(moves);
            for step in Move::ALL {
                let mut next = board.clone();
                next.step(step);
                if others(&next) == others(start) && seen.insert(next.to_text()) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        fewest
    }

    #[test]
    fn a_load_gets_wherever_the_rules_let_it_alone_in_the_fewest_moves() {
        let start = board_of("....... ..[].#. .#..... ...O..@ .......");
        let fewest = distances(&start);
        assert!(fewest.len() > 10);
        for (cell, count) in fewest {
            let moves = deliver(&start, Point { x: 3, y: 1 }, start.tiles.point(cell)).unwrap();
            let mut board = start.clone();
            for &step in &moves {
                board.step(step);
            }
            assert_eq!((board.tiles[cell], moves.len()), (RIGHT_HALF, count));
        }
    }
}
