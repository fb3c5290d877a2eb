//! What a driver tells the checker at the start, and what the checker asks of it.

use super::conclusion::Conclusion;
use super::conditions::{Conditions, Patience};
use super::line_endings::LineEndings;
use super::reading::{Form, Pointer, Reading, Standing, likeliest_in};
use super::run::{Ending, Run};
use super::shrink::Case;
use crate::given::Given;
use gridyard_core::answer::Value;
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub struct Settings {
    /// Each input that may be the user's own. A [`Run`] says which one is.
    pub own_inputs: Vec<Case>,
    /// Those of the user's files, if the driver has seen any as they are saved.
    pub saved_line_endings: Option<LineEndings>,
    /// An input that an earlier version of the program got wrong, to try first.
    pub earlier_failure: Option<String>,
    /// How many ways the driver has of giving a program its input, the likeliest first.
    pub ways: usize,
    /// How many of the last of those call a function, on a guess at what it takes. If all of them
    /// do, the user has chosen that function.
    pub guessed_ways: usize,
    /// Whether even a run with full patience has a limit. If not, stopping one is how the user
    /// says that it has had its time.
    pub has_time_limit: bool,
    pub pointer: Pointer,
    pub seed: u64,
    /// How many small random inputs follow the traps, unless the program has by then spent
    /// `testing_time` on small inputs.
    pub random_cases: usize,
    pub testing_time: Duration,
    pub shrink_time: Duration,
    pub scope: Scope,
}

/// How far a check goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CheckScope"))]
#[serde(rename_all = "camelCase")]
pub enum Scope {
    Whole,
    /// As far as the last small input, or the first that fails. Nothing is shrunk.
    SmallInputs,
    /// The same for a program that was changed since these were settled, so no others are tried.
    SmallInputsUnder(Conditions),
}

/// A run for the driver to make.
pub struct Request {
    pub input: String,
    /// From 0.
    pub way: usize,
    pub patience: Patience,
    pub progress: Progress,
    /// How many inputs it has got right so far.
    pub passed: usize,
    pub expected: Value,
    /// Before a run that may keep the user waiting: the conclusion if they should stop it.
    pub so_far: Option<Conclusion>,
    pub(super) part: u8,
    pub(super) reading: Option<Reading>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CheckPhase"))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Progress {
    Settling,
    Retesting,
    /// `total` is what the time for small inputs allows at the pace so far.
    Testing {
        done: usize,
        total: usize,
    },
    /// A small input that it got wrong is tried again, padded to the official size.
    Enlarging,
    OwnInput,
    OfficialSize,
    SecondOfficialSize,
    /// `bytes` is the size of the smallest failing input so far.
    Shrinking {
        runs: usize,
        bytes: usize,
    },
    Diagnosing,
}

impl Request {
    /// Whether a program that has printed this much, and then gone quiet, may be stopped. Only one
    /// that is known to go on after its answer may, and one that seems wrong mostly is heard out.
    pub fn is_answered_by(&self, output: String, errors: String) -> bool {
        let is_right = |value: Given| value == self.expected;
        let Some(reading) = &self.reading else {
            let stated = likeliest_in(&output, self.part, Form::of(&self.expected))
                .filter(|it| it.1 == Standing::Stated);
            return stated.is_some_and(|it| is_right(it.0));
        };
        let run = Run {
            ending: Ending::Answered,
            output,
            errors,
            has_read_input: None,
            own_input: None,
            elapsed: Duration::ZERO,
        };
        let is_small = self.patience <= Patience::Usual;
        reading.answer_of(&run).is_some_and(|it| {
            let goes_on = reading.lingers || reading.is_followed;
            goes_on && is_right(it.value) || reading.lingers && is_small
        })
    }
}
