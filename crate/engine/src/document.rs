//! The one record that links, autosaves and files all carry.

use crate::registry::Kind;
use gridyard_core::timeline::Branch;
use serde::Serialize;

/// An input and a moment in its play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null, rename = "Doc"))]
#[non_exhaustive]
pub struct Document {
    /// The input as it was given.
    pub text: String,
    /// With `None`, the text decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub puzzle: Option<Kind>,
    /// 1 or 2.
    pub part: u8,
    /// Where play left the input's own steps, if it did.
    pub branch: Option<Branch>,
    /// How many steps of the timeline have been played.
    pub position: usize,
}

impl Document {
    /// The input at step 0, with its own steps on the timeline.
    pub fn new(text: impl Into<String>, part: u8) -> Self {
        Self { text: text.into(), puzzle: None, part, branch: None, position: 0 }
    }
}
