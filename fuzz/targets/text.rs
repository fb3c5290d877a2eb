//! The input layer and every parser: any bytes are solved or refused at a real place, and
//! whatever is solved steps to the same answer.
#![no_main]

use gridyard_engine::{AnswerKind, Document, Effort, Input, Simulation, Value, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes).expect("the fuzzer stays under the limit").text;
    match Input::from(&*text).solve(&mut Effort::new(200, &mut |_| {})) {
        Err(error) => {
            assert!(error.line.is_some() && error.column.is_some());
            assert!(error.render(&text).contains('^'));
        }
        // Opening a deep cave would take all of the fuzzer's time.
        Ok(solution) if solution.part2.as_ref().and_then(Value::number) < Some(5_000) => {
            let mut simulation = Simulation::open(&Document::new(text, 2)).expect("it was solved");
            simulation.seek(usize::MAX);
            let info = simulation.info();
            let answer = if info.part == 1 { solution.part1 } else { solution.part2 };
            assert!(
                info.answer == AnswerKind::FewestSteps || answer == Some(simulation.score().into())
            );
            assert!(!simulation.frame().caption.is_empty());
        }
        Ok(_) => {}
    }
});
