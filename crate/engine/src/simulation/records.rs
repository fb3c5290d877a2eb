//! What a simulation reports.

use crate::registry::{Kind, Scene};
use gridyard_core::about::AnswerKind;
use gridyard_core::answer::Status;
use gridyard_core::geometry::Rect;
use serde::Serialize;

/// What stays the same throughout play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Info {
    pub puzzle: Kind,
    /// The part on the board: the one asked for, or else the only one that the input has.
    pub part: u8,
    pub has_both_parts: bool,
    /// The area to fit on screen.
    pub bounds: Rect,
    pub has_goal: bool,
    pub capabilities: Capabilities,
    pub answer: AnswerKind,
    /// Whether a list of actions means the same in both parts.
    pub parts_share_steps: bool,
    /// Whether `answer` is that of an optimal plan, which then stands in for the input's own steps.
    pub opens_with_plan: bool,
    /// How many steps the input itself holds.
    pub script_length: usize,
    /// What was ignored or reinterpreted in the text.
    pub notes: Vec<String>,
}

/// What can be done with this part of this input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Capabilities {
    /// A player can choose steps, and not only watch.
    pub play: bool,
    pub edit: bool,
    /// There is a goal to plan for.
    pub search: bool,
    /// Steps can be written into the input.
    pub write_steps: bool,
    pub compare: bool,
    /// There are known mistakes to try.
    pub explain: bool,
    pub check: bool,
}

/// One moment, apart from its cells.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Frame {
    pub scene: Scene,
    /// One sentence on what the last step did.
    pub caption: String,
    pub won: bool,
}

/// The fewest actions that reach the goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Plan {
    pub status: Status,
    /// One action each, in the puzzle's notation. Joined, they are a valid list.
    pub actions: Vec<String>,
    /// Why there is no plan.
    pub reason: Option<String>,
    /// If the search gave up on the fewest actions, it may still have found some that win.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub unproved: Option<Vec<String>>,
    /// Where the plan is the cheapest and not the shortest: what each action adds to the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub costs: Option<Vec<u64>>,
}

/// The last step played from which the goal could still be reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Rescue {
    pub status: Status,
    pub position: Option<usize>,
}
