//! Traces in many forms: correct ones are never accused, and faulty ones are at the right step.

mod alphabets;
mod days;
mod early_faults;
mod elevator;
mod guard;
mod headlines;
mod items;
mod sand;
mod streaming;
#[path = "../support/mod.rs"]
mod support;
mod warehouse;

use gridyard_engine::debug::{Comparison, Difference};
use gridyard_engine::{Error, Input, Simulation};

fn compare(input: &str, trace: &str) -> Result<Comparison, Error> {
    compare_part(input, trace, None)
}

fn compare_part(input: &str, trace: &str, part: Option<u8>) -> Result<Comparison, Error> {
    let mut comparer = Input::from(input).comparer(part)?;
    comparer.feed(trace.as_bytes())?;
    comparer.finish()
}

#[track_caller]
fn agreement(input: &str, trace: &str) -> Comparison {
    let comparison = compare(input, trace).unwrap();
    assert_eq!(comparison.first_difference, None, "{}", comparison.reading);
    comparison
}

#[track_caller]
fn difference(input: &str, trace: &str) -> Difference {
    let comparison = compare(input, trace).unwrap();
    comparison.first_difference.unwrap_or_else(|| panic!("no difference: {}", comparison.reading))
}

#[track_caller]
fn refusal(input: &str, trace: &str) -> String {
    compare(input, trace).unwrap_err().message
}

/// The right picture at each step, from the start.
fn pictures(input: &str, part: u8) -> Vec<String> {
    let mut simulation = Simulation::new(input, part).unwrap();
    let picture = |step| {
        simulation.seek(step);
        simulation.to_text()
    };
    (0..=Simulation::new(input, part).unwrap().length()).map(picture).collect()
}
