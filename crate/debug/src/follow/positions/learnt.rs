//! What is known of a program's search. The page hands it from each run to the next.

use super::reading::Reading;
use super::rules::Pieces;
use serde::{Deserialize, Serialize};

/// A variable of the search's own function or file, and the keys that lead to a value within it.
pub(super) type Path = Vec<String>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Search {
    pub(super) site: usize,
    pub(super) is_recursive: bool,
    /// A statement before which each turn has its position.
    pub(super) at: usize,
    /// One, or two that each have some of the places.
    pub(super) position: Vec<Path>,
    /// The numbers that may be the cost of getting there, and the one that was seen to be.
    pub(super) tallies: Vec<Path>,
    pub(super) cost: Option<Path>,
    pub(super) reading: Reading,
}

/// The run that is needed next. www/runner/protocol.ts describes the fields of a focus.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(in crate::follow) struct NextRun {
    pub(super) site: usize,
    pub(super) turns: Vec<usize>,
    pub(super) at: i32,
    pub(super) paths: Vec<Vec<String>>,
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub(super) learnt: Learnt,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Learnt {
    pub(super) search: Search,
    pub(super) most_turns: usize,
    /// As the survey has them, once there has been one.
    pub(super) start: Pieces,
    pub(super) exits: Vec<Pieces>,
}
