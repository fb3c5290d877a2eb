//! The editor's operations: text in, and text or findings out.

use crate::input::Input;
use crate::registry::for_kind;
use gridyard_core::editor::{Stroke, Unused};
use gridyard_core::error::Error;
use gridyard_core::geometry::Point;
use gridyard_core::puzzle::Puzzle;
use gridyard_core::selection::{Rearranged, Selection};

impl Input<'_> {
    /// Applies one stroke of `tool`, from one cell to another, and returns the new input.
    /// docs/api.md lists each puzzle's tools.
    pub fn edit(self, tool: &str, from: Point, to: Point) -> Result<String, Error> {
        let (edited, _) = self.read(|kind, data, notes| {
            for_kind!(kind, P => {
                let input = P::parse(data, notes)?;
                Ok(P::EDITOR.map(|editor| editor.edit(input, Stroke { tool, from, to })))
            })
        })?;
        edited.unwrap_or_else(|| Err(Error::new("this puzzle has no editor")))
    }

    pub fn rearrange(self, selection: Selection) -> Result<Rearranged, Error> {
        let (rearranged, _) = self.read(|kind, data, notes| {
            for_kind!(kind, P => {
                let input = P::parse(data, notes)?;
                Ok(P::EDITOR.and_then(|it| it.rearrange).map(|run| run(input, selection)))
            })
        })?;
        rearranged.unwrap_or_else(|| Err(Error::new("this puzzle's editor cannot select")))
    }

    /// Nothing is unused in a puzzle that has no levels.
    pub fn unused(self, solution: &str) -> Result<Unused, Error> {
        let (unused, _) = self.read(|kind, data, notes| {
            for_kind!(kind, P => {
                let input = P::parse(data, notes)?;
                Ok(P::EDITOR.and_then(|it| it.unused).map(|find| find(input, solution)))
            })
        })?;
        Ok(unused.unwrap_or_default())
    }
}
