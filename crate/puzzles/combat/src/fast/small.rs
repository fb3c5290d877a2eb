//! A cave of the official size fits in eight vectors, so each step of a search sweeps all of it.

use super::squares::Squares;
use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{u8x16, u32x4};

/// The rows of a band, which is one vector.
const BAND: usize = 4;
const BANDS: usize = Small::SIDE / BAND;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Small([u32x4; BANDS]);

impl Squares for Small {
    const NONE: Self = Self([u32x4::ZERO; BANDS]);
    const SIDE: usize = 32;
    const STRIDE: usize = 64;
    type Memory = ();

    #[inline(always)]
    fn with(mut self, others: &Self) -> Self {
        self.0.iter_mut().zip(&others.0).for_each(|(own, &other)| *own |= other);
        self
    }

    #[inline(always)]
    fn toggle(&mut self, square: usize) {
        *self.row_of(square) ^= 1 << (square % Self::SIDE);
    }

    #[inline(always)]
    fn remove(&mut self, square: usize) {
        *self.row_of(square) &= !(1 << (square % Self::SIDE));
    }

    #[inline(always)]
    fn first_in_row(&self, y: usize) -> Option<usize> {
        first_of(cast_slice(&self.0)[y], y)
    }

    fn step(&self, from: usize, enemies: &Self, _: &mut ()) -> Option<usize> {
        let goal = self.nearest_beside(enemies, from)?;
        self.nearest_beside(&Self::only(from), goal)
    }
}

impl Small {
    #[inline(always)]
    fn only(square: usize) -> Self {
        let mut squares = Self::NONE;
        squares.toggle(square);
        squares
    }

    #[inline(always)]
    fn row_of(&mut self, square: usize) -> &mut u32 {
        &mut cast_slice_mut(&mut self.0)[square / Self::STRIDE - 1]
    }

    /// Of these squares that are beside one of the `targets`, the first in reading order of those
    /// that are nearest by way of these squares.
    fn nearest_beside(&self, targets: &Self, from: usize) -> Option<usize> {
        let (mut reached, mut next) = (Self::only(from), Self::NONE);
        loop {
            let (mut met, mut new) = (u32x4::ZERO, u32x4::ZERO);
            for band in 0..BANDS {
                let (own, beside) = (reached.0[band], reached.beside(band));
                next.0[band] = own | beside & self.0[band];
                met |= beside & targets.0[band];
                new |= next.0[band] ^ own;
            }
            if !is_any(new) | is_any(met) {
                return reached.first_beside(targets);
            }
            reached = next;
        }
    }

    #[inline(always)]
    fn first_beside(&self, targets: &Self) -> Option<usize> {
        (0..BANDS).find_map(|band| {
            let found = self.0[band] & targets.beside(band);
            let mut rows = is_any(found).then(|| found.to_array())?.into_iter().enumerate();
            rows.find_map(|(row, word)| first_of(word, BAND * band + row))
        })
    }

    /// The squares of one band that are beside any of these.
    #[inline(always)]
    fn beside(&self, band: usize) -> u32x4 {
        let rows = |band: usize| self.0.get(band).map_or([0; BAND], |it| it.to_array());
        let ([.., above], [a, b, c, d], [below, ..]) =
            (rows(band.wrapping_sub(1)), rows(band), rows(band + 1));
        (self.0[band] << 1 | self.0[band] >> 1)
            | u32x4::new([above, a, b, c])
            | u32x4::new([b, c, d, below])
    }
}

#[inline(always)]
fn first_of(row: u32, y: usize) -> Option<usize> {
    (row != 0).then(|| Small::STRIDE * (y + 1) + row.trailing_zeros() as usize)
}

#[inline(always)]
fn is_any(rows: u32x4) -> bool {
    cast::<_, u8x16>(rows.cmp_eq(u32x4::ZERO)).move_mask() != 0xffff
}
