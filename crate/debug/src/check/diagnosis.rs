//! Which known mistakes behave as a program does. One equal number can be chance, and several hardly.

use super::conclusion::Counterexample;
use crate::mistakes::{KnownMistake, Mistake, Trial};
use gridyard_core::input::Reader;
use gridyard_core::puzzle::{Puzzle, read};
use gridyard_core::search::Effort;

/// Each mistake of which one variant gives the program's answer to the counterexample, and to all
/// the other inputs beside it. `reader` must have chosen `P`.
pub fn matching_mistakes<P: Puzzle>(
    known: &[KnownMistake<P>],
    reader: Reader,
    part: u8,
    counterexample: &Counterexample,
) -> Vec<Mistake> {
    let Some(got) = counterexample.response.answer() else { return Vec::new() };
    let others = counterexample.others.iter().map(|(text, got)| (text, got));
    let runs = [(&counterexample.case.input, got)].into_iter().chain(others);
    let parsed = runs.map(|(text, got)| Some((read::<P>(reader, text).ok()?.0, got.value()?)));
    let Some(runs) = parsed.collect::<Option<Vec<_>>>() else { return Vec::new() };
    let behaves_alike = |mistake: &KnownMistake<P>, variant| {
        runs.iter().all(|(input, answer)| {
            let mut trial = Trial { part, variant, answer, effort: &mut Effort::default() };
            (mistake.run)(input, &mut trial).as_ref() == Ok(answer)
        })
    };
    let matching =
        known.iter().filter(|it| (0..it.variants).any(|variant| behaves_alike(it, variant)));
    matching.map(KnownMistake::describe).collect()
}
