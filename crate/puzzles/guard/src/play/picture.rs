//! A route painted onto cells.
//!
//! A cell's high byte has a bit for each way in which the guard left it: up, right, down and left
//! in bits 8 to 11, and the same in bits 12 to 15 for steps of the loop.

use crate::route::{FLOOR, Leg};
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_core::grid::Grid;
use gridyard_kit::{Facing, Map};

pub(super) const VISITED: u8 = b'X';
/// The obstacle that is being tried.
pub(super) const TRIED: u8 = b'O';
/// A cell where an earlier obstacle made a loop.
pub(super) const FOUND: u8 = b'o';

/// `loop_start` is the first of the legs that belong to a loop.
pub(super) fn paint_legs(
    window: Window,
    cells: &mut [u16],
    legs: impl Iterator<Item = Leg>,
    loop_start: Option<usize>,
) {
    for (index, Leg { from, facing, length, .. }) in
        legs.enumerate().filter(|(_, leg)| leg.length > 0)
    {
        let first_bit = if loop_start.is_some_and(|start| index >= start) { 12 } else { 8 };
        let left_behind = Rect::spanning(from, facing.advance(from, length - 1));
        window.paint(cells, left_behind, |cell| {
            *cell = *cell & 0xff00 | 1 << (first_bit + facing.quarters()) | u16::from(VISITED);
        });
    }
}

pub(super) fn put_sign(cell: &mut u16, sign: u8) {
    *cell = *cell & 0xff00 | u16::from(sign);
}

/// `cells` are those of the whole map. Earlier finds are left out, as they are not on the map.
pub(super) fn to_text(map: &Map, cells: &[u16], guard: Point, facing: Facing) -> String {
    let sign = |&cell: &u16| match cell as u8 {
        FOUND if cell >> 8 == 0 => FLOOR,
        FOUND => VISITED,
        sign => sign,
    };
    let signs: Vec<u8> = cells.iter().map(sign).collect();
    let rows: Vec<&[u8]> = signs.chunks(map.tiles.width()).collect();
    Grid::from_rows(&rows, 0).to_text_with(guard, facing.direction().byte())
}
