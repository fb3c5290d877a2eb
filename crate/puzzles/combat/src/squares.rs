//! A set of squares with a word for each row, so that a search spreads over all rows at once.

use bytemuck::cast;
use wide::{u8x16, u32x4};

pub(crate) const SIDE: usize = 32;
/// A square is `STRIDE * (y + 1) + x`, so that a step off the cave meets no other square.
pub(crate) const STRIDE: usize = 2 * SIDE;
const BANDS: usize = SIDE / 4;

/// Four rows to a vector.
type Bands = [u32x4; BANDS];

#[derive(Clone, Copy)]
pub(crate) struct Squares(pub(crate) [u32; SIDE]);

impl Squares {
    pub(crate) const NONE: Self = Self([0; SIDE]);

    #[inline(always)]
    pub(crate) fn only(square: usize) -> Self {
        let mut squares = Self::NONE;
        squares.toggle(square);
        squares
    }

    #[inline(always)]
    pub(crate) fn toggle(&mut self, square: usize) {
        self.0[square / STRIDE - 1] ^= 1 << (square % SIDE);
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, square: usize) {
        self.0[square / STRIDE - 1] &= !(1 << (square % SIDE));
    }

    #[inline(always)]
    pub(crate) fn first_in_row(&self, y: usize) -> Option<usize> {
        (self.0[y] != 0).then(|| STRIDE * (y + 1) + self.0[y].trailing_zeros() as usize)
    }

    /// Those of these squares that are beside one of the `others`, or are one.
    #[inline(always)]
    pub(crate) fn beside(&self, others: &Self) -> Self {
        Self(cast(spread(&cast(others.0), &cast(self.0))))
    }

    /// The first in reading order of the `goals` that are nearest by way of these squares.
    pub(crate) fn nearest(&self, from: usize, goals: &Self) -> Option<usize> {
        let (open, wanted): (Bands, Bands) = (cast(self.0), cast(goals.0));
        let mut reached: Bands = cast(Self::only(from).0);
        loop {
            let next = spread(&reached, &open);
            let (mut met, mut new) = (u32x4::ZERO, u32x4::ZERO);
            for band in 0..BANDS {
                met |= reached[band] & wanted[band];
                new |= next[band] ^ reached[band];
            }
            if is_any(met) | !is_any(new) {
                let met =
                    Self(cast::<Bands, _>(std::array::from_fn(|it| reached[it] & wanted[it])));
                return (0..SIDE).find_map(|y| met.first_in_row(y));
            }
            reached = next;
        }
    }
}

#[inline(always)]
fn is_any(rows: u32x4) -> bool {
    cast::<_, u8x16>(rows.cmp_eq(u32x4::ZERO)).move_mask() != 0xffff
}

#[inline(always)]
fn spread(squares: &Bands, open: &Bands) -> Bands {
    let mut next = *open;
    for band in 0..BANDS {
        let rows = |band: usize| squares.get(band).map_or([0; 4], |it| it.to_array());
        let ([.., above], [a, b, c, d], [below, ..]) =
            (rows(band.wrapping_sub(1)), rows(band), rows(band + 1));
        let own = squares[band];
        next[band] &=
            own | own << 1 | own >> 1 | u32x4::new([above, a, b, c]) | u32x4::new([b, c, d, below]);
    }
    next
}
