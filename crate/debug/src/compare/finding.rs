//! What one way of reading a trace came to.

use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::timeline::Branch;
use gridyard_core::words::grouped;
use serde::Serialize;

pub(crate) struct Finding {
    pub(super) part: u8,
    /// How the trace was read, and how much of the run it covered.
    pub(super) reading: String,
    pub(super) outcome: Outcome,
    /// Of a sequence of steps: the first line that it does not explain.
    pub(super) reach: usize,
}

pub(super) enum Outcome {
    Agrees(Agreement),
    Differs(Box<Mismatch>),
    /// It is not the right run, but a correct program may have printed it. This says what to print.
    Unclear(Error),
}

/// What a trace with no wrong step shows of one part.
pub(super) struct Agreement {
    /// What was and was not shown: `it is right to move 30 of 120, and the rest are not shown`.
    pub(super) clause: String,
    pub(super) extent: Extent,
    /// The line at which the last that it shows begins.
    pub(super) line: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extent {
    /// No more than the input itself shows.
    Start,
    Partial,
    /// A plan of this length, which reaches the end though a shorter one does too.
    Overlong(u64),
    Complete,
}

/// The first place where a trace is wrong. Its pictures all have the same size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Mismatch {
    /// The step, from 1. If the trace skips steps, the first printed that is wrong.
    pub r#move: usize,
    /// The last step known to be right; 0 is the start.
    pub last_agreed: usize,
    /// Where the first difference is: `at move 51`, `in the starting board`.
    #[serde(skip)]
    pub place: String,
    /// What went wrong, in whole sentences.
    pub message: String,
    /// The picture after step `last_agreed`.
    pub before: Option<String>,
    pub expected: Option<String>,
    pub got: Option<String>,
    /// The cells that differ, as column and row within the pictures.
    pub cells: Vec<Point>,
    /// The area of the pictures that a close-up must hold; `None` if they make sense only whole.
    pub focus: Option<Rect>,
    /// The coordinates that `message` would give to the pictures' first cell.
    pub origin: Point,
    /// The step of the timeline that shows the moment.
    #[serde(skip)]
    pub position: usize,
    /// The actions that lead there, if they are not the input's own.
    #[serde(skip)]
    pub branch: Option<Branch>,
}

impl Finding {
    pub(super) fn agrees(part: u8, reading: String, agreement: Agreement) -> Self {
        Self { part, reading, outcome: Outcome::Agrees(agreement), reach: 0 }
    }

    pub(super) fn differs(part: u8, reading: String, mismatch: Mismatch) -> Self {
        Self { part, reading, outcome: Outcome::Differs(Box::new(mismatch)), reach: 0 }
    }

    pub(super) fn unclear(part: u8, error: Error) -> Self {
        Self { part, reading: String::new(), outcome: Outcome::Unclear(error), reach: 0 }
    }

    pub(super) fn is_difference(&self) -> bool {
        matches!(self.outcome, Outcome::Differs(_))
    }

    pub(super) fn extent(&self) -> Option<Extent> {
        match &self.outcome {
            Outcome::Agrees(agreement) => Some(agreement.extent),
            _ => None,
        }
    }
}

pub(super) fn cannot_line_up(reason: &str, hint: &str) -> Error {
    Error::new(format!("the trace cannot be lined up: {reason}")).with_hint(hint)
}

/// The refusal that blames one `noun`: a board, a list, a ride.
pub fn unclear(noun: &str, line: usize, what: &str, hint: &str) -> Error {
    cannot_line_up(&format!("the {noun} at line {} {what}", grouped(line)), hint)
}
