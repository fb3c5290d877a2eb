//! Rows of `.` and `#`, with one guard among them.

use crate::map::{FLOOR, Facing, Map, OBSTACLE, OUTSIDE};
use gridyard_core::direction::Direction;
use gridyard_core::error::ParseError;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::grid::Grid;
use gridyard_core::input::{Notes, holds_only, lines};
use gridyard_core::limits::MAP_SIDE;
use gridyard_core::rows::Rows;
use gridyard_core::words::first_character;

pub(crate) const SIDE_OF_A_REAL_MAP: i32 = 130;

pub(crate) fn map(text: &str, notes: &mut Notes) -> Result<Map, ParseError> {
    let (mut rows, mut guard) = (Rows::default(), None);
    for (at, line) in lines(text) {
        if line.is_empty() {
            notes.add("Ignored blank lines.");
            continue;
        }
        if !holds_only(line.as_bytes(), &[FLOOR, OBSTACLE]) {
            let y = rows.as_slice().len() as i32;
            for (x, sign) in line.bytes().enumerate().take(MAP_SIDE) {
                if matches!(sign, FLOOR | OBSTACLE) {
                    continue;
                }
                let facing = facing_of(sign).ok_or_else(|| not_a_tile(at + x, &line[x..]))?;
                if guard.replace((Point { x: x as i32, y }, facing)).is_some() {
                    let hint = "a map has one of `^`, `>`, `v` and `<`: write `.` for the others";
                    return Err(ParseError::new(at + x, "this is a second guard", hint));
                }
                if sign == b'V' {
                    notes.add("Read `V` as the guard `v`.");
                }
            }
        }
        rows.push(at, line.as_bytes().into())?;
    }
    let rows = rows.finish()?;
    let (start, facing) = guard.ok_or_else(|| {
        let hint = "put one `^`, `>`, `v` or `<` on a floor cell; if the paste is cut off, add the rest here";
        ParseError::missing_below(text, "the map has no guard", hint)
    })?;
    let mut tiles = Grid::from_rows(rows, OUTSIDE);
    let Rect { width, height, .. } = tiles.bounds();
    if width != height && width.min(height) >= SIDE_OF_A_REAL_MAP / 2 {
        notes.add(&format!(
            "This map is {width} x {height}, but a real input is square: check that no row is lost."
        ));
    }
    let index = tiles.index(start).expect("the guard is in a row");
    tiles[index] = FLOOR;
    Ok(Map { tiles, start, facing })
}

pub(crate) fn facing_of(sign: u8) -> Option<Facing> {
    Direction::from_byte(if sign == b'V' { b'v' } else { sign }).map(Facing::of)
}

/// `rest` is the row from the offending character on.
fn not_a_tile(at: usize, rest: &str) -> ParseError {
    let hint = match rest.starts_with(['X', '|', '-', '+']) {
        true => "this may be a printed trail: give the map as it was before the guard moved",
        false => "a map has only `.` floor, `#` obstacle and one guard: `^`, `>`, `v` or `<`",
    };
    ParseError::new(at, format!("{} is not a map tile", first_character(rest)), hint)
}
