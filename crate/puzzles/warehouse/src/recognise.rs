//! Telling a warehouse from other days' inputs.

use crate::board::{BOX, LEFT_HALF, ROBOT};
use crate::header::is_header_line;
use crate::layout::{LAYOUT, is_trace};
use crate::lines::{LINES, is_data};
use crate::moves::{is_all_moves, is_move};
use crate::parse::{self, is_tile};
use gridyard_core::input::{Notes, Recogniser, filled_lines};
use memchr::{memchr, memchr2, memrchr};

pub(crate) const RECOGNISER: Recogniser = Recogniser {
    first_bytes: b"#.O[@tapr",
    lines: LINES,
    is_unmistakable,
    layout: LAYOUT,
    accepts: |data| parse::warehouse(data, &mut Notes::default()).is_ok(),
    is_trace,
};

/// The robot marks the map, where other days have no `@`, many, or signs of their own around it.
/// Failing that, so do boxes within a wall, and moves that are not one line alone, as other days' are.
fn is_unmistakable(data: &str) -> bool {
    let lines = || filled_lines(data).map(|(_, line)| line);
    let bytes = data.as_bytes();
    // Every clean text is asked this, so only the lines between the first `@` and the last are read.
    let start = memchr(ROBOT, bytes).and_then(|at| memrchr(b'\n', &bytes[..at])).unwrap_or(0);
    let end = memrchr(ROBOT, bytes)
        .map_or(0, |at| at + memchr(b'\n', &bytes[at..]).unwrap_or(bytes.len() - at));
    let near = filled_lines(&data[start..end]).map(|(_, line)| line);
    let robots = near.filter(|line| line.contains(char::from(ROBOT)) && is_data(line));
    match robots.take(4).count() {
        1..4 if !has_foreign_signs(data) => true,
        _ if lines().any(is_all_moves) => lines().nth(1).is_some(),
        0 => memchr2(BOX, LEFT_HALF, bytes).is_some() && (LAYOUT.has_outline)(data),
        _ => false,
    }
}

/// One such sign in the top rows may be a slip. Two different ones are another day's.
fn has_foreign_signs(data: &str) -> bool {
    let is_row =
        |line: &&str| line.contains(['#', '.']) && !line.contains(' ') && !is_header_line(line);
    let rows = filled_lines(data).take(10).map(|(_, line)| line).filter(is_row);
    let is_own = |sign: u8| is_tile(sign) || is_move(sign.into());
    let mut foreign = rows.flat_map(str::bytes).filter(|&it| it.is_ascii_graphic() && !is_own(it));
    foreign.next().is_some_and(|first| foreign.any(|sign| sign != first))
}
