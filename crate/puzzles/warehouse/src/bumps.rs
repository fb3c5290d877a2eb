//! Remembers long pushes that were blocked, so that a replay need not try them again.
//!
//! A blocked push stays blocked until one of its loads moves. Then all of them are forgotten.

use crate::board::{Board, Move, Outcome};

/// A push of fewer cells is cheaper to repeat than to remember.
const LONG: usize = 8;
/// On a cell whose load is part of a blocked push.
const HELD: u8 = 1 << 4;

#[derive(Default)]
pub(crate) struct Bumps {
    /// For each cell, [`HELD`] and a bit for each move that is blocked from there. Empty until needed.
    marks: Vec<u8>,
    marked: Vec<u32>,
}

/// A checkpoint starts afresh, to stay small.
impl Clone for Bumps {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Bumps {
    pub(crate) fn is_blocked(&self, board: &Board, step: Move) -> bool {
        self.marks.get(board.robot).is_some_and(|marks| marks & bit(step) > 0)
    }

    /// Call after every step of the board.
    pub(crate) fn note(&mut self, board: &Board, step: Move, outcome: Outcome) {
        let is_held = |cell: usize| self.marks.get(cell).is_some_and(|marks| marks & HELD > 0);
        match outcome {
            Outcome::Pushed if board.involved().any(is_held) => {
                self.marked.drain(..).for_each(|cell| self.marks[cell as usize] = 0);
            }
            Outcome::Blocked { .. } if board.involved().size_hint().0 >= LONG => {
                self.marks.resize(board.tiles.len(), 0);
                self.mark(board.robot, bit(step));
                board.involved().for_each(|cell| self.mark(cell, HELD));
            }
            _ => {}
        }
    }

    fn mark(&mut self, cell: usize, mark: u8) {
        if self.marks[cell] == 0 {
            self.marked.push(cell as u32);
        }
        self.marks[cell] |= mark;
    }
}

fn bit(step: Move) -> u8 {
    1 << Move::ALL.iter().take_while(|&&it| it != step).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::long_chains::{crowded, repetitive};

    #[test]
    fn a_remembered_bump_is_still_blocked() {
        let mut remembered = 0;
        for seed in 0..1_500 {
            let rng = &mut gridyard_core::random::Rng::with_seed(seed);
            let mut board = crowded(rng, [&["O"][..], &["[]", "O"]][seed as usize % 2]);
            let mut bumps = Bumps::default();
            for step in repetitive(rng) {
                let is_known = bumps.is_blocked(&board, step);
                let outcome = board.step(step);
                assert!(!is_known || matches!(outcome, Outcome::Blocked { .. }), "seed {seed}");
                bumps.note(&board, step, outcome);
                remembered += usize::from(is_known);
            }
        }
        assert!(remembered > 1_000);
    }
}
