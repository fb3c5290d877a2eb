//! One bit for each cell that sand could ever reach.
//!
//! A grain drifts at most one column a row, so all sand lies in a cone under the source.
//! Rock outside it cannot matter, however far away it is.

use crate::cave::SOURCE;
use gridyard_core::geometry::{Point, Rect};
use std::cell::Cell;

#[derive(Clone)]
pub(crate) struct Bits {
    words: Vec<u64>,
    /// Words in a row. The first holds no cells, and parts the row from the one above.
    stride: usize,
    /// The `x` of each row's first bit.
    left: i32,
    area: Rect,
}

impl Bits {
    /// Empty, for the rows above `floor`.
    pub(super) fn new(floor: i32) -> Self {
        Self::spanning(floor, SOURCE.x - floor, SOURCE.x + floor)
    }

    /// Holds only the columns from `left` to `right`, and any more that fill its words.
    pub(super) fn spanning(floor: i32, left: i32, right: i32) -> Self {
        let (left, right) = (left.max(SOURCE.x - floor), right.min(SOURCE.x + floor));
        let area = Rect { x: left, y: 0, width: right - left + 1, height: floor };
        let stride = (area.width as usize).div_ceil(64) + 1;
        Self { words: vec![0; stride * floor as usize + 1], stride, left: area.x - 64, area }
    }

    pub(super) fn area(&self) -> Rect {
        self.area
    }

    /// The first and last columns that have a bit.
    pub(super) fn edges(&self) -> [i32; 2] {
        [self.area.x, self.left + 64 * self.stride as i32 - 1]
    }

    pub(super) fn has_bit(&self, cell: Point) -> bool {
        let [left, right] = self.edges();
        (left..=right).contains(&cell.x) && (0..self.area.height).contains(&cell.y)
    }

    /// An empty grid of the same size.
    pub(super) fn cleared(&self) -> Self {
        Self { words: vec![0; self.words.len()], ..*self }
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    /// The words that hold cells.
    #[inline(always)]
    pub(super) fn row(&self, y: i32) -> &[u64] {
        &self.words[y as usize * self.stride..][1..self.stride]
    }

    pub(super) fn row_mut(&mut self, y: i32) -> &mut [u64] {
        &mut self.words[y as usize * self.stride..][1..self.stride]
    }

    /// Makes this grid fit to be the `rock` of a spread, which then never leaves by the sides.
    pub(super) fn wall_in(&mut self) {
        self.words.iter_mut().step_by(self.stride).for_each(|word| *word = !0);
    }

    /// From the top, sets each cell that touches a set cell above it, and clears the rock.
    pub(super) fn spread_down(&mut self, rock: &Self) {
        let words = Cell::from_mut(&mut self.words[..]).as_slice_of_cells();
        let onward = self.stride + 1;
        words.iter().zip(&rock.words).take(onward).for_each(|(it, rock)| it.set(it.get() & !rock));
        words[onward..].iter().zip(&rock.words[onward..]).zip(words.windows(3)).for_each(spread);
    }

    /// The same from the bottom, but for the last row, which must be clear of rock.
    pub(super) fn spread_up(&mut self, rock: &Self) {
        let words = Cell::from_mut(&mut self.words[..]).as_slice_of_cells();
        let below = words[self.stride..].windows(3);
        words[1..].iter().zip(&rock.words[1..]).zip(below).rev().for_each(spread);
    }

    /// The word within a row, and the bit within that word.
    #[inline(always)]
    fn column(&self, x: i32) -> (usize, u64) {
        let offset = (x - self.left) as usize;
        (offset / 64, 1 << (offset % 64))
    }

    /// The word within the grid, and the bit within that word.
    #[inline(always)]
    pub(super) fn place(&self, cell: Point) -> (usize, u64) {
        let (word, bit) = self.column(cell.x);
        (cell.y as usize * self.stride + word, bit)
    }

    /// `cell` must [have a bit](Self::has_bit).
    #[inline(always)]
    pub(super) fn get(&self, cell: Point) -> bool {
        let (word, bit) = self.place(cell);
        self.words[word] & bit != 0
    }

    pub(super) fn set(&mut self, cell: Point) {
        self.set_if(cell, true);
    }

    /// Takes no branch.
    #[inline(always)]
    pub(super) fn set_if(&mut self, cell: Point, condition: bool) {
        let (word, bit) = self.place(cell);
        self.words[word] |= bit * u64::from(condition);
    }

    /// Sets whatever part of `area` is in the grid.
    #[inline(always)]
    pub(super) fn fill(&mut self, area: Rect) {
        let Some(area) = area.overlap(self.area) else { return };
        let ((first, low), (last, high)) = (self.column(area.x), self.column(area.right()));
        for word in first..=last {
            let from_low = if word == first { low.wrapping_neg() } else { !0 };
            let to_high = if word == last { high | (high - 1) } else { !0 };
            let (mut at, last_row) = (area.y as usize * self.stride + word, area.bottom() as usize);
            let column = &mut self.words[..=last_row * self.stride + word];
            while let Some(cells) = column.get_mut(at) {
                *cells |= from_low & to_high;
                at += self.stride;
            }
        }
    }

    /// The span of the set bits in row `y`.
    pub(super) fn extent(&self, y: i32) -> Option<Rect> {
        let row = self.row(y);
        let first = row.iter().position(|&word| word != 0)?;
        let last = row.iter().rposition(|&word| word != 0)?;
        let at =
            |word: usize, bit: u32| Point { x: self.area.x + word as i32 * 64 + bit as i32, y };
        Some(Rect::spanning(at(first, row[first].trailing_zeros()), at(last, row[last].ilog2())))
    }
}

/// `source` is the word above or below, between its two neighbours.
#[inline(always)]
fn spread(((word, rock), source): ((&Cell<u64>, &u64), &[Cell<u64>])) {
    let (left, here, right) = (source[0].get(), source[1].get(), source[2].get());
    word.set((word.get() | here | here << 1 | left >> 63 | here >> 1 | right << 63) & !rock);
}
