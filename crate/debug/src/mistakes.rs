//! Known mistakes, each a set of faulty rules that an input can be run under.
//!
//! These rules are wrong on purpose. People write the same mistake in several ways, so most have
//! variants, and any of them may match.

use gridyard_core::answer::{Status, Value};
use gridyard_core::puzzle::Puzzle;
use gridyard_core::search::Effort;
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

/// The fields of a [`Mistake`], and the faulty rules that make it.
pub struct KnownMistake<P> {
    pub id: &'static str,
    pub title: &'static str,
    pub detail: &'static str,
    pub example: &'static str,
    pub part: u8,
    pub variants: usize,
    pub run: fn(&P, &mut Trial) -> FaultyAnswer,
}

/// One way of making one known mistake.
#[derive(Clone, Copy)]
pub(crate) struct Suspect {
    pub(crate) mistake: Mistake,
    /// In the puzzle's list.
    pub(crate) index: usize,
    pub(crate) variant: usize,
}

/// One run of an input under faulty rules.
pub struct Trial<'a, 'b> {
    pub part: u8,
    /// From 0.
    pub variant: usize,
    /// The wrong answer to be explained. A search need not go beyond it.
    pub answer: &'a Value,
    pub effort: &'a mut Effort<'b>,
}

pub type FaultyAnswer = Result<Value, Miss>;

/// Why a trial gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The mistake cannot be made on this input and part, or its rules never reach an answer.
    NoAnswer,
    TooSlow,
}

impl Trial<'_, '_> {
    /// Ends the trial of a mistake that can be made only in the other part.
    pub fn only_in_part(&self, part: u8) -> Result<(), Miss> {
        if self.part == part { Ok(()) } else { Err(Miss::NoAnswer) }
    }

    /// The answer to be explained, for a mistake that gives only numbers.
    pub fn number(&self) -> Result<u64, Miss> {
        self.answer.number().ok_or(Miss::NoAnswer)
    }
}

pub(crate) const OTHER_PART: &str = "other-part";

/// Mistakes that take no knowledge of the rules. `example` must have two different answers.
impl<P: Puzzle> KnownMistake<P> {
    pub const fn other_part(example: &'static str) -> Self {
        Self {
            id: OTHER_PART,
            title: "This is the other part's answer",
            detail: "Check which of your two numbers you took, and that the switch between the \
                parts reaches all of the code.",
            example,
            part: 2,
            variants: 1,
            run: |input, trial| right_answer(input, 3 - trial.part, trial),
        }
    }

    /// `detail` says where this puzzle's solvers gain or lose the one.
    pub const fn one_off(detail: &'static str, example: &'static str) -> Self {
        Self {
            id: "one-off",
            title: "The answer is one off",
            detail,
            example,
            part: 1,
            variants: 1,
            run: |input, trial| {
                let right = right_number(input, trial.part, trial)?;
                Ok(Value::Number(if trial.number()? < right { right - 1 } else { right + 1 }))
            },
        }
    }
}

/// The true answer to `part`, for a mistake that only misuses it.
pub fn right_answer(input: &impl Puzzle, part: u8, trial: &mut Trial) -> FaultyAnswer {
    if input.lacks(part).is_some() {
        return Err(Miss::NoAnswer);
    }
    input.answer(part, trial.effort).map_err(|(status, _)| match status {
        Status::GaveUp => Miss::TooSlow,
        _ => Miss::NoAnswer,
    })
}

/// [`right_answer`], to calculate with.
pub fn right_number(input: &impl Puzzle, part: u8, trial: &mut Trial) -> Result<u64, Miss> {
    right_answer(input, part, trial)?.number().ok_or(Miss::NoAnswer)
}

impl<P> KnownMistake<P> {
    pub fn describe(&self) -> Mistake {
        let Self { id, title, detail, example, part, .. } = *self;
        Mistake { id, title, detail, example, part }
    }

    /// `index` is its place in the puzzle's list.
    pub(crate) fn suspects(&self, index: usize) -> Vec<Suspect> {
        let suspect = |variant| Suspect { mistake: self.describe(), index, variant };
        (0..self.variants).map(suspect).collect()
    }

    /// Whether some variant gives `answer`; `None` if one of them took too long to tell.
    pub(crate) fn gives(
        &self,
        input: &P,
        part: u8,
        answer: &Value,
        effort: &mut Effort,
    ) -> Option<bool> {
        for variant in 0..self.variants {
            match (self.run)(input, &mut Trial { part, variant, answer, effort }) {
                Ok(result) if result == *answer => return Some(true),
                Err(Miss::TooSlow) => return None,
                Ok(_) | Err(Miss::NoAnswer) => {}
            }
        }
        Some(false)
    }
}
