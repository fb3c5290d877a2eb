//! What to look for among a running program's variables, in order to follow its board.
//!
//! Programs keep a board as rows, as a dictionary or as sets, but each of those comes apart into
//! sets of cells. A puzzle lists the sets that are worth finding, by the signs of its own pictures.

use serde::Serialize;

/// How one part's board is followed.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Following {
    pub part: u8,
    /// What makes the first board: `the parsing or the widening`.
    pub setup: &'static str,
    /// What makes the answer from the last board: `the scoring`.
    pub scoring: &'static str,
    pub layers: &'static [Layer],
}

/// The cells of a picture that have one of some signs.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    pub role: Role,
    pub signs: &'static str,
    /// How a program's cells are drawn: each takes these signs, from itself rightwards.
    /// A mover has one sign, or else four, for up, right, down and left.
    pub drawn_as: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It never changes.
    Scenery,
    /// The answer is made from these.
    Pieces,
    /// One cell, which a program may keep as two numbers.
    Mover,
}

impl Layer {
    pub const fn new(role: Role, signs: &'static str, drawn_as: &'static str) -> Self {
        Self { role, signs, drawn_as }
    }
}
