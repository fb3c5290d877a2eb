//! The input layer and every parser: any bytes are solved or refused at a real place, and
//! whatever is solved steps to the same answer. The last byte may name the puzzle.
#![no_main]

use gridyard_engine::{AnswerKind, Document, Effort, Input, Simulation, Value, decode, puzzles};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let named = bytes.last().and_then(|&it| Some(puzzles().get(usize::from(it ^ 128))?.id));
    // Only a file in an encoding that is not read is refused here.
    let Ok(decoded) = decode(&bytes[..bytes.len() - usize::from(named.is_some())]) else { return };
    let text = decoded.text;
    match (Input { text: &text, puzzle: named }).solve(&mut Effort::new(200, &mut |_| {})) {
        Err(error) if error.candidates.is_empty() => {
            assert!(error.line.is_some() && error.column.is_some());
            assert!(error.render(&text).contains('^'));
        }
        // Opening a deep cave would take all of the fuzzer's time.
        Ok(solution) if solution.part2.as_ref().and_then(Value::number) < Some(5_000) => {
            let mut document = Document::new(text, 2);
            document.puzzle = Some(solution.puzzle);
            let mut simulation = Simulation::open(&document).expect("it was solved");
            simulation.seek(usize::MAX);
            let info = simulation.info();
            let answer = if info.part == 1 { solution.part1 } else { solution.part2 };
            if let (AnswerKind::FinalScore, Some(answer)) = (info.answer, answer) {
                assert_eq!(answer, simulation.score());
            }
            assert!(!simulation.frame().caption.is_empty());
        }
        _ => {}
    }
});
