//! Where a unit steps.

use super::chessboard::{Place, Squares};
use super::fronts::Fronts;

/// What the searches of one side use again.
pub(super) struct Stepper {
    fronts: Fronts,
    /// Squares from which no enemy was found. Such searches are the longest, and tend to be repeated.
    in_vain: Squares,
}

impl Default for Stepper {
    fn default() -> Self {
        Self { fronts: Fronts::default(), in_vain: Squares::NONE }
    }
}

impl Stepper {
    /// For a unit with no enemy beside it.
    pub(super) fn step(&mut self, from: usize, open: &Squares, enemies: &Squares) -> Option<usize> {
        let (Self { fronts, in_vain }, from) = (self, Place::of(from));
        if !open.has_beside(from) {
            return None;
        } else if in_vain.has_beside(from) {
            if !in_vain.is_sealed(open, enemies) {
                *in_vain = Squares::NONE;
            } else if open.around(from).iter().zip(in_vain.around(from)).all(|(a, b)| a & !b == 0) {
                return None;
            }
        }
        let step = fronts.search(from, open, enemies);
        if step.is_none() {
            fronts.add_to(in_vain);
        }
        step
    }
}
