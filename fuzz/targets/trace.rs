//! The trace readers of all three puzzles: any bytes are compared or refused.
#![no_main]

use gridyard_engine::Simulation;
use gridyard_engine::debug::Comparer;

const INPUTS: [&str; 3] = [
    "######\n#.O..#\n#@O..#\n#....#\n######\n\n>>^<<v>^\n",
    "497,4 -> 497,5 -> 502,5\n",
    "F2 . TinM\nF1 E TinG GoldG GoldM\n",
];

libfuzzer_sys::fuzz_target!(|trace: &[u8]| {
    for input in INPUTS {
        let mut comparer = Comparer::new(input, None).expect("the input is valid");
        let comparison = comparer.feed(trace).and_then(|()| comparer.finish());
        if let Some(difference) = comparison.ok().and_then(|it| it.first_difference) {
            Simulation::open(&difference.document).expect("the moment opens");
        }
    }
});
