//! Known mistakes, each a set of faulty rules that an input can be run under.
//!
//! These rules are wrong on purpose. People write the same mistake in several ways, so most have
//! variants, and any of them may match.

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

/// One run of an input under faulty rules.
pub struct Trial<'a, 'b> {
    pub part: u8,
    /// From 0.
    pub variant: usize,
    /// The wrong answer to be explained. A search need not go beyond it.
    pub answer: u64,
    pub effort: &'a mut Effort<'b>,
}

pub type FaultyAnswer = Result<u64, Miss>;

/// Why a trial gave no number.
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
}

impl<P> KnownMistake<P> {
    pub fn describe(&self) -> Mistake {
        let Self { id, title, detail, example, part, .. } = *self;
        Mistake { id, title, detail, example, part }
    }

    /// Whether some variant gives `answer`; `None` if one of them took too long to tell.
    pub(crate) fn gives(
        &self,
        input: &P,
        part: u8,
        answer: u64,
        effort: &mut Effort,
    ) -> Option<bool> {
        for variant in 0..self.variants {
            match (self.run)(input, &mut Trial { part, variant, answer, effort }) {
                Ok(result) if result == answer => return Some(true),
                Err(Miss::TooSlow) => return None,
                Ok(_) | Err(Miss::NoAnswer) => {}
            }
        }
        Some(false)
    }
}
