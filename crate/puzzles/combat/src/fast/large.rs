//! A cave that is larger than the official size.

use super::chessboard::{Large, MARGIN, Place, ROWS, STRIDE, first_of};
use super::fronts::Fronts;
use super::squares::Squares;
use crate::battle::LONGEST_SIDE;

pub(super) struct Memory {
    fronts: Fronts,
    /// Squares from which no enemy was found. Such searches are the longest, and tend to be repeated.
    in_vain: Large,
}

impl Default for Memory {
    fn default() -> Self {
        Self { fronts: Fronts::default(), in_vain: Large::NONE }
    }
}

impl Squares for Large {
    const NONE: Self = Self([[0; ROWS]; 2]);
    const SIDE: usize = LONGEST_SIDE as usize;
    const STRIDE: usize = STRIDE;
    type Memory = Memory;

    fn with(mut self, others: &Self) -> Self {
        let rows = self.0.as_flattened_mut().iter_mut();
        rows.zip(others.0.as_flattened()).for_each(|(own, other)| *own |= other);
        self
    }

    #[inline(always)]
    fn toggle(&mut self, square: usize) {
        let Place { colour, row, bit } = Place::of(square);
        self.0[colour][row] ^= bit;
    }

    #[inline(always)]
    fn remove(&mut self, square: usize) {
        let Place { colour, row, bit } = Place::of(square);
        self.0[colour][row] &= !bit;
    }

    #[inline(always)]
    fn first_in_row(&self, y: usize) -> Option<usize> {
        let first = |colour: usize| first_of(self.0[colour][y + MARGIN], colour, y + MARGIN);
        Some(first(0).min(first(1))).filter(|&it| it < Self::STRIDE * (y + 2))
    }

    fn step(&self, from: usize, enemies: &Self, memory: &mut Memory) -> Option<usize> {
        let (Memory { fronts, in_vain }, from) = (memory, Place::of(from));
        if !self.has_beside(from) {
            return None;
        } else if in_vain.has_beside(from) {
            if !in_vain.is_sealed(self, enemies) {
                *in_vain = Self::NONE;
            } else if self.around(from).iter().zip(in_vain.around(from)).all(|(a, b)| a & !b == 0) {
                return None;
            }
        }
        let step = fronts.search(from, self, enemies);
        if step.is_none() {
            fronts.add_to(in_vain);
        }
        step
    }
}
