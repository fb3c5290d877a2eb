//! Turns printed lines into pictures and series of numbers, with no thought of what is right.

pub(super) mod board;
pub(super) mod numbers;
pub(super) mod pictures;
pub(super) mod series;
mod signs;

use gridyard_core::geometry::{Point, Rect};

/// The rest of a longer line is dropped. A whole list of cells may stand on one.
pub(super) const LONGEST_LINE: usize = 1 << 20;

/// Where a cell is among those of `area`, row by row.
pub(super) fn index_in(area: Rect, cell: Point) -> Option<usize> {
    area.contains(cell).then(|| ((cell.y - area.y) * area.width + cell.x - area.x) as usize)
}

pub(super) fn cell_in(area: Rect, index: usize) -> Point {
    Point { x: area.x + index as i32 % area.width, y: area.y + index as i32 / area.width }
}
