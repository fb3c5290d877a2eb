//! What following a program comes to.

use super::positions::learnt::NextRun;
use super::recording::{CodePlace, Recording};
use super::stops::Stop;
use gridyard_core::geometry::{Point, Rect};
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Followed {
    /// Whether the part has a board that moves.
    pub(super) has_board: bool,
    /// The program's board, if it was followed to a wrong step or to the end.
    pub(super) board: Option<BoardBasis>,
    pub(super) fault: Option<ProgramFault>,
    /// Where no fault is seen: the line that makes the answer, and those that make what it reads.
    pub(super) answer_line: Vec<Lead>,
    /// The same for the last line that ran before a crash.
    pub(super) crash_line: Vec<Lead>,
    /// Whether it was seen to count the right items.
    pub(super) has_right_items: bool,
    /// How far it was seen to keep our score, where its board was not found.
    pub(super) right_score: Option<String>,
    /// Where the run was, if its recording was cut short.
    pub(super) stopped_at: Vec<CodePlace>,
    /// Another run of the same input, where that would show more of a search.
    pub(super) next_run: Option<NextRun>,
}

/// What came of following a board, or a count.
pub(super) enum Ending {
    Fault(Box<ProgramFault>),
    /// It is right to the end.
    Agrees,
    /// It could not be followed far enough.
    Unknown,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) struct BoardBasis {
    pub(super) variables: Vec<String>,
    pub(super) is_sure: bool,
    /// Whether the answer follows from the last board alone.
    pub(super) makes_answer: bool,
    /// What makes the first board: `the parsing or the widening`.
    pub(super) setup: &'static str,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(super) struct ProgramFault {
    pub(super) what: WhatIsWrong,
    /// The step after which the right board is shown, and the engine's words on it.
    pub(super) step: usize,
    pub(super) caption: String,
    pub(super) pictures: BoardPictures,
    pub(super) culprit: Option<Culprit>,
    /// Other lines that have a hand in it, the likeliest first.
    pub(super) leads: Vec<Lead>,
    /// The lines of the turn that goes wrong.
    pub(super) stops: Vec<Stop>,
    pub(super) walks: Option<Walks>,
}

/// The walks that decide whether a cell is an item. No cell follows itself in either.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(super) struct Walks {
    pub(super) ours: Vec<Point>,
    /// Each cell with the event that took the program there. Empty if its walk was not found.
    pub(super) theirs: Vec<(usize, Point)>,
    /// The first index at which they differ. One of them may have ended there.
    pub(super) parts_at: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "of", rename_all = "camelCase")]
pub(super) enum WhatIsWrong {
    Step {
        kind: StepFault,
    },
    /// `counter` and `hand` are what the answer and the cell were read from.
    Item {
        /// None for an amount that is no item's, and was added with no cell in hand.
        cell: Option<Point>,
        message: String,
        blame: ItemBlame,
        counter: String,
        hand: String,
    },
    /// A number that it keeps leaves our score, where its board was not found.
    Score {
        round: usize,
        message: String,
    },
    /// In a search over whole positions.
    Move {
        /// `3,2 to 6,1`, or a few words.
        name: String,
        message: String,
        /// What the culprit does, in a sentence that follows its line's name.
        deed: String,
        /// What the positions were read from.
        holder: String,
        /// The one that it goes wrong in, as an input, and a cheapest plan from there.
        position: String,
        plan: String,
    },
    /// What it read is not what the input says.
    Input {
        message: String,
    },
}

/// What the culprit does with a wrong item.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) enum ItemBlame {
    Counts,
    /// It makes a count that is wrong, though it is not known for which item.
    Miscounts,
    /// It counts the others.
    Omits,
    /// It is a branch that turns the item down before any work is done on it.
    TurnsDown,
    /// It is a loop over an index, which never has the item's.
    NeverTries,
    /// It makes a cost that a search should not have.
    Prices,
    /// It is the last branch of the turn in which a search leaves a best route.
    Drops,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) enum StepFault {
    /// The boards differ before the first step.
    Start,
    Wrong,
    /// A turn that should take no step changed the board.
    Between,
    /// A turn after the last step did.
    Extra,
    /// Its loop, which has a turn for each step, ended with steps still to take.
    Early,
    /// Its board stopped changing, with changes still to make.
    Stalled,
    /// It crashed within the step.
    Crash,
    /// The same, but the recording had run out by then.
    LateCrash,
}

/// Rows of the puzzle's own signs.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) struct BoardPictures {
    /// The board, and any wrong cells near it.
    pub(super) area: Rect,
    pub(super) wrong_cells: Vec<Point>,
    /// After the step, and then after each of a few before it.
    pub(super) right: Vec<Vec<String>>,
    /// The program's board before each event from this one on. The last is at the end of the turn.
    pub(super) theirs: Vec<(usize, Vec<String>)>,
}

/// The event that is to blame.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(super) struct Culprit {
    /// Where stepping opens, in the failing run. The line itself may have been seen in another.
    event: Option<usize>,
    cell: Option<Point>,
    /// The innermost first.
    stack: Vec<CodePlace>,
    /// False if it happened somewhere within the line's turns or calls, which were not recorded.
    is_exact: bool,
}

impl Culprit {
    pub(super) fn new(recording: &Recording, event: usize, cell: Option<Point>) -> Self {
        let is_exact = !recording.is_unrecorded(event);
        Self { event: Some(event), cell, stack: blamed_stack(recording, event), is_exact }
    }

    pub(super) fn opening_at(self, event: Option<usize>) -> Self {
        Self { event, ..self }
    }
}

/// A line that is worth a look.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) struct Lead {
    /// The innermost first.
    stack: Vec<CodePlace>,
    /// What follows the line's name in a sentence: `ends the loop`.
    does: String,
    weight: LeadWeight,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) enum LeadWeight {
    Hint,
    /// It is more likely to need mending than the culprit is.
    Likeliest,
    /// It was seen to do something wrong.
    Wrong,
}

impl Lead {
    pub(super) fn hint(recording: &Recording, event: usize, does: impl Into<String>) -> Self {
        Self { stack: blamed_stack(recording, event), does: does.into(), weight: LeadWeight::Hint }
    }

    pub(super) fn fault(recording: &Recording, event: usize, does: impl Into<String>) -> Self {
        Self { weight: LeadWeight::Wrong, ..Self::hint(recording, event, does) }
    }

    pub(super) fn unreached(place: &CodePlace, does: &str) -> Self {
        Self { stack: vec![place.clone()], does: does.into(), weight: LeadWeight::Hint }
    }

    pub(super) fn likeliest(self) -> Self {
        Self { weight: LeadWeight::Likeliest, ..self }
    }
}

/// A helper that only does as it is told is not where a fault is decided, so its caller is blamed.
fn blamed_stack(recording: &Recording, event: usize) -> Vec<CodePlace> {
    let mut stack = recording.stack_at(event);
    if stack.len() > 1 && recording.is_in_plain_helper(event) {
        stack.remove(0);
    }
    stack
}

/// A cell as the page writes it.
pub(super) fn place(Point { x, y }: Point) -> String {
    format!("{x},{y}")
}
