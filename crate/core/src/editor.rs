//! A puzzle's editor: an input and a stroke in, text out.

use crate::error::Error;
use crate::geometry::Point;
use crate::words::quoted;
use serde::Serialize;

/// The tool of a resizable input. Its stroke ends at the new width and height.
pub const RESIZE: &str = "resize";

pub struct Editor<P> {
    pub toolbox: Toolbox,
    /// Gets only the tools that the toolbox has, and must return a valid input.
    pub apply: fn(P, Stroke) -> Result<String, Error>,
}

/// What the page needs to offer an editor.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Toolbox {
    pub tools: &'static [Tool],
    /// The input that a new drawing starts from.
    pub blank: &'static str,
    pub resizable: bool,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tool {
    pub name: &'static str,
    pub label: &'static str,
}

/// One use of a tool, from one cell to another. Either may be far outside the input.
#[derive(Clone, Copy)]
pub struct Stroke<'a> {
    pub tool: &'a str,
    pub from: Point,
    pub to: Point,
}

impl<P> Editor<P> {
    pub fn edit(&self, input: P, Stroke { tool, from, to }: Stroke) -> Result<String, Error> {
        let Toolbox { tools, resizable, .. } = self.toolbox;
        if tools.iter().any(|known| known.name == tool) || (resizable && tool == RESIZE) {
            (self.apply)(input, Stroke { tool, from: from.clamped(), to: to.clamped() })
        } else {
            Err(Error::new(format!("this puzzle has no tool {}", quoted(tool))))
        }
    }
}
