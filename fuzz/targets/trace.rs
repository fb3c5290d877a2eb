//! The trace reader of every puzzle: any bytes are compared or refused.
#![no_main]

use gridyard_engine::{Input, Simulation, puzzles};

libfuzzer_sys::fuzz_target!(|trace: &[u8]| {
    for puzzle in puzzles() {
        let examples = puzzle.examples.iter().map(|example| example.text);
        let input = examples.min_by_key(|text| text.len()).expect("a puzzle has examples");
        let input = Input { text: input, puzzle: Some(puzzle.id) };
        let mut comparer = input.comparer(None).expect("the input is valid");
        let comparison = comparer.feed(trace).and_then(|()| comparer.finish());
        if let Some(difference) = comparison.ok().and_then(|it| it.first_difference) {
            Simulation::open(&difference.document).expect("the moment opens");
        }
    }
});
