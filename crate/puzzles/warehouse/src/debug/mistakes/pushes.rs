//! Pushes that find the right loads, and then move them wrongly. On a grid of characters a wrong
//! write destroys what was there.

use crate::board::{BOX, Board, FLOOR, Finding, LEFT_HALF, QUEUED, RIGHT_HALF, Rule, WALL};
use crate::board::{is_load, other_half};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Half {
    Left,
    Right,
    Touched,
    Untouched,
}

/// When a recursive push gives up on the loads ahead.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stop {
    /// At a wall ahead of either half, before any is pushed, or at the first that is blocked.
    AtWalls,
    AtFirstBlocked,
    Never,
}

/// Moves each load as soon as the way ahead of it is clear, starting with its `first` half. It
/// recurses once a row, but a blocked load is tried again by each path to it, so work is counted.
pub(super) fn recursively(
    board: &mut Board,
    (cell, delta): (usize, usize),
    manner @ (first, stop): (Half, Stop),
    work_left: &mut usize,
) -> bool {
    let tile = board.tiles[cell];
    if !is_load(tile) || *work_left == 0 {
        return tile == FLOOR;
    }
    *work_left -= 1;
    let other = if tile == BOX { cell } else { other_half(cell, tile) };
    let halves = match first {
        Half::Left => [cell.min(other), cell.max(other)],
        Half::Right => [cell.max(other), cell.min(other)],
        Half::Touched => [cell, other],
        Half::Untouched => [other, cell],
    };
    let ahead = halves.map(|half| half.wrapping_add(delta));
    let is_one_load = tile == BOX || board.tiles[ahead[0]] == board.tiles[halves[0]];
    let is_walled = stop == Stop::AtWalls && ahead.iter().any(|&it| board.tiles[it] == WALL);
    let mut push = |&cell: &usize| recursively(board, (cell, delta), manner, work_left);
    !is_walled
        && ahead[..2 - usize::from(is_one_load)].iter().all(|it| push(it) || stop == Stop::Never)
        && board.push(cell, delta, Rule::Classic).is_ok()
}

/// A container that two paths reach is copied forward twice, the second time as floor, and so is
/// all that it pushes. The push is up or down, and its loads are queued.
pub(super) fn erase_doubled(board: &mut Board, delta: usize) {
    for left in board.involved().collect::<Vec<_>>() {
        let behind = [left, left + 1].map(|cell| board.tiles[cell.wrapping_sub(delta)] ^ QUEUED);
        let is_doubled = behind == [RIGHT_HALF, LEFT_HALF] || behind.contains(&FLOOR);
        if is_doubled && board.tiles[left] == LEFT_HALF | QUEUED {
            board.tiles[left..left + 2].fill(FLOOR | QUEUED);
        }
    }
}

/// The order in which cells are moved one by one, unless it is reversed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// The reverse of this is right.
    AsQueueFinds,
    /// The reverse of this fails only where two paths meet.
    AsStackFinds,
    ByRow,
    ByColumn,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Write {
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

pub(super) fn one_by_one(
    board: &mut Board,
    (first, delta): (usize, usize),
    (order, is_reversed): (Order, bool),
    write: Write,
) -> Result<(), usize> {
    let finding =
        if order == Order::AsStackFinds { Finding::WithStack } else { Finding::AmongStrays };
    let found = board.queue_loads(first, delta, Rule::Chains, Some(finding));
    board.shift_queue(0);
    found?;
    let cells = (write == Write::CopyWithRobot).then_some(board.robot).into_iter();
    let mut cells: Vec<_> = cells.chain(board.involved()).map(|it| (it, board.tiles[it])).collect();
    match order {
        Order::AsQueueFinds | Order::AsStackFinds => {}
        Order::ByRow => cells.sort_unstable(),
        Order::ByColumn => cells.sort_unstable_by_key(|&(it, _)| (board.tiles.point(it).x, it)),
    }
    if is_reversed {
        cells.reverse();
    }
    shift(&mut board.tiles, &cells, delta, write);
    board.tiles[first] = FLOOR;
    Ok(())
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
