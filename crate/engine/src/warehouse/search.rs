//! Par, by breadth-first search over whole boards.

use super::board::is_load;
use super::{Board, Move};
use crate::geometry::Point;
use crate::search::{Effort, Search};
use std::collections::{BTreeSet, VecDeque};

pub(super) fn fewest_moves(start: &Board, targets: &[Point], effort: &mut Effort) -> Search<Move> {
    let targets: Vec<usize> = targets.iter().filter_map(|&target| start.index(target)).collect();
    let mut seen = BTreeSet::from([start.to_text()]);
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    while let Some((board, moves)) = queue.pop_front() {
        if targets.iter().all(|&target| is_load(board.tiles[target])) {
            return Search::Solved(moves);
        }
        for step in Move::ALL {
            let mut next = board.clone();
            next.step(step);
            if seen.insert(next.to_text()) {
                if !effort.affords(seen.len()) {
                    return Search::GaveUp(seen.len());
                }
                queue.push_back((next, [moves.as_slice(), &[step]].concat()));
            }
        }
    }
    Search::Impossible("no sequence of moves covers every target.".into())
}
