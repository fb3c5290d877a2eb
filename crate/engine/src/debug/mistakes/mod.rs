//! Known mistakes, each a set of faulty rules that an input can be run under.
//!
//! These rules are wrong on purpose, and share nothing with the real ones' hot paths. People
//! write the same mistake in several ways, so most have variants, and any of them may match.

mod elevator;
mod pushes;
mod sand;
mod stacks;
mod warehouse;

use super::subject::Subject;
use crate::search::Effort;
use serde::Serialize;

/// A mistake that solvers make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Mistake {
    pub id: &'static str,
    pub title: &'static str,
    /// What goes wrong, and the fix.
    pub detail: &'static str,
    /// A tiny input on which the mistake gives a wrong answer.
    pub example: &'static str,
    /// The part to open the example on.
    pub part: u8,
}

/// Whether a mistake leads to the answer in question.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trial {
    Gives,
    Differs,
    TooSlow,
}

impl Trial {
    /// Tries variants `0..count` until one gives `answer`. `None` from `run` is too slow.
    fn of(count: usize, answer: u64, run: &mut dyn FnMut(usize) -> Option<u64>) -> Self {
        for variant in 0..count {
            match run(variant) {
                None => return Self::TooSlow,
                Some(result) if result == answer => return Self::Gives,
                Some(_) => {}
            }
        }
        Self::Differs
    }
}

/// Stands for the result of faulty rules that reach no answer.
const NO_ANSWER: u64 = u64::MAX;

pub(super) fn try_all(
    subject: &Subject,
    part: u8,
    answer: u64,
    effort: &mut Effort,
) -> Vec<(Mistake, Trial)> {
    match subject {
        Subject::Warehouse(input, lines) => warehouse::try_all(input, lines, part, answer),
        Subject::Sand(cave) => sand::try_all(cave, part, answer),
        Subject::Elevator(building) => elevator::try_all(&building.for_part(part), answer, effort),
    }
}
