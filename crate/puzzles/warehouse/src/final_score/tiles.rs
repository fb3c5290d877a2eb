//! The boards of both parts, one above the other, so that a step is the same addition on each.
//!
//! Each kind of tile is one bit, so that eight cells can be tested as one word.

use crate::board::{self, Board, Move};
use std::ops::Range;

pub(super) const FLOOR: u8 = 0;
pub(super) const WALL: u8 = 1;
pub(super) const LEFT_HALF: u8 = 2;
pub(super) const RIGHT_HALF: u8 = 4;
pub(super) const BOX: u8 = 8;
/// On a load, a bit for each direction in which it is known to be stuck.
pub(super) const STUCK: u8 = 0xf0;

/// The cells in a word. A row is a whole number of them, so words in different rows never overlap.
pub(super) const WORD: usize = 8;
/// The rows of wall above and below each board, which let a shortcut read ahead.
pub(super) const MARGIN: usize = 8;

pub(super) struct Tiles {
    /// Each row ends in at least one wall, which also stands before the next.
    pub(super) cells: Vec<u8>,
    pub(super) robots: [usize; 2],
    stride: usize,
    /// The cells of each board's rows.
    areas: [Range<usize>; 2],
}

impl Tiles {
    pub(super) fn of(boards: &[Board; 2]) -> Self {
        let stride =
            (boards[0].tiles.width().max(boards[1].tiles.width()) + 1).next_multiple_of(WORD);
        let mut end = 0;
        let areas = boards.each_ref().map(|board| {
            let start = end + MARGIN * stride;
            end = start + board.tiles.height() * stride;
            start..end
        });
        let (mut cells, mut robots) = (vec![WALL; end + MARGIN * stride], [0; 2]);
        for ((board, area), robot) in boards.iter().zip(&areas).zip(&mut robots) {
            *robot = area.start + board.robot().y as usize * stride + board.robot().x as usize;
            for (row, signs) in cells[area.clone()].chunks_exact_mut(stride).zip(board.tiles.rows())
            {
                row.iter_mut().zip(signs).for_each(|(tile, &sign)| *tile = tile_of(sign));
            }
        }
        Self { cells, robots, stride, areas }
    }

    /// What a step adds to an index, wrapping.
    pub(super) fn delta(&self, step: Move) -> usize {
        let (x, y) = step.offset();
        (y * self.stride as isize + x) as usize
    }

    /// As [`Board::score`].
    pub(super) fn scores(&self) -> [u64; 2] {
        let of_row = |(y, row): (usize, &[u8])| {
            let words = row.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
            let of_word = |(index, word): (usize, u64)| {
                let scoring = (word >> BOX.ilog2() | word >> LEFT_HALF.ilog2()) & in_each_cell(1);
                // The top byte of this product is the sum of the scoring cells' places in the word.
                let places = scoring.wrapping_mul(0x0001_0203_0405_0607) >> 56;
                u64::from(scoring.count_ones()) * (100 * y + WORD * index) as u64 + places
            };
            words.enumerate().map(of_word).sum::<u64>()
        };
        let rows = |area: Range<usize>| self.cells[area].chunks_exact(self.stride);
        self.areas.clone().map(|area| rows(area).enumerate().map(of_row).sum())
    }
}

#[inline(always)]
fn tile_of(sign: u8) -> u8 {
    let bit = |wanted: u8, bit: u8| if sign == wanted { bit } else { 0 };
    bit(board::WALL, WALL)
        | bit(board::LEFT_HALF, LEFT_HALF)
        | bit(board::RIGHT_HALF, RIGHT_HALF)
        | bit(board::BOX, BOX)
}

/// A word with these bits in each of its cells.
pub(super) const fn in_each_cell(bits: u8) -> u64 {
    u64::from_ne_bytes([bits; WORD])
}

#[inline(always)]
pub(super) fn is_sideways(delta: usize) -> bool {
    delta.wrapping_add(1) <= 2
}

/// The cell itself, unless it holds half of a container.
#[inline(always)]
pub(super) fn other_half(cell: usize, tile: u8) -> usize {
    cell + usize::from(tile & LEFT_HALF > 0) - usize::from(tile & RIGHT_HALF > 0)
}
