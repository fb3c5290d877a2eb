//! Text in, both answers out.

use crate::input::Input;
use crate::registry::{Kind, for_kind};
use gridyard_core::about::About;
use gridyard_core::answer::{Answer, Status, Value};
use gridyard_core::error::Error;
use gridyard_core::puzzle::Puzzle;
use gridyard_core::search::Effort;
use serde::Serialize;

/// Both answers to an input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Solution {
    pub puzzle: Kind,
    /// When Advent of Code published the puzzle.
    pub year: u16,
    pub day: u8,
    pub part1: Option<Value>,
    pub part2: Option<Value>,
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

impl Input<'_> {
    /// Solves both parts. `effort` says how hard to search.
    pub fn solve(self, effort: &mut Effort) -> Result<Solution, Error> {
        let ((puzzle, answers), mut notes) = self.read(|kind, data, notes| {
            for_kind!(kind, P => {
                let input = P::parse(data, notes)?;
                (1..=2).filter_map(|part| input.lacks(part)).for_each(|reason| notes.add(reason));
                Ok((kind, input.answers(effort)))
            })
        })?;
        let mut split = |part: u8, answer: Answer| match answer {
            Ok(value) => (Some(value), None),
            Err((status, reason)) => {
                notes.extend((!reason.is_empty()).then(|| format!("Part {part}: {reason}")));
                (None, Some(status))
            }
        };
        let [first, second] = answers;
        let ((part1, status1), (part2, status2)) = (split(1, first), split(2, second));
        let About { year, day, .. } = *puzzle.about();
        Ok(Solution { puzzle, year, day, part1, part2, status1, status2, notes })
    }
}
