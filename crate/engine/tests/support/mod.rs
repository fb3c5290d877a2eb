//! Seeded inputs, and plain references that share no code with the engine.
#![allow(dead_code, reason = "each test file uses its own share")]

pub(crate) mod elevator;
pub(crate) mod sand;
pub(crate) mod warehouse;
pub(crate) mod wrappings;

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
        sand::caves(20).prop_map(|paths| sand::text(&paths)),
        elevator::starts(1..4, 4).prop_map(|pairs| elevator::text(&pairs, 4)),
    ]
}

pub(crate) fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/cases/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

pub(crate) fn answers(text: &str) -> (Option<u64>, Option<u64>) {
    let solution = gridyard_engine::solve(text)
        .unwrap_or_else(|error| panic!("{}\n{text}", error.render(text)));
    (solution.part1, solution.part2)
}
