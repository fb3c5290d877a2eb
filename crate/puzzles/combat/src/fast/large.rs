//! The squares of a larger cave, kept so that a search need sweep only the rows that its front is in.
//!
//! On a chessboard, all squares at one distance have one colour, and a row has at most 64 of those:
//! one word. A square's bit is `(x + y) / 2`, counted round the word, so that all rows spread alike.
//! The word's ends never meet, since a cave is under 128 squares wide.

use super::fronts::Fronts;
use super::squares::Squares;
use crate::battle::LONGEST_SIDE;

/// Empty rows above and below the cave, which a sweep may read.
pub(super) const MARGIN: usize = 6;
pub(super) const ROWS: usize = Large::SIDE.next_multiple_of(2) + 2 * MARGIN;

/// Squares of one colour.
pub(super) type Rows = [u64; ROWS];

/// By colour.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Large(pub(super) [Rows; 2]);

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
    const STRIDE: usize = 128;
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

impl Large {
    /// Those of these squares that are beside one, in the row above it, its own and the one below.
    #[inline(always)]
    fn around(&self, Place { colour, row, bit }: Place) -> [u64; 3] {
        let (rows, after) = (&self.0[1 - colour], bit.rotate_left(colour as u32));
        let before = after.rotate_right(1);
        [rows[row - 1] & before, rows[row] & (before | after), rows[row + 1] & after]
    }

    #[inline(always)]
    fn has_beside(&self, place: Place) -> bool {
        self.around(place) != [0; 3]
    }

    /// Whether no way leads out of these squares, and no enemy is in or beside them.
    fn is_sealed(&self, open: &Self, enemies: &Self) -> bool {
        [0, 1].into_iter().all(|colour| {
            let (own, open, enemies) = (&self.0[colour], &open.0[colour], &enemies.0[colour]);
            let leaks = |row: usize| {
                let near = own[row] | beside(&self.0[1 - colour], 1 - colour, row);
                near & (enemies[row] | open[row] & !own[row])
            };
            (MARGIN..ROWS - MARGIN).fold(0, |all, row| all | leaks(row)) == 0
        })
    }
}

/// Where a square is kept.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) colour: usize,
    pub(super) row: usize,
    pub(super) bit: u64,
}

impl Place {
    #[inline(always)]
    pub(super) fn of(square: usize) -> Self {
        let (x, row) = (square % Large::STRIDE, square / Large::STRIDE - 1 + MARGIN);
        Self { colour: (x + row) % 2, row, bit: 1 << ((x + row) / 2 % 64) }
    }
}

/// The squares of one row that are beside any of these, which have this colour.
#[inline(always)]
pub(super) fn beside(rows: &Rows, colour: usize, row: usize) -> u64 {
    let (above, below) = (rows[row - 1] | rows[row], rows[row] | rows[row + 1]);
    (above | below.rotate_right(1)).rotate_left(colour as u32)
}

/// The leftmost square of a word, or one past the row's end if it is empty.
#[inline(always)]
pub(super) fn first_of(word: u64, colour: usize, row: usize) -> usize {
    let leftmost = (row + colour) % 2;
    let skipped = word.rotate_right(((leftmost + row) / 2) as u32).trailing_zeros() as usize;
    Large::STRIDE * (row + 1 - MARGIN) + leftmost + 2 * skipped
}
