//! Telling a warehouse from other days' inputs.

use crate::board::{BOX, LEFT_HALF, ROBOT};
use crate::layout::{LAYOUT, is_trace};
use crate::lines::{LINES, is_data};
use crate::moves::is_all_moves;
use crate::parse;
use gridyard_core::input::{Notes, Recogniser, filled_lines};

pub(crate) const RECOGNISER: Recogniser = Recogniser {
    first_bytes: b"#.O[@tapr",
    lines: LINES,
    is_unmistakable,
    layout: LAYOUT,
    accepts: |data| parse::warehouse(data, &mut Notes::default()).is_ok(),
    is_trace,
};

/// The robot marks the map, where other days have no `@` or many. With none, so do boxes within a
/// wall, and moves that are not one line alone, as other days' are.
fn is_unmistakable(data: &str) -> bool {
    let lines = || filled_lines(data).map(|(_, line)| line);
    let robots = lines().filter(|line| line.contains(char::from(ROBOT)) && is_data(line));
    let has_box = || data.contains([BOX, LEFT_HALF].map(char::from));
    match robots.take(4).count() {
        1..4 => true,
        _ if lines().any(is_all_moves) => lines().nth(1).is_some(),
        0 => (LAYOUT.has_outline)(data) && has_box(),
        _ => false,
    }
}
