//! One bit for each cell that sand could ever reach.
//!
//! A grain drifts at most one column a row, so all sand lies in a cone under the source.
//! Rock outside it cannot matter, however far away it is.

use crate::cave::SOURCE;
use gridyard_core::geometry::{Point, Rect};
use std::ops::Range;

#[derive(Clone)]
pub(super) struct Bits {
    words: Vec<u64>,
    /// Words in a row. The first and last are never used, so every word has two neighbours.
    stride: usize,
    /// The `x` of each row's first bit.
    left: i32,
    area: Rect,
}

impl Bits {
    /// Empty, for the rows above `floor`.
    pub(super) fn new(floor: i32) -> Self {
        let area = Rect { x: SOURCE.x - floor, y: 0, width: 2 * floor + 1, height: floor };
        let stride = (area.width as usize).div_ceil(64) + 2;
        Self { words: vec![0; stride * floor as usize], stride, left: area.x - 64, area }
    }

    pub(super) fn area(&self) -> Rect {
        self.area
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline(always)]
    pub(super) fn row(&self, y: i32) -> &[u64] {
        &self.words[y as usize * self.stride..][..self.stride]
    }

    pub(super) fn row_mut(&mut self, y: i32) -> &mut [u64] {
        &mut self.words[y as usize * self.stride..][..self.stride]
    }

    /// Row `y`, to change, and the row below it.
    pub(super) fn row_and_below(&mut self, y: i32) -> (&mut [u64], &[u64]) {
        let (row, below) = self.words[y as usize * self.stride..].split_at_mut(self.stride);
        (row, &below[..self.stride])
    }

    /// The word within a row, and the bit within that word.
    #[inline(always)]
    pub(super) fn column(&self, x: i32) -> (usize, u64) {
        let offset = (x - self.left) as usize;
        (offset / 64, 1 << (offset % 64))
    }

    /// The word within the grid, and the bit within that word.
    pub(super) fn place(&self, cell: Point) -> (usize, u64) {
        let (word, bit) = self.column(cell.x);
        (cell.y as usize * self.stride + word, bit)
    }

    /// The words of row `y` that the cone touches.
    #[inline(always)]
    pub(super) fn cone(&self, y: i32) -> Range<usize> {
        self.column(SOURCE.x - y).0..self.column(SOURCE.x + y).0 + 1
    }

    /// `cell` must be inside [`Self::area`].
    #[inline(always)]
    pub(super) fn get(&self, cell: Point) -> bool {
        let (word, bit) = self.place(cell);
        self.words[word] & bit != 0
    }

    pub(super) fn set(&mut self, cell: Point) {
        let (word, bit) = self.place(cell);
        self.words[word] |= bit;
    }

    /// Sets whatever part of `area` is in the grid.
    pub(super) fn fill(&mut self, area: Rect) {
        let Some(area) = area.overlap(self.area) else { return };
        let ((first, low), (last, high)) = (self.column(area.x), self.column(area.right()));
        for word in first..=last {
            let from_low = if word == first { low.wrapping_neg() } else { !0 };
            let to_high = if word == last { high | (high - 1) } else { !0 };
            for y in area.y as usize..(area.y + area.height) as usize {
                self.words[y * self.stride + word] |= from_low & to_high;
            }
        }
    }

    /// The span of the set bits in row `y`.
    pub(super) fn extent(&self, y: i32) -> Option<Rect> {
        let row = self.row(y);
        let first = row.iter().position(|&word| word != 0)?;
        let last = row.iter().rposition(|&word| word != 0)?;
        let at = |word: usize, bit: u32| Point { x: self.left + word as i32 * 64 + bit as i32, y };
        Some(Rect::spanning(at(first, row[first].trailing_zeros()), at(last, row[last].ilog2())))
    }
}
