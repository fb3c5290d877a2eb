//! A puzzle's editor: an input and a stroke in, text out.

use crate::error::Error;
use crate::geometry::{Point, Rect};
use crate::selection::{Rearranged, Selection};
use crate::words::quoted;
use serde::{Deserialize, Serialize};

/// The tool of a resizable input. Its stroke ends at the new width and height.
pub const RESIZE: &str = "resize";

pub struct Editor<P> {
    pub toolbox: Toolbox,
    /// Gets only the tools that the toolbox has, and must return a valid input.
    pub apply: fn(P, Stroke) -> Result<String, Error>,
    /// Present if the toolbox is `selectable`. It too must return a valid input.
    pub rearrange: Option<Rearrange<P>>,
    /// Only for a puzzle that has levels. It is given the actions of a solution.
    pub unused: Option<fn(P, &str) -> Unused>,
}

pub type Rearrange<P> = fn(P, Selection) -> Result<Rearranged, Error>;

/// What the page needs to offer an editor.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Toolbox {
    pub tools: &'static [Tool],
    /// The input that a new drawing starts from.
    pub blank: &'static str,
    pub resizable: bool,
    /// Whether an area can be selected, moved and mirrored.
    pub selectable: bool,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tool {
    pub name: &'static str,
    pub label: &'static str,
    pub shape: Shape,
}

/// Which cells a tool takes from a stroke.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Rectangle,
    /// From the start, along the longer side of the rectangle.
    Line,
    Start,
    End,
    /// The end, to which it takes what is at the start.
    Drag,
}

impl Shape {
    pub fn area(self, from: Point, to: Point) -> Rect {
        let (from, to) = self.ends(from.clamped(), to.clamped());
        Rect::spanning(from, to)
    }

    /// Opposite corners of the area, in the direction drawn.
    pub fn ends(self, from: Point, to: Point) -> (Point, Point) {
        match self {
            Self::Rectangle => (from, to),
            Self::Line if from.x.abs_diff(to.x) >= from.y.abs_diff(to.y) => {
                (from, Point { y: from.y, ..to })
            }
            Self::Line => (from, Point { x: from.x, ..to }),
            Self::Start => (from, from),
            Self::End | Self::Drag => (to, to),
        }
    }
}

/// What a solution does without.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Unused {
    /// Each load that neither moves nor stands on a target.
    pub loads: Vec<Rect>,
    /// The floor that nothing enters, in runs along the rows.
    pub floor: Vec<Rect>,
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
