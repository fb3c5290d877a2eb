//! The editor's one operation: text and a stroke in, text out.

use crate::error::Error;
use crate::geometry::Point;
use crate::input;
use crate::limits::SAND_X;
use crate::puzzle::Input;
use crate::registry::for_kind;

/// Applies one stroke of `tool`, from one cell to another, and returns the new input.
/// docs/api.md lists each puzzle's tools.
pub fn edit(text: &str, tool: &str, from: Point, to: Point) -> Result<String, Error> {
    // No puzzle reaches further than sand's x, and arithmetic within it cannot overflow.
    let near = |at: i32| at.clamp(-SAND_X, SAND_X);
    let [from, to] = [from, to].map(|Point { x, y }| Point { x: near(x), y: near(y) });
    let (edited, _) = input::read(
        text,
        |kind, data, notes| for_kind!(kind, Puzzle => Ok(Puzzle::parse(data, notes)?.edit(tool, from, to))),
    )?;
    edited
}

pub(crate) fn unknown_tool(tool: &str) -> Error {
    Error::new(format!("this puzzle has no tool {}", crate::words::quoted(tool)))
}
