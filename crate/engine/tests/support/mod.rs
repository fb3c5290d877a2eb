//! Seeded inputs, and plain references that share no code with the engine.
#![allow(dead_code, reason = "each test file uses its own share")]

pub(crate) mod elevator;
#[path = "../../../puzzles/guard/tests/support/reference.rs"]
pub(crate) mod guard;
pub(crate) mod sand;
pub(crate) mod warehouse;
pub(crate) mod wrappings;

use gridyard_engine::debug::check::{Case, Suite};
use gridyard_engine::debug::checker_suite;
use gridyard_engine::{Effort, Error, Input, Kind, Point, Solution, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2024);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A clean input of any puzzle that format version 1 knows.
pub(crate) fn any_input() -> impl Strategy<Value = String> {
    prop_oneof![
        warehouse::walled().prop_map(|input| input.text()),
        sand::caves(20)
            .prop_map(|paths| sand::text(&paths))
            .prop_filter("bare points need a name", |it| it.contains("->")),
        elevator::starts(1..4, 4).prop_map(|pairs| elevator::text(&pairs, 4)),
    ]
}

pub(crate) fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/cases/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

pub(crate) fn named(puzzle: Kind, text: &str) -> Input<'_> {
    Input { text, puzzle: Some(puzzle) }
}

pub(crate) fn solve(text: &str) -> Result<Solution, Error> {
    Input::from(text).solve(&mut Effort::default())
}

/// Both answers, of a puzzle whose answers are numbers.
pub(crate) fn answers(text: &str) -> (Option<u64>, Option<u64>) {
    let solution = solve(text).unwrap_or_else(|error| panic!("{}\n{text}", error.render(text)));
    let number = |value: Value| value.number().expect("the answer is a number");
    (solution.part1.map(number), solution.part2.map(number))
}

pub(crate) fn edit(text: &str, tool: &str, from: Point, to: Point) -> Result<String, Error> {
    Input::from(text).edit(tool, from, to)
}

pub(crate) fn suite(puzzle: Kind, part: u8, is_official_size: bool) -> Suite {
    checker_suite(puzzle, part, is_official_size).unwrap()
}

/// Offers smaller cases to `fails`, until there are no more or it gives `None`.
pub(crate) fn shrink(suite: Suite, failing: Case, fails: &mut dyn FnMut(&Case) -> Option<bool>) {
    let mut shrinking = suite.shrink(failing);
    while let Some(verdict) = shrinking.candidate().and_then(&mut *fails) {
        shrinking.judge(verdict);
    }
}
