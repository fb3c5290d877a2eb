//! The editor's one operation: text and a stroke in, text out.

use crate::input::Input;
use crate::registry::for_kind;
use gridyard_core::editor::Stroke;
use gridyard_core::error::Error;
use gridyard_core::geometry::Point;
use gridyard_core::puzzle::Puzzle;

/// Applies one stroke of `tool`, from one cell to another, and returns the new input.
/// docs/api.md lists each puzzle's tools.
pub fn edit(text: &str, tool: &str, from: Point, to: Point) -> Result<String, Error> {
    Input::from(text).edit(tool, from, to)
}

impl Input<'_> {
    pub fn edit(self, tool: &str, from: Point, to: Point) -> Result<String, Error> {
        let (edited, _) = self.read(|kind, data, notes| {
            for_kind!(kind, P => {
                let input = P::parse(data, notes)?;
                Ok(P::EDITOR.map(|editor| editor.edit(input, Stroke { tool, from, to })))
            })
        })?;
        edited.unwrap_or_else(|| Err(Error::new("this puzzle has no editor")))
    }
}
