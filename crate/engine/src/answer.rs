//! Text in, both answers out.

use crate::error::Error;
use crate::input;
use crate::puzzle::Input;
use crate::registry::{Kind, for_kind};
use crate::search::Effort;
use serde::Serialize;

/// Why there is, or is not, a number.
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

/// Both answers to an input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Solution {
    pub puzzle: Kind,
    pub part1: Option<u64>,
    pub part2: Option<u64>,
    /// Present when `part1` is not.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub status1: Option<Status>,
    /// Present when `part2` is not.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub status2: Option<Status>,
    /// What was ignored or reinterpreted, and why a part has no answer.
    pub notes: Vec<String>,
}

/// One part's number, or its status and the reason.
pub(crate) type Answer = Result<u64, (Status, String)>;

/// Stands in for the answer to a part that the input lacks.
pub(crate) const NO_SUCH_PART: Answer = Err((Status::NotApplicable, String::new()));

/// Works out which puzzle `text` is, and solves both parts.
pub fn solve(text: &str) -> Result<Solution, Error> {
    solve_with(text, &mut Effort::default())
}

/// [`solve`], with a say in how hard to search.
pub fn solve_with(text: &str, effort: &mut Effort) -> Result<Solution, Error> {
    let ((puzzle, answers), mut notes) = input::read(text, |kind, data, notes| {
        for_kind!(kind, Puzzle => {
            let input = Puzzle::parse(data, notes)?;
            (1..=2).filter_map(|part| input.lacks(part)).for_each(|reason| notes.add(reason));
            Ok((kind, input.answers(effort)))
        })
    })?;
    let mut split = |part: u8, answer: Answer| match answer {
        Ok(number) => (Some(number), None),
        Err((status, reason)) => {
            notes.extend((!reason.is_empty()).then(|| format!("Part {part}: {reason}")));
            (None, Some(status))
        }
    };
    let [first, second] = answers;
    let ((part1, status1), (part2, status2)) = (split(1, first), split(2, second));
    Ok(Solution { puzzle, part1, part2, status1, status2, notes })
}
