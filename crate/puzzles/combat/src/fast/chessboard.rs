//! The squares of a cave, kept so that a search need sweep only the rows that its front is in.
//!
//! On a chessboard, all squares at one distance have one colour, and a row has at most 64 of those:
//! one word. A square's bit is `(x + y) / 2`, counted round the word, so that all rows spread alike.
//! The word's ends never meet, since a cave is under 128 squares wide.

use crate::battle::LONGEST_SIDE;

/// Empty rows above and below the cave, which a sweep may read.
pub(super) const MARGIN: usize = 6;
pub(super) const ROWS: usize = (LONGEST_SIDE as usize).next_multiple_of(2) + 2 * MARGIN;
/// A square is `STRIDE * (y + 1) + x`, so that a step off the cave meets no other square.
pub(super) const STRIDE: usize = 128;

/// Squares of one colour.
pub(super) type Rows = [u64; ROWS];

/// By colour.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Squares(pub(super) [Rows; 2]);

impl Squares {
    pub(super) const NONE: Self = Self([[0; ROWS]; 2]);

    pub(super) fn with(mut self, others: &Self) -> Self {
        let rows = self.0.as_flattened_mut().iter_mut();
        rows.zip(others.0.as_flattened()).for_each(|(own, other)| *own |= other);
        self
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, square: usize) {
        let Place { colour, row, bit } = Place::of(square);
        self.0[colour][row] ^= bit;
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, square: usize) {
        let Place { colour, row, bit } = Place::of(square);
        self.0[colour][row] &= !bit;
    }

    #[inline(always)]
    pub(super) fn first_in_row(&self, y: usize) -> Option<usize> {
        let first = |colour: usize| first_of(self.0[colour][y + MARGIN], colour, y + MARGIN);
        Some(first(0).min(first(1))).filter(|&it| it < STRIDE * (y + 2))
    }

    /// Those of these squares that are beside one, in the row above it, its own and the one below.
    #[inline(always)]
    pub(super) fn around(&self, Place { colour, row, bit }: Place) -> [u64; 3] {
        let (rows, after) = (&self.0[1 - colour], bit.rotate_left(colour as u32));
        let before = after.rotate_right(1);
        [rows[row - 1] & before, rows[row] & (before | after), rows[row + 1] & after]
    }

    #[inline(always)]
    pub(super) fn has_beside(&self, place: Place) -> bool {
        self.around(place) != [0; 3]
    }

    /// Whether no way leads out of these squares, and no enemy is in or beside them.
    pub(super) fn is_sealed(&self, open: &Self, enemies: &Self) -> bool {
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
        let (x, row) = (square % STRIDE, square / STRIDE - 1 + MARGIN);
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
    STRIDE * (row + 1 - MARGIN) + leftmost + 2 * skipped
}
