//! Four ways to find the bug in somebody else's solver. This crate knows no puzzle.
//!
//! - [`compare`] lines up what it printed with the right run, and finds the first wrong step.
//! - [`explain`] runs the input under known [`mistakes`], to see which give its wrong answer.
//! - [`check`] has inputs to run it on, and shrinks the first that it gets wrong.
//! - [`follow`] reads a recording of its variables, to find the line that goes wrong.
//!
//! Comparing and following both set what they saw beside the right run in [`matching`].

// The starter leaves out the ways into the checker and into following, so that neither is compiled.
#![cfg_attr(starter, allow(dead_code, unreachable_pub, unused_imports))]

pub mod check;
pub mod compare;
pub mod explain;
pub mod follow;
mod given;
mod hashing;
pub mod matching;
pub mod mistakes;

pub use given::Given;
pub use hashing::hash;

use gridyard_core::puzzle::{Puzzle, read};
use gridyard_core::search::Effort;
use mistakes::{Suspect, Trial};

/// What a puzzle brings to each of them. All of it is optional.
pub trait Debuggable: Puzzle {
    /// Only where the answer is the length of a plan.
    const NOTATION: Option<compare::Notation<Self::State>> = None;
    const MISTAKES: &[mistakes::KnownMistake<Self>] = &[];
    const CASES: Option<check::Cases> = None;
    const WORDING: [follow::Wording; 2] = [follow::Wording::PLAIN; 2];
    /// Only where pieces move one at a time, and the answer is the cost of a cheapest plan.
    const PIECE_RULES: Option<follow::RulesOfPart<Self>> = None;

    /// [`Self::CASES`], with [`Self::MISTAKES`] for the checker to diagnose a failure by.
    fn cases() -> Option<check::Cases> {
        let mut cases = Self::CASES?;
        cases.suspects =
            || Self::MISTAKES.iter().enumerate().map(|(index, it)| it.suspects(index)).collect();
        cases.faulty_answer = |suite, Suspect { index, variant, .. }, text, answer| {
            let (input, _) = read::<Self>(suite.reader, text).ok()?;
            let (part, effort) = (suite.part, &mut Effort::default());
            (Self::MISTAKES[index].run)(&input, &mut Trial { part, variant, answer, effort }).ok()
        };
        Some(cases)
    }
}
