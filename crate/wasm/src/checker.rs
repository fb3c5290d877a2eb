//! The checker, for the page's runners to drive. Like all that starts with `__`, it may change.

use crate::convert::{Thrown, record, thrown};
use crate::document::read_puzzle;
use crate::numbers;
use gridyard_engine::unstable::check::{
    self, Conclusion, Ending, LineEndings, Run, Settings, Verdict,
};
use gridyard_engine::unstable::{checker_suite, diagnose};
use gridyard_engine::{Error, Kind, debug::Mistake};
use serde::Serialize;
use std::time::Duration;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Fewer than the command line's, since a program runs more slowly here and its owner is waiting.
const RANDOM_CASES: usize = 40;
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// Bytes. Matching known mistakes on a longer input would stall the page.
const LONGEST_DIAGNOSED: usize = 4_000;

#[wasm_bindgen(js_name = __Checker)]
pub struct Checker {
    checker: check::Checker,
    puzzle: Kind,
    part: u8,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct CheckRequest {
    input: String,
    way: usize,
    #[tsify(type = "CheckPhase")]
    phase: check::Progress,
    expected: u64,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct CheckResult {
    conclusion: Conclusion,
    /// The failing input, with the line endings that the program was given.
    failing_as_given: Option<String>,
    mistakes: Vec<Mistake>,
}

#[wasm_bindgen(js_class = __Checker)]
impl Checker {
    /// `own` and `earlier_failure` are left out if they lack the official shape.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Kind")] puzzle: String,
        part: f64,
        ways: usize,
        own: Option<String>,
        earlier_failure: Option<String>,
    ) -> Thrown<Checker> {
        let puzzle = read_puzzle(Some(puzzle))?.ok_or_else(|| thrown(Error::new("no puzzle")))?;
        let part = numbers::part(part)?;
        let suite = checker_suite(puzzle, part, false).map_err(thrown)?;
        let settings = Settings {
            own: own.and_then(|text| suite.adopt_pasted(&text)),
            earlier_failure,
            line_endings: LineEndings::USUAL,
            ways,
            seed: 1,
            random_cases: RANDOM_CASES,
            shrink_time: SHRINK_TIME,
        };
        Ok(Self { checker: check::Checker::new(suite, settings), puzzle, part })
    }

    /// The run to make; nothing once there is a result.
    pub fn request(&self) -> Option<Ts<CheckRequest>> {
        self.checker.next().map(|request| {
            record(&CheckRequest {
                input: request.input.clone(),
                way: request.way,
                phase: request.progress,
                expected: request.expected,
            })
        })
    }

    /// Whether this much output holds the right answer to the request.
    #[wasm_bindgen(js_name = isAnsweredBy)]
    pub fn is_answered_by(&self, output: String, errors: String) -> bool {
        self.checker.next().is_some_and(|request| request.is_answered_by(output, errors))
    }

    /// Says whether the run was right. `crash` is how a crashed program ended.
    pub fn submit(
        &mut self,
        #[wasm_bindgen(
            unchecked_param_type = "'finished' | 'crashed' | 'stopped' | 'interrupted'"
        )]
        ending: &str,
        crash: String,
        output: String,
        errors: String,
        has_read_input: bool,
        milliseconds: u32,
    ) -> bool {
        let ending = match ending {
            "finished" => Ending::Finished,
            "crashed" => Ending::Crashed(crash),
            "stopped" => Ending::Stopped,
            _ => Ending::Interrupted,
        };
        let elapsed = Duration::from_millis(milliseconds.into());
        let run = Run { ending, output, errors, has_read_input: Some(has_read_input), elapsed };
        let is_right = self.checker.next().is_some_and(|request| request.is_met_by(&run));
        self.checker.submit(run);
        is_right
    }

    pub fn result(&self) -> Option<Ts<CheckResult>> {
        let conclusion = self.checker.conclusion()?.clone();
        let found = match &conclusion.verdict {
            Verdict::Wrong(found) => Some(found),
            _ => None,
        };
        let failing_as_given = found.map(|it| conclusion.line_endings.apply(&it.case.input));
        let mistakes = found
            .filter(|it| it.case.input.len() <= LONGEST_DIAGNOSED)
            .and_then(|it| diagnose(self.puzzle, self.part, it).ok())
            .map_or(Vec::new(), |diagnosis| diagnosis.mistakes);
        Some(record(&CheckResult { conclusion, failing_as_given, mistakes }))
    }
}

/// Whether a text is the puzzle's input and nothing else, as a program's source is not.
#[wasm_bindgen(js_name = __isPlainInput)]
pub fn is_plain_input(
    #[wasm_bindgen(unchecked_param_type = "Kind")] puzzle: &str,
    text: &str,
) -> bool {
    let suite = Kind::from_name(puzzle).and_then(|puzzle| checker_suite(puzzle, 1, false).ok());
    suite.is_some_and(|suite| suite.is_plain_input(text) && suite.adopt(text).is_ok())
}
