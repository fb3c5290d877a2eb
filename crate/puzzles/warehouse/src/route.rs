//! The shortest walk over bare floor, for a tap on a cell.

use crate::board::Board;
use crate::board::FLOOR;
use crate::board::Move;
use std::collections::VecDeque;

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
