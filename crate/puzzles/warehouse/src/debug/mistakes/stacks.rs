//! Faulty pushes where containers are a list of positions. Nothing is ever overwritten, so a
//! container can end up on a wall or on another container, which no [`Board`] can hold.

use crate::board::{BOX, Board, LEFT_HALF, Move, WALL, worth};
use gridyard_debug::mistakes::{FaultyAnswer, Miss};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slide {
    /// A container moves once for each path that reaches it.
    OncePerPath,
    /// Walls are looked for only when no container is ahead.
    BoxHidesWall,
}

/// The last score, unless that takes too long.
pub(super) fn score(board: &Board, moves: &[Move], slide: Slide, most_work: usize) -> FaultyAnswer {
    if board.tiles.contains(&BOX) {
        return Err(Miss::NoAnswer);
    }
    // How many containers have their left half in each cell.
    let mut stacks: Vec<u32> =
        board.tiles.iter().map(|&tile| u32::from(tile == LEFT_HALF)).collect();
    let mut paths = vec![0u32; stacks.len()];
    let (mut robot, mut queue, mut work) = (board.robot, Vec::new(), 0);
    let is_inside = |cell: usize| board.tiles.index(board.tiles.point(cell)).is_some();
    for &step in moves {
        let delta = board.tiles.delta(step);
        let covering =
            |cell: usize| [cell, cell.saturating_sub(1)].into_iter().find(|&it| stacks[it] > 0);
        let ahead = robot.wrapping_add(delta);
        let mut is_blocked = board.tiles[ahead] == WALL;
        queue.extend(covering(ahead).filter(|_| !is_blocked));
        queue.iter().for_each(|&first| paths[first] = 1);
        let mut next = 0;
        while let Some(&left) = queue.get(next).filter(|_| !is_blocked) {
            let fronts = match step.offset().0 {
                0 => [left, left + 1],
                across => [left + usize::from(across > 0); 2],
            };
            let fronts = fronts.map(|cell| cell.wrapping_add(delta));
            let [first, second] = fronts.map(|cell| covering(cell).filter(|&it| it != left));
            is_blocked = fronts.iter().any(|&cell| board.tiles[cell] == WALL)
                && (slide == Slide::OncePerPath || first.or(second).is_none());
            for met in [first, second.filter(|_| second != first)].into_iter().flatten() {
                if paths[met] == 0 {
                    queue.push(met);
                }
                paths[met] = paths[met].saturating_add(paths[left]);
            }
            next += 1;
        }
        work += queue.len();
        while let Some(mut left) = queue.pop() {
            let count = std::mem::take(&mut paths[left]);
            let distance = if slide == Slide::OncePerPath { count } else { 1 };
            stacks[left] -= 1;
            for _ in 0..if is_blocked { 0 } else { distance } {
                let to = left.wrapping_add(delta);
                if !is_inside(to) || !is_inside(to + 1) {
                    break;
                }
                (left, work) = (to, work + 1);
            }
            stacks[left] += 1;
        }
        robot = if is_blocked { robot } else { ahead };
        if work > most_work {
            return Err(Miss::TooSlow);
        }
    }
    let value = |cell| worth(LEFT_HALF, board.tiles.point(cell)).unwrap_or(0) as u64;
    let filled = stacks.iter().enumerate().filter(|(_, count)| **count > 0);
    Ok(filled.map(|(cell, &count)| u64::from(count) * value(cell)).sum::<u64>().into())
}
