//! Compares what a program printed beside a wrong answer with the right run, as `compare` would.

use super::options::Options;
use crate::program::Printed;
use gridyard_engine::Input;
use gridyard_engine::debug::check::{Conclusion, Verdict};
use gridyard_engine::debug::{Comparison, Given};
use std::collections::HashMap;

/// Bytes. A longer input goes into a file, and a longer board or link is left out.
pub(super) const LONGEST_SHOWN: usize = 1_500;

pub(super) struct WrongTrace {
    pub(super) input: String,
    /// It has a first difference.
    pub(super) comparison: Comparison,
}

/// For the failing input, or else for the next smallest that tells: a shrunk input may leave too
/// little printed to be read with any certainty.
pub(super) fn wrong_trace(
    conclusion: &Conclusion,
    printed: &HashMap<String, Printed>,
    options: &Options,
) -> Option<WrongTrace> {
    let Verdict::Wrong(found) = &conclusion.verdict else { return None };
    let others = found.wrong_answers.iter().map(|(input, got)| (input, got));
    let others = others.filter(|(input, _)| input.len() <= LONGEST_SHOWN);
    let mut failures = [(&found.case.input, found.response.answer()?)].into_iter().chain(others);
    failures.find_map(|(input, got)| {
        let streams = printed.get(&conclusion.settled.conditions.line_endings.apply(input))?;
        let comparison = streams.iter().find_map(|trace| compare(input, trace, got, options))?;
        Some(WrongTrace { input: input.clone(), comparison })
    })
}

fn compare(text: &str, trace: &[u8], got: &Given, options: &Options) -> Option<Comparison> {
    let input = Input { text, puzzle: Some(options.puzzle) };
    let mut comparer = input.comparer(Some(options.part)).ok()?;
    comparer.feed(trace).ok()?;
    // The checker knows which number is the answer, even if it has no label or is on the other stream.
    comparer.feed(format!("\nPart {}: {got}\n", options.part).as_bytes()).ok()?;
    comparer.finish().ok().filter(|it| it.first_difference.is_some())
}
