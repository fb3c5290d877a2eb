//! The checker, for the page's runners to drive. Like all that starts with `__`, it may change.

use crate::convert::{Thrown, malformed, record, thrown};
use crate::document::read_puzzle;
use crate::numbers;
use gridyard_engine::debug::check::{
    self, Conclusion, Ending, Patience, Pointer, Run, Scope, Settings, Verdict,
};
use gridyard_engine::debug::checker_suite;
use gridyard_engine::{Error, Kind, Value, debug::Mistake};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Fewer than the command line's, since a program runs more slowly here and its owner is waiting.
const RANDOM_CASES: usize = 40;
const TESTING_TIME: Duration = Duration::from_secs(20);
const SHRINK_TIME: Duration = Duration::from_secs(20);

#[wasm_bindgen(js_name = __Checker)]
pub struct Checker {
    checker: check::Checker,
    has_own_input: bool,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckSettings {
    ways: usize,
    guessed_ways: usize,
    /// These two are left out if they lack the official shape.
    #[tsify(type = "string | undefined")]
    own: Option<String>,
    #[tsify(type = "string | undefined")]
    earlier_failure: Option<String>,
    /// The slot of the printed line that the user has pointed to.
    #[tsify(type = "string | undefined")]
    slot: Option<String>,
    #[tsify(type = "CheckScope")]
    scope: Scope,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct CheckRequest {
    input: String,
    way: usize,
    patience: Patience,
    #[tsify(type = "CheckPhase")]
    phase: check::Progress,
    passed: usize,
    expected: Value,
    so_far: Option<CheckResult>,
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
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Kind")] puzzle: String,
        part: f64,
        settings: Ts<CheckSettings>,
    ) -> Thrown<Checker> {
        let puzzle = read_puzzle(Some(puzzle))?.ok_or_else(|| thrown(Error::new("no puzzle")))?;
        let part = numbers::part(part)?;
        let suite = checker_suite(puzzle, part, false).map_err(thrown)?;
        let CheckSettings { ways, guessed_ways, own, earlier_failure, slot, scope } =
            settings.to_rust().map_err(malformed)?;
        let settings = Settings {
            own_inputs: own.and_then(|text| suite.adopt_pasted(&text)).into_iter().collect(),
            saved_line_endings: None,
            earlier_failure,
            ways,
            guessed_ways,
            has_time_limit: false,
            pointer: slot.map_or(Pointer::None, Pointer::Slot),
            seed: 1,
            random_cases: RANDOM_CASES,
            testing_time: TESTING_TIME,
            shrink_time: SHRINK_TIME,
            scope,
        };
        let has_own_input = !settings.own_inputs.is_empty();
        Ok(Self { checker: check::Checker::new(suite, settings), has_own_input })
    }

    /// False too for one that lacks the official shape.
    #[wasm_bindgen(js_name = hasOwnInput)]
    pub fn has_own_input(&self) -> bool {
        self.has_own_input
    }

    /// The run to make; nothing once there is a result.
    pub fn request(&self) -> Option<Ts<CheckRequest>> {
        self.checker.next().map(|request| {
            record(&CheckRequest {
                input: request.input.clone(),
                way: request.way,
                patience: request.patience,
                phase: request.progress,
                passed: request.passed,
                expected: request.expected.clone(),
                so_far: request.so_far.clone().map(CheckResult::of),
            })
        })
    }

    /// Whether a program that has printed this much, and gone quiet, may be stopped.
    #[wasm_bindgen(js_name = isAnsweredBy)]
    pub fn is_answered_by(&self, output: String, errors: String) -> bool {
        self.checker.next().is_some_and(|request| request.is_answered_by(output, errors))
    }

    /// `cause` is what ended a run that did not finish.
    pub fn submit(
        &mut self,
        #[wasm_bindgen(
            unchecked_param_type = "'finished' | 'crashed' | 'exhausted' | 'unsupported' | 'answered' | 'timedOut' | 'interrupted'"
        )]
        ending: &str,
        cause: String,
        output: String,
        errors: String,
        has_read_input: bool,
        milliseconds: u32,
    ) {
        let ending = match ending {
            "finished" => Ending::Finished,
            "crashed" => Ending::Crashed(cause),
            "exhausted" => Ending::Exhausted(cause),
            "unsupported" => Ending::Unsupported(cause),
            "answered" => Ending::Answered,
            "timedOut" => Ending::TimedOut,
            _ => Ending::Interrupted,
        };
        self.checker.submit(Run {
            ending,
            output,
            errors,
            has_read_input: Some(has_read_input),
            own_input: self.has_own_input.then_some(0),
            elapsed: Duration::from_millis(milliseconds.into()),
        });
    }

    pub fn result(&self) -> Option<Ts<CheckResult>> {
        Some(record(&CheckResult::of(self.checker.conclusion()?.clone())))
    }
}

impl CheckResult {
    fn of(conclusion: Conclusion) -> Self {
        let found = match &conclusion.verdict {
            Verdict::Wrong(found) => Some(found),
            _ => None,
        };
        let line_endings = conclusion.settled.conditions.line_endings;
        let failing_as_given = found.map(|it| line_endings.apply(&it.case.input));
        let mistakes = found.map_or(Vec::new(), |it| it.mistakes.clone());
        Self { conclusion, failing_as_given, mistakes }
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
