//! Pushes that find the right cells, and then move them one by one in a wrong order.

use super::pushes::work_limit;
use crate::board::{Board, FLOOR, LEFT_HALF, Move, RIGHT_HALF, WALL, is_load};
use gridyard_debug::mistakes::{FaultyAnswer, Miss};

#[derive(Clone, Copy, PartialEq)]
enum Order {
    /// As a queue finds them.
    NearestFirst,
    /// As a stack finds them, backwards. That fails only where two paths meet.
    StackReversed,
    /// Sorted in one way, whatever the move.
    ByRow,
    ByRowReversed,
    ByColumn,
    ByColumnReversed,
}

#[derive(Clone, Copy, PartialEq)]
enum Write {
    /// The cell ahead gets what this cell holds by now, and this cell is cleared.
    Copy,
    /// The cell ahead gets what this cell held before the push, and this cell is cleared.
    Remembered,
    /// The same as `Copy`, with the robot as one more cell of the list.
    CopyWithRobot,
    Swap,
    /// Loads are a set of positions, where one that lands on another is the same entry.
    SetOfPositions,
}

const ORDERS: [Order; 6] = [
    Order::NearestFirst,
    Order::StackReversed,
    Order::ByRow,
    Order::ByRowReversed,
    Order::ByColumn,
    Order::ByColumnReversed,
];
const WRITES: [Write; 5] =
    [Write::Copy, Write::Remembered, Write::CopyWithRobot, Write::Swap, Write::SetOfPositions];
/// Each order and write, in all pushes or only in those up and down.
pub(super) const VARIANTS: usize = 2 * ORDERS.len() * WRITES.len();

/// The last score, unless that takes too long.
pub(super) fn score(mut board: Board, moves: &[Move], variant: usize) -> FaultyAnswer {
    let (order, write) = (ORDERS[variant / 2 % ORDERS.len()], WRITES[variant / 2 / ORDERS.len()]);
    let (mut pushed, mut work) = (Pushed::new(&board), 0);
    for &step in moves {
        let delta = board.tiles.delta(step);
        let is_faulty = variant.is_multiple_of(2) || step.offset().0 == 0;
        let is_free = pushed.find(&board, delta, is_faulty && order == Order::StackReversed);
        let cells = &mut pushed.cells;
        work += cells.len();
        if work > work_limit(moves.len()) {
            return Err(Miss::TooSlow);
        } else if !is_free {
            continue;
        }
        if write == Write::CopyWithRobot {
            cells.insert(0, (board.robot, FLOOR));
        }
        let column = |&(cell, _): &(usize, u8)| (board.tiles.point(cell).x, cell);
        match if is_faulty { order } else { Order::StackReversed } {
            Order::NearestFirst | Order::StackReversed => {}
            Order::ByRow | Order::ByRowReversed => cells.sort_unstable(),
            Order::ByColumn | Order::ByColumnReversed => cells.sort_unstable_by_key(column),
        }
        if !is_faulty || !matches!(order, Order::NearestFirst | Order::ByRow | Order::ByColumn) {
            cells.reverse();
        }
        shift(&mut board.tiles, cells, delta, write);
        board.robot = board.robot.wrapping_add(delta);
        board.tiles[board.robot] = FLOOR;
    }
    Ok(board.score().into())
}

fn shift(tiles: &mut [u8], cells: &[(usize, u8)], delta: usize, write: Write) {
    let is_set = write == Write::SetOfPositions;
    let is_implied = |held: u8| is_set && held == RIGHT_HALF;
    cells.iter().filter(|it| is_implied(it.1)).for_each(|&(cell, _)| tiles[cell] = FLOOR);
    for &(cell, held) in cells.iter().filter(|it| !is_implied(it.1)) {
        let ahead = cell.wrapping_add(delta);
        (tiles[ahead], tiles[cell]) = match write {
            Write::Copy | Write::CopyWithRobot => (tiles[cell], FLOOR),
            Write::Remembered | Write::SetOfPositions => (held, FLOOR),
            Write::Swap => (tiles[cell], tiles[ahead]),
        };
    }
    for ahead in cells.iter().filter(|_| is_set).map(|(cell, _)| cell.wrapping_add(delta)) {
        if tiles[ahead] == LEFT_HALF {
            tiles[ahead + 1] = RIGHT_HALF;
        }
    }
}

/// The cells of one push, in the order found, each with its tile.
struct Pushed {
    cells: Vec<(usize, u8)>,
    is_listed: Vec<bool>,
    waiting: std::collections::VecDeque<usize>,
}

impl Pushed {
    fn new(board: &Board) -> Self {
        let is_listed = vec![false; board.tiles.len()];
        Self { cells: Vec::new(), is_listed, waiting: Default::default() }
    }

    /// Whether the way is free. A half brings the cell beside it, even if its other half is gone.
    fn find(&mut self, board: &Board, delta: usize, uses_stack: bool) -> bool {
        self.cells.drain(..).for_each(|(cell, _)| self.is_listed[cell] = false);
        self.waiting.clear();
        let mut next = Some(board.robot);
        while let Some(cell) = next {
            let ahead = cell.wrapping_add(delta);
            let beside = match board.tiles[ahead] {
                WALL => return false,
                LEFT_HALF => ahead + 1,
                RIGHT_HALF => ahead - 1,
                _ => ahead,
            };
            for met in [ahead, beside].into_iter().filter(|_| is_load(board.tiles[ahead])) {
                let is_movable = board.tiles[met] != WALL && met != board.robot;
                if is_movable && !std::mem::replace(&mut self.is_listed[met], true) {
                    self.cells.push((met, board.tiles[met]));
                    self.waiting.push_back(met);
                }
            }
            next = if uses_stack { self.waiting.pop_back() } else { self.waiting.pop_front() };
        }
        true
    }
}
