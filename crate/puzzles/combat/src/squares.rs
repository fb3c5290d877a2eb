//! A set of squares with a bit for each, so that a search spreads over many rows at once.

use bytemuck::{cast, cast_slice, cast_slice_mut};
use std::ops::Range;
use wide::{u8x16, u32x4};

/// The columns of a strip, whose rows are words.
pub(crate) const STRIP: usize = 32;
/// The rows of a band, which is one vector of a strip.
const BAND: usize = 4;

/// Of a cave that is `N` strips wide and as high. A square is `STRIDE * (y + 1) + x`, so that a
/// step off the cave meets no other square.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Squares<const N: usize>([[[u32x4; STRIP / BAND]; N]; N]);

/// The part of a cave that a search may have got to.
struct Window {
    strips: Range<usize>,
    bands: Range<usize>,
}

impl<const N: usize> Squares<N> {
    pub(crate) const NONE: Self = Self([[[u32x4::ZERO; STRIP / BAND]; N]; N]);
    pub(crate) const STRIDE: usize = 2 * STRIP * N;

    #[inline(always)]
    pub(crate) fn only(square: usize) -> Self {
        let mut squares = Self::NONE;
        squares.toggle(square);
        squares
    }

    #[inline(always)]
    pub(crate) fn with(mut self, others: &Self) -> Self {
        let bands = self.0.as_flattened_mut().as_flattened_mut().iter_mut();
        bands.zip(others.0.as_flattened().as_flattened()).for_each(|(own, &other)| *own |= other);
        self
    }

    #[inline(always)]
    pub(crate) fn toggle(&mut self, square: usize) {
        *self.word_of(square) ^= 1 << (square % STRIP);
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, square: usize) {
        *self.word_of(square) &= !(1 << (square % STRIP));
    }

    #[inline(always)]
    fn word_of(&mut self, square: usize) -> &mut u32 {
        &mut cast_slice_mut(self.0[square / STRIP % N].as_flattened_mut())
            [square / Self::STRIDE - 1]
    }

    #[inline(always)]
    pub(crate) fn first_in_row(&self, y: usize) -> Option<usize> {
        (0..N)
            .find_map(|strip| Self::first_of(cast_slice(self.0[strip].as_flattened())[y], strip, y))
    }

    #[inline(always)]
    fn first_of(word: u32, strip: usize, y: usize) -> Option<usize> {
        (word != 0).then(|| Self::STRIDE * (y + 1) + STRIP * strip + word.trailing_zeros() as usize)
    }

    /// Of these squares that are beside one of the `targets`, the first in reading order of those
    /// that are nearest by way of these squares. No square lies past `side` in either direction.
    pub(crate) fn nearest_beside(&self, targets: &Self, from: usize, side: usize) -> Option<usize> {
        let (mut reached, mut next) = (&mut Self::only(from), &mut { Self::NONE });
        let mut distance = 0;
        loop {
            distance += 1;
            let window = Self::window(from, distance, side);
            if !self.spread(reached, next, targets, &window) {
                return reached.first_beside(targets, window);
            }
            // One strip stays in registers only if it is copied.
            if N == 1 { *reached = *next } else { (reached, next) = (next, reached) }
        }
    }

    /// One strip is quicker to take whole, since its loop is then unrolled.
    #[inline(always)]
    fn window(centre: usize, radius: usize, side: usize) -> Window {
        let around = |at: usize, unit: usize| match N {
            1 => 0..STRIP / unit,
            _ => at.saturating_sub(radius) / unit..(at + radius + 1).min(side).div_ceil(unit),
        };
        let (x, y) = (centre % Self::STRIDE, centre / Self::STRIDE - 1);
        Window { strips: around(x, STRIP), bands: around(y, BAND) }
    }

    /// One step of a search through these squares. Returns whether it grew and met no target.
    #[inline(always)]
    fn spread(&self, reached: &Self, next: &mut Self, targets: &Self, window: &Window) -> bool {
        let (mut met, mut new) = (u32x4::ZERO, u32x4::ZERO);
        for strip in window.strips.clone() {
            let (around, open, targets) =
                (reached.around(strip), self.strip(strip), targets.strip(strip));
            let next = next.0[strip].as_flattened_mut();
            for band in window.bands.start..window.bands.end.min(next.len()) {
                let (own, beside) = (around[1][band], beside(around, band));
                next[band] = own | beside & open[band];
                met |= beside & targets[band];
                new |= next[band] ^ own;
            }
        }
        is_any(new) & !is_any(met)
    }

    #[inline(always)]
    fn first_beside(&self, targets: &Self, Window { strips, mut bands }: Window) -> Option<usize> {
        bands.find_map(|band| {
            let first_in = |strip| {
                let found = self.strip(strip)[band] & beside(targets.around(strip), band);
                let mut rows = is_any(found).then(|| found.to_array())?.into_iter().enumerate();
                rows.find_map(|(row, word)| Self::first_of(word, strip, BAND * band + row))
            };
            strips.clone().filter_map(first_in).min()
        })
    }

    /// Empty outside the cave.
    #[inline(always)]
    fn strip(&self, strip: usize) -> &[u32x4] {
        self.0.get(strip).unwrap_or(const { &Self::NONE.0[0] }).as_flattened()
    }

    #[inline(always)]
    fn around(&self, strip: usize) -> [&[u32x4]; 3] {
        [self.strip(strip.wrapping_sub(1)), self.strip(strip), self.strip(strip + 1)]
    }
}

/// The squares of one band of the middle strip that are beside any of these.
#[inline(always)]
fn beside([left, own, right]: [&[u32x4]; 3], band: usize) -> u32x4 {
    let rows = |band: usize| own.get(band).map_or([0; BAND], |it| it.to_array());
    let ([.., above], [a, b, c, d], [below, ..]) =
        (rows(band.wrapping_sub(1)), rows(band), rows(band + 1));
    (own[band] << 1 | left[band] >> 31)
        | (own[band] >> 1 | right[band] << 31)
        | u32x4::new([above, a, b, c])
        | u32x4::new([b, c, d, below])
}

#[inline(always)]
fn is_any(rows: u32x4) -> bool {
    cast::<_, u8x16>(rows.cmp_eq(u32x4::ZERO)).move_mask() != 0xffff
}
