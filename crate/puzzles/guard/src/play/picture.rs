//! A route painted onto cells.
//!
//! A cell's high byte has a bit for each way in which the guard left it: up, right, down and left
//! in bits 8 to 11, and the same in bits 12 to 15 for steps of the loop.

use crate::route::{FLOOR, Leg, Route};
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_kit::{Facing, Map};

const VISITED: u8 = b'X';
/// The obstacle that is being tried.
const TRIED: u8 = b'O';
/// A cell where an earlier obstacle made a loop.
pub(super) const FOUND: u8 = b'o';

/// The route after `step` steps. Its loop shows only once it has closed.
pub(super) fn cells(
    map: &Map,
    route: &Route,
    step: usize,
    obstacle: Option<Point>,
    window: Window,
) -> Vec<u16> {
    let mut cells = map.tiles.sample(window, |index| map.tiles[index].into());
    let mut visit = |area: Rect, bit: u16| {
        let sign = |cell: u16| if cell as u8 == FOUND { FOUND } else { VISITED };
        window.paint(&mut cells, area, |it| *it = *it & 0xff00 | bit | u16::from(sign(*it)));
    };
    let loop_start = route.loop_start.filter(|_| step == route.steps).unwrap_or(usize::MAX);
    for (index, Leg { from, facing, length, .. }) in route.legs_until(step).enumerate() {
        let bit = 1 << (if index >= loop_start { 12 } else { 8 } + facing.quarters());
        if length > 0 {
            visit(Rect::spanning(from, facing.advance(from, length - 1)), bit);
        }
    }
    let end = map.tiles.bounds().overlap(route.guard_after(step).0.into());
    end.into_iter().for_each(|cell| visit(cell, 0));
    obstacle
        .into_iter()
        .for_each(|at| window.paint(&mut cells, at.into(), |it| *it = TRIED.into()));
    cells
}

/// `cells` are those of the whole map. Earlier finds are left out, as they are not on the map.
pub(super) fn to_text(map: &Map, cells: &[u16], (guard, facing): (Point, Facing)) -> String {
    let width = map.tiles.width();
    let sign = |Point { x, y }| match cells[y as usize * width + x as usize].to_le_bytes() {
        [FOUND, 0] => FLOOR,
        [FOUND, _] => VISITED,
        [sign, _] => sign,
    };
    let mover = Some((guard, facing.direction().byte()));
    Map { mover, ..Map::from_fn(width, map.tiles.height(), sign) }.to_text()
}
