//! One part's answer, or why it has none.

use crate::error::Error;
use serde::Serialize;

/// How the hunt for a number ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Solved,
    /// Proved to have no answer.
    Impossible,
    /// The search ran out of budget, so nothing is known.
    GaveUp,
    NotApplicable,
}

/// One part's number, or its status and the reason.
pub type Answer = Result<u64, (Status, String)>;

/// Stands in for the answer to a part that the input lacks.
pub const NO_SUCH_PART: Answer = Err((Status::NotApplicable, String::new()));

/// Refuses any part but 1 and 2.
pub fn check_part(part: u8) -> Result<(), Error> {
    match part {
        1 | 2 => Ok(()),
        _ => Err(Error::new(format!("there is no part {part}")).with_hint("choose 1 or 2")),
    }
}
