//! Telling a guard's map from a second one, and from a trace.

use crate::map::OBSTACLE;
use crate::recognise::{is_data, is_guard, is_sign};
use gridyard_core::input::{Landmark, Layout, mentions};
use gridyard_core::rows::{has_same_walls, maps};

/// What solvers draw on the cells that were visited.
const TRAIL: &[u8] = b"Xx|-+*O";

pub(crate) const LAYOUT: Layout = Layout {
    belongs_above: |line, below| line.bytes().all(is_sign) && line.len() == below.len(),
    has_outline: |data| maps(data, |_| true).iter().all(|rows| rows.len() == rows[0].len()),
    ..Layout::new(guard, "this is a second guard")
};

fn guard(line: &str) -> Option<Landmark> {
    let column = line.bytes().position(is_guard).filter(|_| is_data(line))?;
    Some(Landmark { column, key: Some(0) })
}

/// Maps with the same obstacles, on which the guard moves.
pub(crate) fn is_trace(text: &str) -> bool {
    let mut boards = maps(text, |line| line.bytes().all(|it| is_sign(it) || TRAIL.contains(&it)));
    boards.retain(|rows| rows.len() > 1 && rows.iter().any(|row| row.contains('.')));
    let [first, second, ..] = &boards[..] else { return false };
    first.iter().any(|row| row.bytes().any(is_guard))
        && has_same_walls(first, second, OBSTACLE, 1)
        && (boards.iter().any(|board| board != first) || mentions(text, "move step"))
}
