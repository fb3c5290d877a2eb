//! The one record that links, autosaves and files all carry.

use serde::Serialize;

/// An input and a moment in its play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null, rename = "Doc"))]
#[non_exhaustive]
pub struct Document {
    /// The input as it was given.
    pub text: String,
    /// 1 or 2.
    pub part: u8,
    /// Where play left the input's own steps, if it did.
    pub branch: Option<Branch>,
    /// How many steps of the timeline have been played.
    pub position: usize,
}

/// Actions that replace the input's own from one step on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Branch {
    /// How many of the input's own steps come first.
    pub from: usize,
    /// In the puzzle's notation.
    pub actions: String,
}

impl Document {
    /// The input at step 0, with its own steps on the timeline.
    pub fn new(text: impl Into<String>, part: u8) -> Self {
        Self { text: text.into(), part, branch: None, position: 0 }
    }
}
